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

  static func makeModel() -> OpaquePointer {
    let strings: OpaquePointer = gtk_string_list_new(nil)
    for _ in 0..<rowCount { gtk_string_list_append(strings, "") }
    return gtk_no_selection_new(strings)
  }

  private static func makeFactory() -> OpaquePointer {
    makeFactory(tag: 0, wraps: true) { item, _ in
      gtk_label_set_text(
        OpaquePointer(gtk_list_item_get_child(item)), Contender.text(Int(gtk_list_item_get_position(item))))
    }
  }

  /// A factory of labels. `bind` is given the list item, and `tag` as a pointer.
  static func makeFactory(
    tag: Int, wraps: Bool, bind: @convention(c) (OpaquePointer, UnsafeRawPointer?) -> Void
  ) -> OpaquePointer {
    let factory: OpaquePointer = gtk_signal_list_item_factory_new()
    let setUp: @convention(c) (OpaquePointer, OpaquePointer, UnsafeRawPointer?) -> Void = { _, item, wraps in
      withExtendedLifetime(LabelWidget(wraps: wraps != nil)) { gtk_list_item_set_child(item, $0.widget) }
    }
    g_signal_connect_data(
      UnsafeMutableRawPointer(factory), "setup", unsafeBitCast(setUp, to: GCallback.self),
      UnsafeMutableRawPointer(bitPattern: wraps ? 1 : 0), nil, GConnectFlags(rawValue: 0))
    let forward: @convention(c) (OpaquePointer, OpaquePointer, UnsafeRawPointer) -> Void = { _, item, data in
      let binding = data.load(as: Binding.self)
      binding.bind(item, UnsafeRawPointer(bitPattern: binding.tag))
    }
    // It lives as long as the benchmark does.
    let binding = UnsafeMutablePointer<Binding>.allocate(capacity: 1)
    binding.initialize(to: (bind, tag))
    g_signal_connect_data(
      UnsafeMutableRawPointer(factory), "bind", unsafeBitCast(forward, to: GCallback.self), binding, nil,
      GConnectFlags(rawValue: 0))
    return factory
  }
}

private typealias Binding = (bind: @convention(c) (OpaquePointer, UnsafeRawPointer?) -> Void, tag: Int)

private final class RowCell: LabelWidget, ListCell {
  static func make() -> RowCell { RowCell(wraps: true) }

  func configure(with row: Int) { text = Contender.text(row) }
}
