import Foundation

extension TableState {
  /// Whether clicks and keys focus and select cells, which the user can then copy and edit.
  ///
  /// Until you set it, it is true for a table that has ``ListTable/onEdit(_:)``. The table reads it when it is described.
  public var selectsCells: Bool {
    get { model.selectsCells ?? model.hasEditHandler }
    set { if newValue != model.selectsCells { model.selectsCells = newValue } }
  }

  /// The locale in which the columns that can be edited write and read numbers and dates. By default it is the user's.
  public var locale: Locale {
    get { model.locale }
    set { model.locale = newValue }
  }

  /// The time zone of their dates. By default it is the user's.
  public var timeZone: TimeZone {
    get { model.timeZone }
    set { model.timeZone = newValue }
  }

  /// The error that shows at the focused cell, until the user does something else in the table.
  public var cellError: String? { model.editing.message }

  /// Whether there is an edit to undo.
  public var canUndo: Bool { !model.editing.history.done.isEmpty || model.editing.hasChangedDraft }
  /// Whether there is an undone edit to redo.
  public var canRedo: Bool { !model.editing.history.undone.isEmpty && !model.editing.hasChangedDraft }

  /// Gives `onEdit` the values that the last edit or paste replaced, as Control-Z does.
  ///
  /// If the user has changed the text of an open editor, it takes back only that, and closes the editor.
  public func undo() { model.editing.step(isUndo: true) }
  /// Gives `onEdit` again what was last undone, as Control-Shift-Z does.
  public func redo() { model.editing.step(isUndo: false) }

  /// Forgets what could be undone and redone. Call it when the table comes to show another document.
  public func clearUndoHistory() { model.editing.history = EditHistory() }
}

extension ListTable {
  /// Lets the user edit the columns that were made with `editing:`.
  ///
  /// ```swift
  /// .onEdit { edits in edits.apply(to: &parts) }
  /// ```
  ///
  /// `perform` is called once for each edit, paste, undo and redo. Change the model and show it. To refuse the edits,
  /// change nothing and throw: the error's `localizedDescription` then shows at the cell.
  ///
  /// To save to a server, change the model at once and send the edits afterwards. An edit is made unless its row is
  /// known to be gone, or shares its id with another. Undo puts the old values back by id, even over a later change of
  /// yours. In a list with a `selectionMode`, the range's rows are selected too.
  ///
  /// | To | Press |
  /// |---|---|
  /// | Move | An arrow, Tab, Home, End or a Page key, with Control to go to the edge. Control-Tab leaves the table. |
  /// | Select a range | Shift with those or with a click, or Control-A. Or drag with the pointer. |
  /// | Edit | Type, to replace the value. Return, F2, a double click or a second tap keeps it. Space turns a switch over. |
  /// | Commit, or cancel | Return, Tab, Up, Down or a click elsewhere, or Escape |
  /// | Copy, cut, paste or clear | Control with C, X or V, or Delete |
  /// | Undo or redo | Control-Z or Control-Shift-Z. `state.undo()` and `state.redo()` do the same. |
  public func onEdit(_ perform: @escaping (TableEdits<Item>) throws -> Void) -> ListTable {
    table.model.hasEditHandler = true
    return responding(with: EditHandler(perform, identify: identify))
  }

  func responding(with handler: EditHandler?) -> ListTable {
    guard table.model.selectsCells ?? (handler != nil) else { return self }
    return responder(CellGrid(table, handler: handler))
  }
}
