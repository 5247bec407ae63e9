import Foundation

// Copies ranges, and changes them: all of their cells, or none.
extension CellGrid {
  /// The range's columns that show, in order.
  var chosenColumns: [ColumnSpec] {
    editing.indices(in: table.arrangement).map { table.arrangement.columns[$0].spec }
  }

  /// Copies the range, and then calls `finish` with the latest grid and the items.
  func copy(at cursor: RowCursor, finish: @escaping (CellGrid, [Any]) throws(CellFault) -> Void) {
    let columns = chosenColumns
    withItems(in: cursor.rows, width: columns.count, at: cursor) { grid, items throws(CellFault) in
      cursor.copy(TabSeparated.text(items.map { grid.table.copiedFields(of: $0, in: columns) }))
      try finish(grid, items)
    }
  }

  func cut(at cursor: RowCursor) {
    let (columns, rows) = (chosenColumns, cursor.rows)
    copy(at: cursor) { grid, items throws(CellFault) in
      try grid.write([[""]], to: items, columns: columns, at: cursor, describe: grid.namingCells(in: rows))
    }
  }

  /// Turns a column's switches on in the range's rows, or off if they are all on.
  func flip(_ column: ColumnSpec, at cursor: RowCursor) {
    let rows = cursor.rows
    withItems(in: rows, width: 1, at: cursor) { grid, items throws(CellFault) in
      let areOn = items.allSatisfy { column.field?.value($0) as? Bool == true }
      try grid.write(
        [[areOn ? "FALSE" : "TRUE"]], to: items, columns: [column], at: cursor,
        describe: grid.namingCells(in: rows))
    }
  }

  func paste(at cursor: RowCursor) {
    let (chosen, shown, section) = (chosenColumns, specs, cursor.section)
    cursor.readClipboard { [weak editing] text, rows in
      guard let grid = editing?.grid(inSection: section) else { return }
      guard let lines = TabSeparated.lines(in: text ?? "", limit: CellEditing.cellLimit) else {
        return grid.refuse(grid.messages.tooManyCells(CellEditing.cellLimit), at: cursor)
      }
      guard !lines.isEmpty else { return grid.refuse(grid.messages.nothingToPaste, at: cursor) }
      grid.paste(lines, rows: rows, columns: chosen, among: shown, at: cursor)
    }
  }

  /// Puts one value in every cell of some rows and columns, or else a line in each of the rows.
  func put(_ lines: [[String]], rows: [Range<Int>], columns: [ColumnSpec], at cursor: RowCursor) {
    withItems(in: rows, width: columns.count, at: cursor) { grid, items throws(CellFault) in
      try grid.write(lines, to: items, columns: columns, at: cursor, describe: grid.namingCells(in: rows))
    }
  }

  /// Reads every value, and only then gives the app all of them.
  ///
  /// - Parameter describe: Gives the message for a cause in the cell at a position among the items and the columns.
  func write(
    _ lines: [[String]], to items: [Any], columns: [ColumnSpec], at cursor: RowCursor,
    describe: (_ item: Int, _ column: ColumnSpec, _ text: String, _ cause: String) -> String
  ) throws(CellFault) {
    var fields: [CellField] = []
    for column in columns {
      guard handler != nil, let field = latestField(ofColumn: column.id, editing: column.field) else {
        throw CellFault(describe(0, column, "", messages.notEditable))
      }
      fields.append(field)
    }
    guard let handler else { return }
    let (notation, ids) = (table.model.makeNotation(), items.compactMap { handler.id($0, []) })
    guard ids.count == items.count else { throw CellFault(messages.cellsGone) }
    if let twin = firstRepeated(among: ids, at: cursor) {
      throw CellFault(describe(twin, columns[0], "", messages.repeatedID))
    }
    var (edits, inverse) = ([CellEdit](), [CellEdit]())
    edits.reserveCapacity(items.count * fields.count)
    inverse.reserveCapacity(items.count * fields.count)
    for (row, item) in items.enumerated() {
      let line = lines[lines.count == 1 ? 0 : row]
      for (index, field) in fields.enumerated() {
        let (text, column) = (line[line.count == 1 ? 0 : index], columns[index].id)
        do {
          edits.append(
            CellEdit(id: ids[row], column: column, field: field, value: try field.read(text, item, notation)))
        } catch {
          throw CellFault(describe(row, columns[index], text, error.message))
        }
        inverse.append(CellEdit(id: ids[row], column: column, field: field, value: field.value(item) ?? ()))
      }
    }
    let section = cursor.section
    try perform(edits)
    for (row, item) in items.enumerated() {
      let run = row * fields.count..<(row + 1) * fields.count
      guard let id = handler.id(item, edits[run]), id != ids[row] else { continue }
      for position in run { inverse[position].id = id }
    }
    editing.history.record(EditHistory.Step(section: section, edits: edits, inverse: inverse))
  }

  /// Gives the app some edits that were made earlier, and goes to the first of their cells that the list has.
  fileprivate func replay(_ edits: [CellEdit], inSection section: AnyHashable?, at cursor: RowCursor)
    throws(CellFault)
  {
    let firstRow = edits.prefix { $0.id == edits.first?.id }
    guard handler != nil, firstRow.allSatisfy({ latestField(ofColumn: $0.column, editing: $0.field) != nil })
    else {
      throw CellFault(messages.notEditable)
    }
    try perform(edits)
    guard section == cursor.section, let first = edits.first,
      let row = cursor.rows(withIDs: [first.id]).first,
      let column = table.arrangement.index(of: first.column)
    else { return }
    select(row: row, column: column, extending: false, at: cursor)
    cursor.reveal()
    reveal(column: column, at: cursor)
  }

  /// A block goes to the range's rows, or its columns, if it has as many. Otherwise it goes on from the first of them.
  private func paste(
    _ lines: [[String]], rows: [Range<Int>], columns: [ColumnSpec], among shown: [ColumnSpec],
    at cursor: RowCursor
  ) {
    guard let top = rows.first?.lowerBound,
      let first = shown.firstIndex(where: { $0.id == columns.first?.id })
    else {
      return refuse(messages.cellsGone, at: cursor)
    }
    let (height, width) = (lines.count, lines[0].count)
    guard height > 1 || width > 1 else { return put(lines, rows: rows, columns: columns, at: cursor) }
    func refuseCell(inRow row: Int, _ cause: String) {
      refuse(messages.inCell(row + 1, shown[first].title, "", cause), at: cursor)
    }
    if let line = lines.firstIndex(where: { $0.count != width }) {
      return refuseCell(inRow: top + line, messages.unevenLine(line + 1, lines[line].count, width))
    }
    let targets = rows.joined().count == height ? rows : [top..<top + height]
    guard targets.allSatisfy({ $0.upperBound <= cursor.count }) else {
      return refuseCell(inRow: top, messages.pastLastRow(height, cursor.count - top))
    }
    guard columns.count != width else { return put(lines, rows: targets, columns: columns, at: cursor) }
    // Some programs end each line with a tab. Empty values beyond the last column lose nothing.
    let room = shown.count - first
    guard lines.allSatisfy({ $0.dropFirst(room).allSatisfy(\.isEmpty) }) else {
      return refuseCell(inRow: top, messages.pastLastColumn(width, room))
    }
    put(lines, rows: targets, columns: Array(shown[first...].prefix(width)), at: cursor)
  }

  /// Calls `body` with the items of some rows as they are by then, and with the grid that the section has by then.
  private func withItems(
    in rows: [Range<Int>], width: Int, at cursor: RowCursor,
    _ body: @escaping (CellGrid, [Any]) throws(CellFault) -> Void
  ) {
    let (count, section) = (rows.reduce(0) { $0 + $1.count } * width, cursor.section)
    guard count > 0 else { return refuse(messages.cellsGone, at: cursor) }
    guard count <= CellEditing.cellLimit else {
      return refuse(messages.tooManyCells(CellEditing.cellLimit), at: cursor)
    }
    cursor.withItems(in: rows) { [weak editing, weak cursor] result in
      guard let grid = editing?.grid(inSection: section), let cursor else { return }
      do {
        try body(grid, result.get())
      } catch {
        grid.refuse((error as? CellFault)?.message ?? error.localizedDescription, at: cursor)
      }
    }
  }

  private func perform(_ edits: [CellEdit]) throws(CellFault) {
    do { try handler?.perform(edits) } catch { throw CellFault(error.localizedDescription) }
  }

  /// The column's field in this description, if that still edits the same property.
  private func latestField(ofColumn id: String, editing earlier: CellField?) -> CellField? {
    table.specs.first { $0.id == id }?.field.flatMap { $0.keyPath == earlier?.keyPath ? $0 : nil }
  }

  /// The position of the first id that another row has too, since an edit by that id could reach either.
  private func firstRepeated(among ids: [AnyHashable], at cursor: RowCursor) -> Int? {
    let distinct = Set(ids)
    guard distinct.count < ids.count || cursor.rows(withIDs: distinct).count > ids.count else { return nil }
    let counts = Dictionary(ids.map { ($0, 1) }, uniquingKeysWith: +)
    if let twin = ids.firstIndex(where: { counts[$0] != 1 }) { return twin }
    // Halving finds it in a few searches of the section.
    var range = ids.indices
    while range.count > 1 {
      let half = range.prefix(range.count / 2)
      range =
        cursor.rows(withIDs: Set(ids[half])).count > half.count ? half : half.upperBound..<range.upperBound
    }
    return range.first
  }

  private func namingCells(in rows: [Range<Int>]) -> (Int, ColumnSpec, String, String) -> String {
    { [messages] item, column, text, cause in
      let start = text.prefix(40).prefix { !$0.isNewline }
      return messages.inCell(
        (rows.joined().dropFirst(item).first ?? item) + 1, column.title,
        start.endIndex == text.endIndex ? text : start + "…", cause)
    }
  }
}

extension CellEditing {
  /// Whether an open editor holds something that the user has changed.
  var hasChangedDraft: Bool { draft?.isChanged == true && cursor?.isEditing == true }

  /// Undoes or redoes one step, if there is one. A change in an open editor is the latest step, and cannot be redone.
  func step(isUndo: Bool) {
    let wasChanged = hasChangedDraft
    if let cursor, cursor.isEditing, draft != nil, isUndo || !wasChanged {
      closeEditor(at: cursor)
      if wasChanged { return }
    }
    guard let step = isUndo ? history.done.last : history.undone.last, let cursor, !cursor.isEditing,
      let grid = grid(inSection: step.section)
    else { return }
    do {
      message = nil
      try grid.replay(isUndo ? step.inverse : step.edits, inSection: step.section, at: cursor)
      if isUndo { history.didUndo() } else { history.didRedo() }
    } catch {
      grid.refuse(error.message, at: cursor)
    }
  }
}
