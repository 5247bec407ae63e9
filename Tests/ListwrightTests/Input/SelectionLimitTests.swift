import ListwrightTesting
import Testing

@MainActor
final class SelectionLimitTests {
  private let inbox = Inbox()
  private var refusals: [String] = []
  private var list: HeadlessList { inbox.list }

  init() {
    list.selectionLimit = 2
    list.onActionFailure = { [unowned self] in refusals.append($0.localizedDescription) }
  }

  @Test(arguments: 0..<4) func whateverWouldSelectMoreChangesNothing(way: Int) {
    list.tap("a", in: "s")
    list.tap("b", in: "s", modifiers: .control)
    switch way {
    case 0: list.tap("d", in: "s", modifiers: .control)
    case 1: list.tap("e", in: "s", modifiers: .shift)
    case 2:
      list.press(.down, modifiers: .control)
      list.press(.space)
    default: list.press(Keystroke("a", modifiers: .control))
    }
    list.settle()
    #expect(inbox.selected == "ab" && refusals == ["No more than 2 can be selected."])
    list.tap("f", in: "s")
    #expect(inbox.selected == "f")
  }

  @Test func aRubberBandAndADragAlongTheMarksStopAtTheLimit() {
    list.drag(from: point(100, 400), to: point(120, 20))
    #expect(inbox.selected == "ef")
    list.selection = []
    list.isEditing = true
    list.settle()
    list.drag(from: point(20, 25), to: point(20, 275))
    #expect(inbox.selected == "ab")
    list.drag(from: point(20, 175), to: point(20, 175))
    list.settle()
    #expect(inbox.selected == "ab" && refusals.count == 3)
    list.selectionLimit = 1
    list.drag(from: point(20, 175), to: point(20, 175))
    #expect(inbox.selected == "d")
  }

  @Test func withALimitOfOneEachChoiceReplacesTheLastInEditModeToo() {
    (list.selectionLimit, list.isEditing) = (1, true)
    for id in ["a", "c"] { list.tap(id, in: "s") }
    #expect(inbox.selected == "c" && refusals.isEmpty)
    list.tap("c", in: "s")
    #expect(inbox.selected == "")
  }

  @Test func aLargerSelectionOfTheAppsStandsAndCanOnlyShrink() {
    inbox.select("abcd")
    for id in ["e", "a", "a"] { list.tap(id, in: "s", modifiers: .control) }
    #expect(inbox.selected == "bcd" && refusals.count == 2)
  }

  @Test func aNegativeLimitIsReportedAndCountsAsZero() {
    var causes: [String] = []
    list.onDiagnostic = { causes.append($0.cause) }
    list.selectionLimit = -1
    list.tap("a", in: "s")
    list.settle()
    #expect(inbox.selected == "" && causes == ["selectionLimit is -1, so 0 is used."])
  }
}
