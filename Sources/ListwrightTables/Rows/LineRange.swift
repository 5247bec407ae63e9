/// What one line of a table has of the selected range, for a host to draw and to speak.
@MainActor
package struct LineRange {
  /// The part of a selected column that shows, measured from the line's leading side.
  package struct Band {
    package let column: String
    package let start: Double
    package let width: Double
    /// Whether it is the cell that keys act on, which has a ring in place of a tint.
    package let isCurrent: Bool
  }

  package let bands: [Band]
  /// The id of the column that keys act on, if they act on this line.
  package private(set) var currentColumn: String?
  /// That cell's column, its value and any error.
  package private(set) var spokenName: String?
  private(set) var editor: ColumnEditor?
  /// The positions of the selected columns.
  let columns: Set<Int>

  init(_ role: CursorRole, of item: Any, in table: TableLayout, offset: Double) {
    let (editing, arrangement) = (table.model.editing, table.arrangement)
    let current = role == .inRange ? nil : editing.currentIndex(in: arrangement)
    columns = Set(editing.indices(in: arrangement))
    bands = arrangement.visibleColumns(at: offset).filter(columns.contains).map { index in
      let position = arrangement.position(of: index, at: offset)
      let start = index < arrangement.frozenCount ? position : max(position, arrangement.frozenWidth)
      return Band(
        column: arrangement.columns[index].spec.id, start: start,
        width: position + arrangement.columns[index].width - start, isCurrent: index == current)
    }
    guard let spec = current.map({ arrangement.columns[$0].spec }) else { return }
    let text = ColumnText(of: item, in: spec, model: table.model)
    currentColumn = spec.id
    spokenName = [spec.title, text.spokenText ?? text.text, editing.message ?? ""].filter { !$0.isEmpty }
      .joined(separator: ", ")
    if role == .edited, let draft = editing.draft {
      editor = ColumnEditor(draft, title: spec.title, editing: editing)
    }
  }
}
