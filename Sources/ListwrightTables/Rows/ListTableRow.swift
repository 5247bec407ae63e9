/// What a row of a table gives its cell. Each host has a stock cell for it.
///
/// It is the content that `visibleItems` finds in a table.
///
/// ```swift
/// list.visibleItems(ListTableRow.self).compactMap { row in row.item as? Part }
/// ```
@MainActor
public struct ListTableRow {
  /// The app's own item.
  public let item: Any
  let table: TableLayout
}

/// What a table's header gives its cell.
@MainActor
package struct TableHeader {
  let table: TableLayout
}

/// A row or the header of a table.
@MainActor
package protocol TableLine {
  /// The line's item, which is nil for the header, and the columns.
  var source: (item: Any?, table: TableLayout) { get }
}

extension ListTableRow: TableLine {
  package var source: (item: Any?, table: TableLayout) { (.some(item), table) }
}

extension TableHeader: TableLine {
  package var source: (item: Any?, table: TableLayout) { (nil, table) }
}
