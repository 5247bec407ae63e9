// Opens the editor, takes its keys, and commits it.
extension CellGrid {
  /// Opens the editor with what the user has typed, or with nil with the cell's value, and returns whether the input
  /// was meant for it.
  func openEditor(typing text: String?, at cursor: RowCursor) -> Bool {
    guard handler != nil else { return false }
    guard let row = cursor.row, let column = editing.currentIndex(in: table.arrangement) else {
      refuse(messages.cellsGone, at: cursor)
      return true
    }
    guard let field = specs[column].field else {
      if text != nil { refuse(messages.notEditable, at: cursor) }
      return text != nil
    }
    guard let value = text ?? cursor.item.map({ field.text($0, table.model.notation) }) else {
      refuse(table.model.titles.notLoaded, at: cursor)
      return true
    }
    select(row: row, column: column, extending: false, at: cursor)
    reveal(column: column, at: cursor)
    editing.draft = CellDraft(column: specs[column].id, field: field, value: value, isTyped: text != nil)
    cursor.beginEditing()
    return true
  }

  /// Turns over the switches in the current cell's column, or else that cell's branch of an outline.
  /// It returns whether the cell has either.
  func toggle(at cursor: RowCursor) -> Bool {
    guard let spec = currentSpec else { return false }
    if spec.field?.traits.isSwitch == true, handler != nil {
      flip(spec, at: cursor)
      return true
    }
    guard let disclosure = cursor.item.flatMap({ spec.disclosure?($0) }), disclosure.isBranch,
      spec.field == nil || handler == nil
    else { return false }
    disclosure.toggle()
    return true
  }

  /// A host's field takes the typing itself. Text comes this way only until that has the keyboard, and in a test.
  func respond(to input: RowInput, in draft: CellDraft, at cursor: RowCursor) -> Bool {
    switch input {
    case .text(let text): editing.replaceDraftText(with: draft.text + text)
    case .key(Keystroke(.backspace)): editing.replaceDraftText(with: String(draft.text.dropLast()))
    case .key(Keystroke("v", modifiers: .control)):
      cursor.readClipboard { [editing] text, _ in
        if editing.draft === draft { editing.replaceDraftText(with: draft.text + (text ?? "")) }
      }
    case .key(Keystroke(.escape)): editing.closeEditor(at: cursor)
    case .key(let stroke) where [.up, .down].contains(stroke.key) && draft.field.traits.options != nil:
      let (options, step) = (draft.field.traits.options?() ?? [], stroke.key == .up ? -1 : 1)
      let next = options.firstIndex(of: draft.value).map { $0 + step } ?? (step > 0 ? 0 : options.count - 1)
      if options.indices.contains(next) { editing.replaceDraftText(with: options[next]) }
    case .key(let stroke):
      guard ColumnEditor.strokes.contains(stroke) else { return false }
      if commit(draft, at: cursor) { _ = move(for: stroke, at: cursor) }
    case .click(let row, let distance, _, _):
      let column = distance.map { specs[table.arrangement.column(at: $0, offset: cursor.sidewaysOffset)].id }
      guard row != cursor.row || column ?? draft.column != draft.column else {
        cursor.beginEditing()
        break
      }
      if commit(draft, at: cursor) { return respond(to: input, at: cursor) }
    case .leave, .drag: commit(draft, at: cursor)
    }
    return true
  }

  /// Gives the app the draft's value and closes the editor, and returns whether the user can go on. Text that cannot be
  /// taken stays in the editor, under its error.
  ///
  /// - Parameter takesFocus: Whether an error brings the keyboard back to the editor.
  @discardableResult
  func commit(_ draft: CellDraft, takesFocus: Bool = true, at cursor: RowCursor) -> Bool {
    guard draft.isChanged else {
      editing.closeEditor(at: cursor)
      return true
    }
    guard !cursor.hasEditedRowLeft else {
      editing.closeEditor(at: cursor)
      editing.message = messages.rowGone(draft.text)
      return false
    }
    do {
      guard let spec = table.specs.first(where: { $0.id == draft.column }),
        spec.field?.keyPath == draft.field.keyPath
      else { throw CellFault(messages.notEditable) }
      if let item = cursor.item {
        try write([[draft.value]], to: [item], columns: [spec], at: cursor) { _, _, _, cause in cause }
        editing.closeEditor(at: cursor)
      } else {
        // The user has typed before the row was loaded.
        editing.closeEditor(at: cursor)
        put([[draft.value]], rows: cursor.rows, columns: [spec], at: cursor)
      }
      return true
    } catch {
      editing.message = (error as? CellFault)?.message
      if takesFocus { cursor.beginEditing() }
      return false
    }
  }
}

extension CellEditing {
  func closeEditor(at cursor: RowCursor) {
    (draft, message) = (nil, nil)
    cursor.endEditing()
  }

  /// Changes the editor's text from outside its field, and has the field show that.
  func replaceDraftText(with text: String) {
    draft?.replaceText(with: text)
    message = nil
    withMutation(keyPath: \.draft) {}
  }
}
