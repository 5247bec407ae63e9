// What the keys do while no editor is open.
extension CellGrid {
  func handle(_ stroke: Keystroke, at cursor: RowCursor) -> Bool {
    switch (stroke.key, stroke.modifiers) {
    case ("c", .control): copy(at: cursor) { _, _ in }
    case ("a", .control): selectAll(at: cursor)
    case (.return, []), (.function(2), []): return openEditor(typing: nil, at: cursor)
    case (.escape, []):
      guard let row = cursor.row,
        cursor.rows != [row..<row + 1] || editing.indices(in: table.arrangement).count > 1
      else { return false }
      select(row: row, column: editing.currentIndex(in: table.arrangement) ?? 0, extending: false, at: cursor)
    default: return move(for: stroke, at: cursor) || (handler != nil && change(for: stroke, at: cursor))
    }
    return true
  }

  /// Returns whether the key is one that moves, and has anywhere to go.
  func move(for stroke: Keystroke, at cursor: RowCursor) -> Bool {
    guard stroke.modifiers.isSubset(of: [.shift, .control]), !specs.isEmpty else { return false }
    let (isShifted, isFar) = (stroke.modifiers.contains(.shift), stroke.modifiers.contains(.control))
    let extends = isShifted && stroke.key != .tab && stroke.key != .return
    let current = editing.currentIndex(in: table.arrangement)
    let end = editing.columns.flatMap { table.arrangement.index(of: $0.end) }
    let from = (
      row: extends ? cursor.endRow : cursor.row ?? cursor.endRow,
      column: (extends ? end : nil) ?? current ?? 0
    )
    let last = (row: cursor.count - 1, column: specs.count - 1)
    var to = from
    switch stroke.key {
    case .up: to.row = isFar ? 0 : from.row - 1
    case .down: to.row = isFar ? last.row : from.row + 1
    case .left: to.column = isFar ? 0 : from.column - 1
    case .right: to.column = isFar ? last.column : from.column + 1
    case .home: to = (isFar ? 0 : from.row, 0)
    case .end: to = (isFar ? last.row : from.row, last.column)
    case .pageUp where !isFar: to.row = max(0, from.row - cursor.rowsInPage)
    case .pageDown where !isFar: to.row = min(last.row, from.row + cursor.rowsInPage)
    case .return where !isFar: to.row += isShifted ? -1 : 1
    case .tab where !isFar:
      let next = from.row * specs.count + from.column + (isShifted ? -1 : 1)
      to = next < 0 ? (-1, 0) : (next / specs.count, next % specs.count)
    default: return false
    }
    // Where the cell has gone, the first key only shows where the user goes on from.
    if cursor.row == nil || current == nil, ![.home, .end].contains(stroke.key), !isFar { to = from }
    let isInside = to.row >= 0 && to.row <= last.row
    if !isInside { to = from }
    to.column = (0...last.column).clamping(to.column)
    select(row: to.row, column: to.column, extending: extends, at: cursor)
    cursor.reveal()
    reveal(column: to.column, at: cursor)
    return isInside || extends || stroke.key == .return
  }

  private func change(for stroke: Keystroke, at cursor: RowCursor) -> Bool {
    switch (stroke.key, stroke.modifiers) {
    case ("v", .control), ("v", [.control, .shift]): paste(at: cursor)
    case ("x", .control): cut(at: cursor)
    case (.delete, []), (.backspace, []): put([[""]], rows: cursor.rows, columns: chosenColumns, at: cursor)
    case ("z", .control): editing.step(isUndo: true)
    case ("z", [.control, .shift]), ("y", .control): editing.step(isUndo: false)
    default: return false
    }
    return true
  }

  private func selectAll(at cursor: RowCursor) {
    let column = editing.currentIndex(in: table.arrangement) ?? 0
    select(row: cursor.row ?? cursor.endRow, column: column, extending: false, at: cursor)
    editing.columns = CellEditing.Columns(
      current: specs[column].id, end: specs[column].id, all: Set(specs.map(\.id)))
    cursor.selectAll()
  }
}
