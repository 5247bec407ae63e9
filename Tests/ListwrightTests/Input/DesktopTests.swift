import ListwrightTesting
import Testing

@MainActor
struct DesktopTests {
  private func inbox() -> Inbox {
    Inbox { section, inbox in
      section.onSelect { inbox.note("select", $0) }.onActivate { inbox.note("open", $0) }
    }
  }

  @Test func aClickSelectsAndADoubleClickOrReturnActivates() {
    let inbox = inbox()
    inbox.list.tap("a", in: "s")
    inbox.list.tap("a", in: "s")
    inbox.list.doubleClick("b", in: "s")
    inbox.list.press(.down)
    inbox.list.press(.return)
    #expect(inbox.log == ["select a", "select a", "select b", "open b", "select c", "open c"])
    #expect(inbox.selected == "c")
  }

  @Test func aFingersTapActivatesAndSelectsThatRowAlone() {
    let inbox = inbox()
    inbox.list.actsAsFinger = true
    inbox.list.tap("a", in: "s")
    inbox.list.tap(at: point(100, 75))
    #expect(inbox.log == ["select a", "open a", "select b", "open b"] && inbox.selected == "b")
  }

  @Test func twoClicksAreDoubleOnlyIfTheyAreQuickAndOnOneItem() {
    let inbox = inbox()
    let tracker = PointerTracker(input: inbox.list.engine.input) {}
    for (y, time) in [(25.0, 0.0), (25, 1), (75, 1.1), (75, 1.2), (75, 1.3)] {
      inbox.list.settle()
      tracker.begin(at: point(100, y), isOnControl: false)
      tracker.end(movedBy: .zero, modifiers: [], time: time)
    }
    #expect(inbox.log == ["select a", "select a", "select b", "open b", "select b"])
  }

  @Test func controlASelectsAllAndEscapeOrEmptySpaceClears() {
    let inbox = Inbox { section, _ in section.selectable { $0.id != "c" } }
    var counts: [Int] = []
    inbox.list.onSelectionCountChange = { counts.append($0) }
    #expect(inbox.list.press(Keystroke("A", modifiers: .control)) && inbox.selected == "abdef")
    #expect(inbox.list.press(.escape) && !inbox.list.press(.escape))
    inbox.list.selectAll()
    inbox.list.tap(at: point(100, 450), modifiers: .control)
    #expect(inbox.list.selectionCount == 5)
    inbox.list.tap(at: point(100, 450))
    #expect(counts == [5, 0, 5, 0])
  }

  @Test func selectAllTakesTheLatestDescriptionAndNeedsAMultipleSelection() {
    let inbox = Inbox()
    inbox.list.settle()
    inbox.items = messages("xyz")
    inbox.list.selectAll()
    #expect(inbox.selected == "xyz")
    inbox.items = messages("wxyz")
    #expect(inbox.selected == "xyz")
    inbox.list.selectionMode = .single
    inbox.list.selectAll()
    #expect(
      inbox.selected == "x" && inbox.list.diagnostics.map(\.cause).allSatisfy { $0.contains("selectAll()") })
    #expect(inbox.list.diagnostics.count == 1)
  }

  @Test func theAppSeesEveryKeyFirstWithItsModifiers() {
    let inbox = inbox()
    var strokes: [Keystroke] = []
    inbox.list.tap("a", in: "s")
    inbox.list.onKeystroke = {
      strokes.append($0)
      return $0.modifiers.contains(.shift)
    }
    let pressed = [
      Keystroke(.delete), Keystroke(.function(2), modifiers: [.alt, .system]),
      Keystroke(.down, modifiers: .shift), Keystroke(.down),
    ]
    #expect(pressed.map { inbox.list.press($0) } == [false, false, true, true])
    #expect(strokes == pressed && inbox.selected == "b")
  }

  @Test func hoverFollowsThePointerAndTheRowsThatPassUnderIt() {
    let inbox = Inbox(messages(0..<100))
    inbox.list.hover(at: point(100, 75))
    #expect(inbox.ids(\.isHovered) == "m1")
    inbox.list.scroll(by: 100)
    #expect(inbox.ids(\.isHovered) == "m3")
    inbox.items.remove(at: 3)
    #expect(inbox.ids(\.isHovered) == "m4")
    inbox.list.hover(at: nil)
    #expect(inbox.ids(\.isHovered) == "")
  }

  @Test func aMillionSelectedRowsReadNoIDs() {
    var idsRead = 0
    let list = HeadlessList.sample()
    var (acted, count) = (0, 0)
    list.selectionMode = .multiple
    list.checksIdentity = false
    list.onSelectionCountChange = { count = $0 }
    list.show {
      ListSection(
        "s", items: Array(0..<1_000_000),
        id: {
          idsRead += 1
          return $0
        }
      ).layout(.list(height: .fixed(50))).menu { numbers in RowAction("Flag") { acted = numbers.count } }
        .dragsOut(text: { _ in
          idsRead += 1
          return ""
        }).onMove(carriesSelection: true) { _ in }
    }
    list.selectAll()
    list.perform("Flag", on: 3, in: "s")
    #expect(acted == 1_000_000 && count == 1_000_000)
    list.tap(5, in: "s", modifiers: .control)
    #expect(list.selectedItems(Int.self).count == 999_999)
    list.beginDrag(3, in: "s")
    list.drag(to: point(100, 300))
    list.press(.escape)
    list.isEditing = true
    list.settle()
    list.press(.escape)
    #expect(count == 0 && idsRead < 2_000)
  }
}
