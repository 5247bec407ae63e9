import ListwrightTesting
import SeededRandom
import Testing

@MainActor
struct MovingSeveralTests {
  private func inbox(carriesSelection: Bool = true, dragsOut: Bool = false) -> Inbox {
    Inbox { section, inbox in
      (dragsOut ? section.dragsOut() : section).onMove(carriesSelection: carriesSelection) { move in
        inbox.log.append(move.items.map { "\($0.id)" }.joined())
        move.apply(to: &inbox.items)
      }
    }
  }

  @Test(arguments: 0..<60)
  func theSelectionLandsTogetherInItsOrderWhereItIsDropped(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let inbox = inbox(dragsOut: seed % 2 == 0)
    let all = "abcdef".map(String.init)
    let chosen = all.shuffled(using: &random).prefix(Int.random(in: 1...4, using: &random)).sorted()
    let lifted = try #require(chosen.randomElement(using: &random))
    let own = try #require(all.firstIndex(of: lifted))
    let gap = try #require((0...6).filter { $0 != own && $0 != own + 1 }.randomElement(using: &random))
    inbox.select(chosen.joined())
    inbox.list.beginDrag(lifted, in: "s")
    inbox.list.drag(to: point(100, Double(gap) * 50 + (gap > own ? -5 : 5)))
    inbox.list.settle()
    let dimmed = all.filter { inbox.list.opacity(of: $0, in: "s") == 0.5 }
    #expect(dimmed == chosen.filter { seed % 2 == 0 || $0 != lifted })
    inbox.list.drop()
    let expected =
      all[..<gap].filter { !chosen.contains($0) } + chosen + all[gap...].filter { !chosen.contains($0) }
    #expect(inbox.order == expected.joined() && inbox.selected == chosen.joined())
    #expect(inbox.log == (expected == all ? [] : [chosen.joined()]))
  }

  @Test func aHandlerThatDeclinesTheSelectionGetsOneItem() {
    let inbox = inbox(carriesSelection: false)
    inbox.select("ab")
    inbox.list.drag(from: point(100, 25), to: point(100, 195))
    #expect(inbox.log == ["a"] && inbox.order == "bcdaef")
  }

  @Test func anUpdateDuringTheDragChangesWhatIsCarried() {
    let inbox = inbox()
    inbox.select("abd")
    inbox.list.drag(from: point(100, 25), to: point(100, 295)) { inbox.items = messages("xacdef") }
    #expect(inbox.log == ["ad"] && inbox.order == "xcefad")
  }

  @Test func aSectionThatHasAnyOfTheIDsRefusesThemAll() {
    let list = HeadlessList.sample()
    var moves: [ItemMove] = []
    list.selectionMode = .multiple
    list.show {
      for (id, ids) in [("s", "abc"), ("t", "by")] {
        ListSection(id, items: messages(ids)).onMove(carriesSelection: true) { moves.append($0) }
      }
    }
    for other in ["b", "c"] {
      list.selection = [ItemKey("a", in: "s"), ItemKey(other, in: "s")]
      list.drag(from: point(100, 25), to: point(100, 245))
      list.settle()
    }
    var (source, destination) = (messages("abc"), messages("by"))
    moves.first?.apply(from: &source, to: &destination)
    #expect(moves.count == 1 && source == messages("b") && destination == messages("byac"))
  }

  @Test func altWithAnArrowMovesTheFocusedRowAndKeepsItInView() {
    let inbox = inbox()
    inbox.items = messages(0..<30)
    inbox.list.tap("m0", in: "s")
    for _ in 0..<15 { inbox.list.press(.down, modifiers: .alt) }
    inbox.list.press(.up, modifiers: .alt)
    #expect(inbox.items[14].id == "m0" && inbox.list.visibleIDs.contains("m0"))
    #expect(inbox.list.focusedItem == ItemKey("m0", in: "s"))
  }

  @Test func theKeysMoveTheSelectionAndInAGridMoveByLines() {
    let inbox = inbox()
    inbox.list.tap("b", in: "s")
    inbox.list.tap("d", in: "s", modifiers: .control)
    inbox.list.press(.down, modifiers: .alt)
    #expect(inbox.order == "acebdf")
    inbox.describe = { [describe = inbox.describe] in describe($0, $1).layout(.grid(columns: 3)) }
    inbox.list.tap("a", in: "s")
    for key: Keystroke.Key in [.down, .right] { inbox.list.press(key, modifiers: .alt) }
    #expect(inbox.order == "cebdaf")
  }

  @Test func assistiveTechnologiesMoveARowAsFarAsItCanGo() {
    let list = HeadlessList.sample()
    var moves: [String] = []
    list.moveActionTitles = ("Up", "Down")
    list.show {
      ListSection("s", items: messages("ab")).onMove {
        moves.append("\($0.item) to \($0.destination) before \($0.successor ?? AnyHashable("end"))")
      }
      ListSection("fixed", items: messages("m"))
      ListSection("t", items: messages("")).onMove { _ in }
    }
    #expect(list.assistiveActions(for: "a", in: "s") == ["Down"] && list.actions(for: "a", in: "s").isEmpty)
    #expect(list.assistiveActions(for: "m", in: "fixed").isEmpty)
    for title in ["Up", "Down"] { list.perform(title, on: "b", in: "s") }
    #expect(moves == ["s/b to s before a", "s/b to t before end"])
  }
}
