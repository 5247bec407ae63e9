#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `FieldRow`.
final class FieldCell: FormControlCell, GroupedCell {
  private let title: LabelWidget = LabelWidget(wraps: true).styled("subtitle")
  private let plain: BaseWidget = BaseWidget(gtk_entry_new())
  /// A `GtkEntry` that hides its text is still plain text to a screen reader, which would speak it.
  private let secret: BaseWidget = BaseWidget(gtk_password_entry_new())
  private var focus: Controller?
  private var row: FieldRow?

  static var preferredHeight: ItemHeight? { .estimated(58) }

  static func make() -> FieldCell { FieldCell() }

  private init() {
    super.init([title, plain, secret], control: plain)
    styled("field")
    title.listColor = .secondary
    secret.isVisible = false
    for entry: BaseWidget in [plain, secret] {
      gtk_editable_set_width_chars(entry.widget.opaque, 1)
      listwright_set_boolean(
        gtk_editable_get_delegate(entry.widget.opaque).object, "truncate-multiline", gboolean(true))
      onInput("changed", from: entry) { [weak self] in
        if let self { row?.control.send(text) }
      }
      onInput("activate", from: entry) { [weak self] in
        if self?.row?.pressReturn() == true { self?.flush() }
      }
    }
    focus = Controller(gtk_event_controller_focus_new(), on: widget)
    focus?.on("leave", for: self) { cell, _ in cell.row?.endEditing() }
  }

  private var editable: OpaquePointer { control.widget.opaque }
  private var text: String { String(cString: gtk_editable_get_text(editable)) }
  private var hasFocus: Bool { gtk_widget_get_focus_child(widget) != nil }

  func configure(with row: FieldRow) {
    let old: FieldRow? = self.row.take()
    use(row.kind == .secure ? secret : plain)
    self.row = row
    show(row.control) {
      title.show(row.control.title)
      // Without this, the row's accessible name would include the placeholder, even once that is hidden.
      if accessibleName != row.control.title { accessibleName = row.control.title }
      replaceText(with: row.control.value.withoutNUL)
      guard row.placeholder != old?.placeholder || row.kind != old?.kind else { return }
      listwright_set_string(control.widget, "placeholder-text", row.placeholder.withoutNUL)
      gtk_text_set_input_purpose(gtk_editable_get_delegate(editable).cast(), row.kind.purpose)
    }
  }

  func prepareForReuse() {
    place(at: nil)
    row = nil
    gtk_editable_set_text(editable, "")
    // Undo in the next row must not bring back this one's text.
    gtk_editable_set_enable_undo(plain.widget.opaque, gboolean(false))
    gtk_editable_set_enable_undo(plain.widget.opaque, gboolean(true))
  }

  /// Shows `entry` in place of the other one, with its text, its caret and the focus.
  private func use(_ entry: BaseWidget) {
    guard entry !== control else { return }
    let (old, caret): (BaseWidget, Int32) = (control, gtk_editable_get_position(editable))
    gtk_editable_set_text(entry.widget.opaque, text)
    entry.isVisible = true
    if hasFocus { gtk_widget_grab_focus(entry.widget) }
    control = entry
    gtk_editable_set_position(editable, caret)
    gtk_editable_set_text(old.widget.opaque, "")
    old.isVisible = false
  }

  /// Where the model has changed what was typed, the caret keeps its distance from the end.
  private func replaceText(with new: String) {
    guard !new.utf8.elementsEqual(text.utf8) else { return }
    let tail: Int = text.unicodeScalars.count - Int(gtk_editable_get_position(editable))
    gtk_editable_set_text(editable, new)
    if hasFocus {
      gtk_editable_set_position(editable, Int32(clamping: max(new.unicodeScalars.count - tail, 0)))
    }
  }
}

extension FieldRow.Kind {
  fileprivate var purpose: GtkInputPurpose {
    switch self {
    case .text: GTK_INPUT_PURPOSE_FREE_FORM
    case .email: GTK_INPUT_PURPOSE_EMAIL
    case .url: GTK_INPUT_PURPOSE_URL
    case .phone: GTK_INPUT_PURPOSE_PHONE
    case .secure: GTK_INPUT_PURPOSE_PASSWORD
    case .wholeNumber, .number: GTK_INPUT_PURPOSE_NUMBER
    }
  }
}
#endif
