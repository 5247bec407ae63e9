#if GTK
import CListwrightGTK

/// The text of an entry. It tells the user's edits from the app's writes, which GTK reports by one signal.
@MainActor
final class EditableText {
  /// Called with the text after each of the user's edits.
  var onEdit: @MainActor (String) -> Void = { _ in }
  private let widget: WidgetPointer
  private let limit: LineLimit
  private var signals: [Signal] = []
  private var isWriting: Bool = false
  private var changesUnderWay: Int = 0

  init(of widget: WidgetPointer) {
    (self.widget, limit) = (widget, LineLimit(of: widget))
    signals = [
      Signal(widget, "changed") { [weak self] in
        guard let self else { return }
        changesUnderWay += 1
        if !isWriting { onEdit(value) }
      },
      Signal(widget, "changed", after: true) { [weak self] in self?.changesUnderWay -= 1 },
    ]
  }

  var value: String { limit.value }

  /// Empties the entry, as an edit of the user's.
  func clear() { gtk_editable_set_text(widget.opaque, limit.admit("")) }

  /// Shows the app's text, and clears the undo history, which may belong to another row.
  func write(_ text: String) {
    let (old, new) = (String(cString: gtk_editable_get_text(widget.opaque)), limit.admit(text.withoutNUL))
    let isSame = old.utf8.elementsEqual(new.utf8)
    // A cell is configured again with each letter that is typed in it, and must keep its caret and its history.
    if isSame && widget.containsFocus { return }
    let tail = old.unicodeScalars.count - Int(gtk_editable_get_position(widget.opaque))
    if !isSame {
      isWriting = true
      // Newer versions of GTK warn of a write through the editable in answer to a key, but not of one to its buffer.
      gtk_entry_buffer_set_text(gtk_text_get_buffer(gtk_editable_get_delegate(widget.opaque).cast()), new, -1)
      isWriting = false
    }
    // The change that the app is answering may be an undo, and GTK is then still reading the history.
    if changesUnderWay == 0 {
      for editor in TextEditor.all(in: widget) { editor.clearUndoHistory() }
    }
    if widget.containsFocus {
      gtk_editable_set_position(widget.opaque, Int32(clamping: max(new.unicodeScalars.count - tail, 0)))
    }
  }
}
#endif
