import ListwrightTesting
import Testing

@MainActor
struct TypedSearchTests {
  private func names(_ names: String...) -> Inbox {
    Inbox(names.map { Message($0) }) { section, _ in section.typeToSelect(\.id) }
  }

  @Test(arguments: [
    ("emi", "Émile"), ("ZOE", "zoe\u{308}"), ("é", "Émile"), ("lodz", "Łódź"), ("strasse", "Straße"),
    ("αθη", "Αθήνα"),
    ("елка", "Ёлка"), ("ist", "İstanbul"), ("new y", "New York"), ("abc", "ＡＢＣ"), ("が", "がっこう"), ("q", ""),
  ])
  func typingIgnoresCaseAndAccents(typed: String, found: String) {
    let inbox = names(
      "Newark", "Émile", "zoe\u{308}", "Łódź", "Straße", "Αθήνα", "Ёлка", "İstanbul", "New York", "ＡＢＣ", "かさ",
      "がっこう")
    inbox.list.pressKeys(typed)
    #expect(inbox.selected == found)
  }

  @Test func oneLetterStepsThroughItsNamesAndAPauseStartsAgain() {
    let inbox = names("bat", "ant", "bee", "cow", "eel")
    var seen: [String] = []
    for keys in ["b", "b", "b", "e"] {
      inbox.list.pressKeys(keys)
      seen.append(inbox.selected)
    }
    inbox.list.advance(by: 1.5)
    inbox.list.pressKeys("e")
    #expect(seen + [inbox.selected] == ["bat", "bee", "bat", "bat", "eel"])
    inbox.list.advance(by: 1.5)
    inbox.list.press(.space)
    #expect(inbox.selected == "", "A space that starts no name toggles the selection.")
  }

  @Test func typingScrollsToARowWithNoCellAndReadsFewNamesBeyondIt() {
    var namesRead = 0
    let inbox = Inbox(messages(0..<50_000)) { section, _ in
      section.typeToSelect {
        namesRead += 1
        return $0.id == "m3000" ? "zebra" : $0.id
      }
    }
    inbox.list.pressKeys("ze")
    #expect(inbox.selected == "m3000" && inbox.list.visibleIDs.contains("m3000") && namesRead < 4_000)
  }

  @Test func lettersAreLeftToOthersInAListThatNamesNothing() {
    #expect(!Inbox().list.press(Keystroke("a")))
    #expect(!names("a").list.press(Keystroke("a", modifiers: .alt)))
  }
}
