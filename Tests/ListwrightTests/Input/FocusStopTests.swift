import ListwrightTesting
import Testing

/// Headers that have a menu, and the arrow keys' stops at those and at extra rows.
@MainActor
final class FocusStopTests {
  private let list = HeadlessList.sample()
  private var log: [String] = []

  private var focused: [String] {
    list.drawnViews.filter(\.state.isFocused).map { ($0.content as? Message)?.id ?? "\($0.content)" }
  }

  private func show(_ ids: [String], verb: String = "Clear") {
    list.show(animated: false) {
      for id in ids {
        ListSection(id, items: messages(id == "empty" ? "" : id)).header("Header \(id)")
          .headerMenu { [unowned self] in RowAction(verb) { self.log.append("\(verb) \(id)") } }
          .whenEmpty { "None" }
          .trailingRows { ListRow("Add \(id)").onSelect { [unowned self] in log.append("add \(id)") } }
      }
    }
  }

  private func walk(_ key: Keystroke.Key, _ count: Int) -> [String] {
    (0..<count).flatMap { _ in
      list.press(key)
      return focused
    }
  }

  @Test func theArrowsStopAtWhateverDoesSomethingBothWays() {
    show(["ab", "empty", "c"])
    let stops = ["Header ab", "a", "b", "Add ab", "Header empty", "Add empty", "Header c", "c", "Add c"]
    #expect(walk(.down, 8) == Array(stops.dropFirst()))
    #expect(walk(.up, 8) == stops.dropLast().reversed())
  }

  @Test func returnAndSpaceChooseTheRowAtAStopAndNoItem() {
    list.selectionMode = .multiple
    show(["a"])
    _ = walk(.down, 2)
    let selection = list.selection
    for key in [Keystroke.Key.return, .space] { list.press(key) }
    #expect(log == ["add a", "add a"] && list.selection == selection)
  }

  @Test func aListWithNoItemStillHasItsStops() {
    show(["empty"])
    #expect(walk(.down, 2) == ["Header empty", "Add empty"])
  }

  @Test func aStopFollowsItsSection() {
    show(["a", "b"])
    _ = walk(.down, 2)
    show(["c", "b", "a"])
    list.press(.return)
    #expect(focused == ["Add a"] && log == ["add a"])
  }

  @Test func aMenusEntryRunsOnlyIfItsSectionStillOffersIt() {
    list.onActionFailure = { [unowned self] _ in log.append("refused") }
    show(["a", "b"])
    #expect(list.actions(forHeaderOf: "b") == ["Clear"])
    for change in [
      { self.show(["b", "a"]) }, { self.show(["a"]) }, { self.show(["a", "b"], verb: "Erase") },
    ] {
      show(["a", "b"])
      let entries = list.headerActions(in: "b")
      change()
      entries.first?.perform()
      list.settle()
    }
    #expect(log == ["Clear b", "refused", "refused"])
  }
}
