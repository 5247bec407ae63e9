import ListwrightForms
import ListwrightTesting
import Testing

private final class TallCell: ListCell {
  static var preferredHeight: ItemHeight? { .fixed(70) }

  var mark = ""

  static func make() -> TallCell { TallCell() }
  func configure(with row: TextRow) {}
  func prepareForReuse() { mark = "" }
}

private struct Menu: StaticTable {
  enum Row: CaseIterable { case first, extra, second, gap, pair }

  var hasExtra = false
  var look = SectionLook.insetGrouped
  var onPick: () -> Void = {}

  func row(for row: Row) -> [ListRow] {
    switch row {
    case .first: ListRow(TallCell.self, TextRow("First")).configure(TallCell.self) { $0.mark = "set up" }
    case .extra: if hasExtra { ListRow(TallCell.self, TextRow("Extra")) }
    case .second: ListRow(TallCell.self, TextRow("Second")).onSelect(onPick)
    case .gap: SpacerRow(height: 33)
    case .pair:
      ListRow(TallCell.self, TextRow("One"))
      TextRow("Two")
    }
  }
}

@MainActor
struct StaticTableTests {
  private let list = HeadlessList(width: 375, height: 600, scale: 2)

  private func cell(_ row: Menu.Row) -> TallCell? { list.cell(for: row, in: "Menu") as? TallCell }

  @Test func theCasesGiveTheRowsInOrder() {
    list.show { Menu() }
    #expect(list.visibleItems(TextRow.self).map(\.title) == ["First", "Second", "One", "Two"])
    #expect(cell(.first)?.mark == "set up")
    #expect(list.diagnostics.isEmpty)
  }

  @Test func aTapAndACellFollowTheCaseAndNotTheIndex() {
    var picks = 0
    list.show { Menu() }
    let before = cell(.second)
    list.show(animated: false) { Menu(hasExtra: true) { picks += 1 } }
    for row in [Menu.Row.extra, .second] { list.tap(row, in: "Menu") }
    #expect(picks == 1)
    #expect(before != nil && cell(.second) === before)
  }

  @Test func aCellTypeAndASpacerStateTheirHeights() {
    list.show { Menu() }
    #expect(list.frame(of: Menu.Row.first, in: "Menu") == ListRect(x: 20, y: 10, width: 335, height: 70))
    #expect(list.frame(of: Menu.Row.gap, in: "Menu")?.height == 33)
    list.show(animated: false) { Menu(look: .separated) }
    #expect(list.frame(of: Menu.Row.first, in: "Menu") == ListRect(x: 0, y: 0, width: 375, height: 70))
  }

  @Test func aSpacerDividesTheGroups() {
    list.show { Menu(hasExtra: true) }
    let positions = [Menu.Row.first, .extra, .second, .pair].compactMap(trim(of:))
    #expect(positions.allSatisfy { $0.look == .insetGrouped } && trim(of: .gap)?.look == nil)
    #expect(positions.map(\.isFirst) == [true, false, false, true])
    #expect(positions.map(\.isLast) == [false, false, true, false])
  }

  private func trim(of row: Menu.Row) -> RowTrim? {
    list.drawnViews.first { $0.identity?.item == AnyHashable(row) }?.placement.trim
  }

  @Test func aCellIsTakenOutOfItsGroupWhenItIsReused() throws {
    list.show { Menu() }
    #expect(trim(of: .first)?.look == .insetGrouped)
    list.show(animated: false) { ListSection("plain") { ListRow(TallCell.self, TextRow("Alone")) } }
    list.settle()
    #expect(list.drawnViews.map(\.placement.trim) == [nil])
  }

  @Test func aTextRowKeepsItsCellWhenItsValueChanges() throws {
    list.show { FormSection("s", title: "Above", note: "Below") { TextRow("Count", value: "1") } }
    let before = try #require(list.cell(for: "Count", in: "s"))
    list.show { FormSection("s", title: "Above", note: "Below") { TextRow("Count", value: "2") } }
    #expect(list.cell(for: "Count", in: "s") === before)
    #expect(list.visibleItems(TextRow.self).map(\.value) == ["2"])
    #expect(list.sectionTexts == ["Above", "Below"])
  }
}
