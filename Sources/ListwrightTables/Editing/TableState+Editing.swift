import Foundation

extension TableState {
  /// Whether clicks and keys focus and select cells, which the user can then copy and edit. The default is false.
  ///
  /// The table reads it when it is described.
  public var selectsCells: Bool {
    get { model.selectsCells ?? false }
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
  public var canUndo: Bool { !model.editing.history.done.isEmpty }
  /// Whether there is an undone edit to redo.
  public var canRedo: Bool { !model.editing.history.undone.isEmpty }

  /// Gives `onEdit` the values that the last edit or paste replaced, as Control-Z does. An open editor keeps it from that.
  public func undo() { model.editing.step(isUndo: true) }
  /// Gives `onEdit` again what was last undone, as Control-Shift-Z does.
  public func redo() { model.editing.step(isUndo: false) }

  /// Forgets what could be undone and redone. Call it when the table comes to show another document.
  public func clearUndoHistory() { model.editing.history = EditHistory() }
}

extension ListTable {
  /// Lets the user edit the columns that were made with `editing:`, in a table whose state has `selectsCells`.
  ///
  /// ```swift
  /// .onEdit { edits in edits.apply(to: &parts) }
  /// ```
  ///
  /// `perform` is called once for each edit, paste, undo and redo. Change the model and show it. To refuse the edits,
  /// change nothing and throw: the error's `localizedDescription` then shows at the cell.
  public func onEdit(_ perform: @escaping (TableEdits<Item>) throws -> Void) -> ListTable {
    table.hasEditHandler = true
    return responding(with: EditHandler(perform, identify: identify))
  }

  func responding(with handler: EditHandler?) -> ListTable {
    table.model.selectsCells == true ? responder(CellGrid(table, handler: handler)) : self
  }
}
