#if GTK
import CListwrightGTK
import ListwrightForms

/// The line of text in a stock cell: a `GtkEntry` or a `GtkPasswordEntry`.
final class EntryWidget: BaseWidget {
  private var placeholder: String = ""
  private lazy var limit: LineLimit = LineLimit(of: widget)

  init(isSecret: Bool) {
    super.init(isSecret ? gtk_password_entry_new() : gtk_entry_new())
    expanded()
    gtk_editable_set_width_chars(widget.opaque, 1)
  }

  var text: String {
    get { limit.value }
    set { gtk_editable_set_text(widget.opaque, limit.admit(newValue)) }
  }

  var caret: Int {
    get { Int(gtk_editable_get_position(widget.opaque)) }
    set { gtk_editable_set_position(widget.opaque, Int32(clamping: newValue)) }
  }

  private var inner: OpaquePointer { gtk_editable_get_delegate(widget.opaque) }

  func show(_ control: FormControl<String>, placeholder newPlaceholder: String, kind: FieldRow.Kind) {
    replaceText(with: control.value.withoutNUL)
    if newPlaceholder != placeholder {
      listwright_set_string(widget, "placeholder-text", newPlaceholder.withoutNUL)
    }
    placeholder = newPlaceholder
    // Cutting a paste at its first line would make one good number of two.
    gtk_text_set_truncate_multiline(inner.cast(), gboolean(kind != .number && kind != .wholeNumber))
    InputHints(kind: kind, contentType: control.contentType).apply(to: inner)
  }

  /// Empties the entry, so that undo in the next row cannot bring back this one's text.
  func clear() {
    text = ""
    TextEditor(inner.cast())?.clearUndoHistory()
  }

  /// Where the model has changed what was typed, the caret keeps its distance from the end.
  private func replaceText(with new: String) {
    guard !new.utf8.elementsEqual(text.utf8) else { return }
    let tail: Int = text.unicodeScalars.count - caret
    text = new
    if containsFocus { caret = max(new.unicodeScalars.count - tail, 0) }
  }
}
#endif
