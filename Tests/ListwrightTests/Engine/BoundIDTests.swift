import ListwrightTesting
import Testing

/// Bindings that name rows by their ids alone, as SwiftUI's do.
@MainActor
final class BoundIDTests {
  private let list = HeadlessList.sample()
  private let (selection, row) = (BoundSelection(), BoundRow())
  private var selected: Set<String> = []
  private var shown: String? { didSet { writes += 1 } }
  private var writes = 0
  private var alignment = ScrollAlignment.start

  /// Does what a run of a SwiftUI body and the frames after it do.
  private func show(_ first: [Message], _ second: [Message] = []) {
    list.selectionMode = .multiple
    list.show(animated: false) {
      ListSection("numbers", items: [7]).layout(.list(height: .fixed(50)))
      ListSection("s", items: first).layout(.list(height: .fixed(50)))
      ListSection("t", items: second)
    }
    selection.update(from: .init(selected) { [unowned self] in selected = $0 }, in: list)
    row.update(from: .init(shown, at: alignment) { [unowned self] in shown = $0 }, in: list, animated: false)
    report()
  }

  private func report() {
    for _ in 0..<2 {
      list.settle()
      selection.report(from: list)
      row.report(from: list)
    }
  }

  @Test func anIdSelectsItsRowInAnySectionAndWaitsForIt() {
    selected = ["b", "x"]
    show(messages("ab"))
    #expect(list.selection == [ItemKey("b", in: "s")] && selected == ["b", "x"])
    show(messages("a"), messages("bx"))
    #expect(list.selection == [ItemKey("b", in: "t"), ItemKey("x", in: "t")] && selected == ["b", "x"])
    show(messages("a"), messages("x"))
    #expect(selected == ["x"])
    list.tap("a", in: "s", modifiers: .control)
    report()
    #expect(selected == ["a", "x"])
  }

  @Test func anIdThatTwoSectionsHaveCanBeDeselected() {
    selected = ["a"]
    show(messages("a"), messages("a"))
    #expect(list.selectionCount == 2)
    for section in ["s", "t"] {
      list.tap("a", in: section, modifiers: .control)
      show(messages("a"), messages("a"))
    }
    #expect(selected.isEmpty && list.selectionCount == 0)
  }

  @Test(arguments: [(ScrollAlignment.start, "m0", "m19"), (.center, "m4", "m24"), (.end, "m8", "m29")])
  func theRowAtAPlaceIsWrittenAsTheUserScrolls(place: ScrollAlignment, before: String, after: String) {
    alignment = place
    show(messages(0..<100))
    #expect(shown == before)
    list.scroll(by: 1_020)
    report()
    #expect(shown == after && writes == 2)
  }

  @Test func anIdThatIsSetIsGoneToOnceItsRowHasComeAndIsNotOverwrittenMeanwhile() {
    shown = "m50"
    show([])
    show(messages(0..<20))
    #expect(shown == "m50")
    show(messages(0..<20), messages(20..<100))
    #expect(list.y("m50", in: "t") == 0 && writes == 1)
  }

  @Test func aRowThatCannotReachThePlaceStaysBoundUntilTheListMoves() {
    show(messages(0..<100))
    shown = "m98"
    show(messages(0..<100))
    #expect(shown == "m98" && list.y("m98") == 400)
    list.scroll(by: -100)
    report()
    #expect(shown == "m88")
  }

  @Test func aBodyThatRepeatsWhatWasWrittenDoesNotMoveTheList() {
    show(messages(0..<100))
    list.scroll(by: 1_020)
    report()
    show(messages(-5..<100))
    #expect(shown == "m19" && list.y("m19") == -20)
  }

  @Test func theUsersScrollEndsTheWaitForAnIdThatNeverCame() {
    shown = "gone"
    show(messages(0..<100))
    list.isDragging = true
    list.scroll(by: 1_020)
    report()
    #expect(shown == "m19")
  }
}
