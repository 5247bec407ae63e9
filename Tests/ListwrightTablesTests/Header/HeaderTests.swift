import Foundation
import ListwrightTesting
import Testing
import Waiting

@MainActor
struct HeaderTests {
  @Test func aClickSortsAndShiftAddsAKey() {
    let shelf = Shelf(Part.many(12))
    shelf.list.clickHeader(ofColumn: "Size", in: "t")
    shelf.list.clickHeader(ofColumn: "Size", in: "t")
    for _ in 0..<2 { shelf.list.clickHeader(ofColumn: "Name", in: "t", modifiers: .shift) }
    #expect(shelf.visibleIDs == [11, 8, 5, 2, 10, 7, 4, 1, 9, 6])
    #expect(shelf.table.sortOrder.map(\.keyPath) == [\Part.size, \Part.name])
    #expect(shelf.table.sortOrder.map(\.order) == [.reverse, .reverse])
    shelf.list.dragHeader(fromX: 50, toX: 52, in: "t")
    #expect(shelf.visibleIDs == Array(0..<10))
  }

  @Test func textSortsAsPeopleExpectAndMissingValuesComeFirst() {
    let names = ["lib10", "Zebra", "lib2", "éclair", "apple", "Lib3", "fig"]
    let parts = names.enumerated().map { Part(id: $0, name: $1, size: 0, note: $0 == 1 ? nil : $1) }
    let shelf = Shelf(parts, state: TableState(sortedBy: "Name"))
    #expect(shelf.descriptions == 1)
    #expect(
      shelf.visibleIDs.map { names[$0] } == ["apple", "éclair", "fig", "lib2", "Lib3", "lib10", "Zebra"])
    shelf.table.sort(by: "Note")
    #expect(
      shelf.visibleIDs.map { names[$0] } == ["Zebra", "apple", "éclair", "fig", "lib2", "Lib3", "lib10"])
  }

  @Test func anOrderThatWasReadBeforeTheColumnsIsPutRight() async {
    let (list, table) = (
      HeadlessList(width: 300, height: 300), TableState<Part>(sortedBy: "Name", order: .reverse)
    )
    var reported: [Int] = []
    table.onSortChange = { reported.append($0.count) }
    list.observe {
      let parts = Part.many(3).sorted(using: table.sortOrder)
      ListTable("t", items: parts, state: table) { ListColumn("Name", \.name) }
    }
    #expect(await eventually { (list.visibleItems(ListTableRow.self).first?.item as? Part)?.id == 2 })
    table.sort(by: nil)
    #expect(reported == [1, 0])
  }

  @Test func resizingDescribesNothingAgainAndConfiguresNoCellOfTheApp() {
    let shelf = Shelf()
    let cell = shelf.list.cell(for: 1, column: "Kind", in: "t") as? KindCell
    shelf.list.dragHeader(fromX: 203, toX: 253, in: "t")
    #expect(["Size", "Kind", "Note"].map(shelf.span) == [100..<250, 250..<400, nil])
    shelf.list.dragHeader(fromX: 250, toX: -500, in: "t")
    #expect(shelf.span("Size") == 100..<124)
    #expect(shelf.descriptions == 1)
    #expect(cell?.shown == [.rare])
  }

  @Test func theEdgeThatIsDraggedFollowsThePointerAmongFlexibleColumns() {
    let list = HeadlessList(width: 600, height: 200)
    list.show {
      ListTable("t", items: Part.many(3), state: TableState()) {
        for title in ["A", "B", "C"] { ListColumn(title, \.name) }
      }
    }
    list.dragHeader(fromX: 400, toX: 340, in: "t")
    #expect(["A", "B", "C"].map(list.span) == [0..<200, 200..<340, 340..<600])
  }

  @Test func aDraggedTitleMovesButNotAmongTheFrozen() {
    let shelf = Shelf()
    shelf.list.dragHeader(fromX: 250, toX: 10, in: "t")
    #expect(shelf.table.shownColumns == ["Name", "Kind", "Size", "Note"])
    shelf.list.dragHeader(fromX: 50, toX: 300, in: "t")
    #expect(shelf.list.columnTexts(of: 1, in: "t") == ["lib1", "rare", "1 kB", ""])
    #expect(shelf.table.sortOrder.isEmpty)
  }

  @Test func theKeysSortResizeMoveAndHide() {
    let shelf = Shelf()
    func press(_ key: Keystroke.Key, _ modifiers: KeyModifiers = []) {
      shelf.list.press(Keystroke(key, modifiers: modifiers), onHeaderIn: "t")
    }
    press(.right)
    press(.return)
    press(.right, .shift)
    press(.right, .alt)
    #expect(shelf.table.sortOrder.map(\.keyPath) == [\Part.size])
    #expect(shelf.span("Size") == 250..<370)
    press(.end)
    #expect(shelf.span("Note") == 200..<400)
    shelf.list.press(Keystroke(.delete), onHeaderIn: "t")
    #expect(shelf.table.shownColumns == ["Name", "Kind", "Size"])
    #expect(shelf.list.sidewaysOffset == 0)
    #expect(!shelf.list.press(Keystroke(.tab), onHeaderIn: "t"))
  }

  @Test func theMenuHidesAllButTheLastColumnAndResets() {
    let shelf = Shelf()
    for column in ["Name", "Size", "Kind"] {
      #expect(shelf.list.perform("Hide Column", onColumn: column, in: "t"))
    }
    #expect(!shelf.list.perform("Hide Column", onColumn: "Note", in: "t"))
    shelf.table.setHidden(true, column: "Note")
    shelf.list.perform("Size", onColumn: "Note", in: "t")
    shelf.table.titles.moveEarlier = "Nach vorn"
    shelf.list.perform("Nach vorn", onColumn: "Note", in: "t")
    #expect(shelf.table.shownColumns == ["Note", "Size"])
    shelf.list.perform("Reset Columns", onColumn: "Note", in: "t")
    #expect(shelf.table.settings == ColumnSettings())
  }
}
