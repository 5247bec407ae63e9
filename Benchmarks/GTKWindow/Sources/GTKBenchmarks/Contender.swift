import CListwrightGTK
import ListwrightGTK

/// A widget that shows a million wrapping labels, of one to three lines.
@MainActor
enum Contender: CaseIterable {
  case listwright, listView, gridView

  static let rowCount: Int = 1_000_000

  static func text(_ row: Int) -> String {
    "Row \(row). " + String(repeating: "Some words that wrap at the edge. ", count: 1 + row % 5)
  }

  func makeWidget() -> BaseWidget {
    switch self {
    case .listwright:
      let list = ListWidget()
      list.show { ListSection("rows", items: 0..<Self.rowCount, cell: RowCell.self) }
      return list
    case .listView:
      return BaseWidget(gtk_list_view_new(Self.makeModel(), Self.makeFactory()))
    case .gridView:
      let grid = BaseWidget(gtk_grid_view_new(Self.makeModel(), Self.makeFactory()))
      gtk_grid_view_set_max_columns(grid.opaque, 1)
      return grid
    }
  }

  private static func makeModel() -> OpaquePointer {
    let strings: OpaquePointer = gtk_string_list_new(nil)
    for _ in 0..<rowCount { gtk_string_list_append(strings, "") }
    return gtk_no_selection_new(strings)
  }

  private static func makeFactory() -> OpaquePointer {
    let factory: OpaquePointer = gtk_signal_list_item_factory_new()
    func connect(_ name: String, _ handler: @convention(c) (OpaquePointer, OpaquePointer) -> Void) {
      g_signal_connect_data(
        UnsafeMutableRawPointer(factory), name, unsafeBitCast(handler, to: GCallback.self), nil, nil,
        GConnectFlags(rawValue: 0))
    }
    connect("setup") { _, item in
      withExtendedLifetime(RowCell.make()) { gtk_list_item_set_child(item, $0.widget) }
    }
    connect("bind") { _, item in
      let text: String = Contender.text(Int(gtk_list_item_get_position(item)))
      gtk_label_set_text(OpaquePointer(gtk_list_item_get_child(item)), text)
    }
    return factory
  }
}

private final class RowCell: LabelWidget, ListCell {
  static func make() -> RowCell { RowCell(wraps: true) }

  func configure(with row: Int) { text = Contender.text(row) }
}
