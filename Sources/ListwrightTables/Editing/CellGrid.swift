/// Takes the user's input for one description of a table that selects cells.
@MainActor
final class CellGrid: RowResponder {
  let table: TableLayout
  /// It is nil in a table that is only read.
  let handler: EditHandler?

  init(_ table: TableLayout, handler: EditHandler?) { (self.table, self.handler) = (table, handler) }

  var editing: CellEditing { table.model.editing }
  var messages: CellMessages { table.model.titles.cells }
  var specs: [ColumnSpec] { table.arrangement.columns.map(\.spec) }
  /// The column that keys act on.
  var currentSpec: ColumnSpec? { editing.currentIndex(in: table.arrangement).map { specs[$0] } }

  func respond(to input: RowInput, at cursor: RowCursor) -> Bool {
    editing.cursor = cursor
    if cursor.isEditing, let draft = editing.draft { return respond(to: input, in: draft, at: cursor) }
    let hadMessage = editing.message != nil
    if hadMessage { editing.message = nil }
    guard !specs.isEmpty else { return false }
    switch input {
    case .key(let stroke): return handle(stroke, at: cursor) || (hadMessage && stroke.key == .escape)
    case .text(let text): return (text == " " && toggle(at: cursor)) || openEditor(typing: text, at: cursor)
    case .click(let row, let distance, let extends, let isRepeat):
      let before = editing.currentIndex(in: table.arrangement)
      let column =
        distance.map { table.arrangement.column(at: $0, offset: cursor.sidewaysOffset) } ?? before ?? 0
      select(row: row, column: column, extending: extends, at: cursor)
      // A double click on a cell that cannot be edited is the row's.
      return !isRepeat || extends || column != before || toggle(at: cursor)
        || openEditor(typing: nil, at: cursor)
    case .drag(let row, let distance):
      let column = table.arrangement.column(at: distance, offset: cursor.sidewaysOffset)
      select(row: row, column: column, extending: true, at: cursor)
      reveal(column: column, at: cursor)
      return true
    case .leave: return true
    }
  }

  func note(at cursor: RowCursor) -> (text: String, distance: Double)? {
    guard let message = editing.message, editing.cursor === cursor else { return nil }
    let column = editing.currentIndex(in: table.arrangement)
    return (message, column.map { table.arrangement.position(of: $0, at: cursor.sidewaysOffset) } ?? 0)
  }

  /// Makes a cell the one that keys act on, or extends the range to it.
  func select(row: Int, column: Int, extending: Bool, at cursor: RowCursor) {
    let ids = specs.map(\.id)
    let end = (0...ids.count - 1).clamping(column)
    let start = extending && cursor.row != nil ? editing.currentIndex(in: table.arrangement) ?? end : end
    let columns = CellEditing.Columns(
      current: ids[start], end: ids[end], all: Set(ids[min(start, end)...max(start, end)]))
    if columns != editing.columns { editing.columns = columns }
    cursor.move(to: row, extending: extending)
  }

  func reveal(column: Int, at cursor: RowCursor) {
    guard specs.indices.contains(column) else { return }
    cursor.sidewaysOffset = table.arrangement.offset(showing: column, from: cursor.sidewaysOffset)
  }

  /// Shows why something was not done, and scrolls to where that shows.
  func refuse(_ message: String, at cursor: RowCursor) {
    editing.message = message
    if cursor.isEditing { cursor.beginEditing() } else { cursor.reveal() }
  }
}
