#if GTK
import CListwrightGTK
import Foundation
import ListwrightGTK
import XCTest

/// A table of 300 by 400 with columns of 100, of which the first is frozen, under a real pointer and keyboard.
@preconcurrency @MainActor
final class TableWindowTests: ListTestCase {
  private struct Part: Identifiable, Sendable {
    let id: Int
    var name: String { "<b>lib\(id)" }
    var size: Int { id % 3 }
    var note: String { id == 1 ? "=several words that need\tmore than one line" : "n\(id)" }
  }

  private final class OrderCell: ButtonWidget, ListCell {
    static var clicks: [String] = []
    static func make() -> OrderCell { OrderCell() }
    func configure(with id: Int) { (title, onClick) = ("Buy", { Self.clicks.append("buy \(id)") }) }
  }

  private lazy var table = TableState<Part>()

  private func showTable(rowHeight: ItemHeight = 40) {
    list.selectionMode = .multiple
    list.observe(animated: false) { [table] in
      ListTable(
        "t", items: (0..<200).map(Part.init).sorted(using: table.sortOrder), state: table,
        rowHeight: rowHeight
      ) {
        ListColumn("Name", \.name).width(100).frozen()
        ListColumn("Size", \.size).width(100)
        ListColumn("Order", cell: OrderCell.self, \.id).width(100)
        ListColumn("Note", \.note).width(100).wraps()
        ListColumn("Id", \.id).width(100)
      }
    }
    eventually(!accessibles("table").isEmpty)
  }

  /// GTK 4.8 has no AT-SPI role for a column's header, so the headers are found by their place.
  private var headers: [Accessible] {
    accessibles("table row").first?.flattened.dropFirst().filter {
      !$0.description.isEmpty && $0.role != "label"
    } ?? []
  }
  private var titles: [String] { headers.map { "\($0.name) \($0.frame[0] - 8)" } }

  func testAssistiveTechnologiesSeeATableWithNamedColumns() throws {
    showTable()
    let rows = try XCTUnwrap(accessibles("table").first).flattened.filter { $0.role == "table row" }
    let cells = rows[2].flattened.filter { $0.role == "table cell" }
    XCTAssertEqual(cells.map { "\($0.description): \($0.name)" }, ["Name: <b>lib1", "Size: 1", "Order: Buy"])
    XCTAssertEqual(rows[2].name, "<b>lib1, 1, Buy")
    try XCTUnwrap(headers.dropFirst().first).perform("column.sort", in: WidgetSubject.title)
    expect(titles, becomes: ["Name 0", "Size, Ascending 100", "Order 200"])
    show(3)
    expect(accessibles("table", "list").map(\.role), becomes: ["list"])
  }

  func testThePointerSortsResizesMovesAndHides() {
    showTable()
    Desktop.click(150, 15)
    Desktop.click(50, 15, holding: "shift")
    expect(table.sortOrder.map(\.keyPath), becomes: [\Part.size, \Part.name])
    Desktop.drag(from: (200, 15), to: (170, 15))
    Desktop.release()
    expect(titles, becomes: ["Name, Ascending 0", "Size, Ascending 100", "Order 170", "Note 270"])
    Desktop.drag(from: (220, 15), to: (110, 15))
    Desktop.release()
    expect(table.shownColumns, becomes: ["Name", "Order", "Size", "Note", "Id"])
    XCTAssertEqual(table.sortOrder.count, 2)
    Desktop.click(150, 15, button: 3)
    eventually(accessibles("menu item").contains { $0.name == "Hide Column" })
    Desktop.key("Up", "Up", "Up", "Return")
    expect(table.shownColumns, becomes: ["Name", "Size", "Note", "Id"])
    XCTAssertEqual(list.selectionCount, 0)
  }

  func testAColumnsMenuLeavesTheFocusWhereItWas() {
    let field = SearchWidget("Search")
    subject.content.append(field)
    showTable()
    field.grabFocus()
    list.focusedItem = nil
    subject.settle()
    Desktop.click(150, 15, button: 3)
    eventually(accessibles("menu item").contains { $0.name == "Hide Column" })
    Desktop.key("Escape")
    eventually(accessibles("menu item").isEmpty)
    Desktop.type("lib")
    expect(field.text, becomes: "lib")
    XCTAssertNil(list.focusedItem)
  }

  func testTheKeyboardReachesTheHeaderAndCopies() {
    showTable()
    Desktop.click(50, 90)
    Desktop.key("ctrl+c")
    var copied: String? {
      guard let provider = gdk_clipboard_get_content(gtk_widget_get_clipboard(list.widget)) else {
        return nil
      }
      var value = GValue()
      g_value_init(&value, listwright_string_type())
      defer { g_value_unset(&value) }
      return gdk_content_provider_get_value(provider, &value, nil) == 0
        ? nil : String(cString: g_value_get_string(&value))
    }
    expect(copied, becomes: "<b>lib1\t1\t1\t\"'=several words that need\tmore than one line\"\t1")
    Desktop.key("Right")
    expect(list.sidewaysOffset, becomes: 38)
    list.focusedItem = nil
    subject.settle()
    Desktop.key("Tab", "End", "Return", "shift+Right", "alt+Left")
    expect(table.shownColumns, becomes: ["Name", "Size", "Order", "Id", "Note"])
    expect(titles, becomes: ["Name 0", "Id, Ascending 100", "Note 220"])
  }

  func testTheWheelScrollsSidewaysAndAControlUnderTheFrozenColumnTakesNoClick() {
    showTable()
    OrderCell.clicks = []
    Desktop.click(250, 50)
    expect(OrderCell.clicks, becomes: ["buy 0"])
    Desktop.click(50, 200, button: 7, times: 12)
    expect(titles, becomes: ["Name 0", "Note 100", "Id 200"])
    list.sidewaysOffset = 170
    // The frame of a title that is partly covered starts at the frozen edge.
    expect(titles, becomes: ["Name 0", "Order 92", "Note 130", "Id 230"])
    Desktop.click(70, 90)
    expect(list.selection, becomes: [ItemKey(1, in: "t")])
    XCTAssertEqual(OrderCell.clicks, ["buy 0"])
  }

  func testRowsSizeThemselvesAndTheTableMirrors() throws {
    gtk_widget_set_direction(list.widget, GTK_TEXT_DIR_RTL)
    showTable(rowHeight: .estimated(30))
    expect(titles, becomes: ["Name 200", "Size 100", "Order 0"])
    let heights = try [0, 1].map { try XCTUnwrap(list.frame(of: $0, in: "t")).height }
    XCTAssertGreaterThan(heights[1], 2 * heights[0])
    Desktop.click(150, 200, button: 6, times: 12)
    expect(titles, becomes: ["Name 200", "Note 100", "Id 0"])
    XCTAssertEqual(list.frame(of: 1, in: "t")?.height, heights[1])
  }

  func testALongLineScrollsSideways() {
    final class LineCell: LabelWidget, ListCell {
      static func make() -> LineCell { LineCell(wraps: true) }
      func configure(with count: Int) { text = String(repeating: "word ", count: count) }
    }
    list.show { ListSection("log", items: [1, 40], cell: LineCell.self).scrollsSideways() }
    eventually(list.frame(of: 40, in: "log")?.width ?? 0 > 900)
    XCTAssertEqual(list.frame(of: 40, in: "log")?.height, list.frame(of: 1, in: "log")?.height)
    Desktop.click(50, 10, button: 7, times: 60)
    expect(list.frame(of: 40, in: "log")?.maxX, becomes: 300)
  }
}
#endif
