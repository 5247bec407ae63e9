#if GTK
import CListwrightGTK

/// A `GtkEntry`: one line of text that the user types, as in a chat.
open class FieldWidget: BaseWidget {
  /// Called with the text after each change that the user makes.
  public var onChange: (@MainActor (String) -> Void)?
  /// Called with the text when the user presses Return.
  public var onSubmit: (@MainActor (String) -> Void)?
  private lazy var editable: EditableText = EditableText(of: widget)

  /// Creates an empty field. The placeholder is also its name for assistive technologies.
  public init(_ placeholder: String, onSubmit: (@MainActor (String) -> Void)? = nil) {
    self.onSubmit = onSubmit
    super.init(gtk_entry_new())
    gtk_entry_set_placeholder_text(widget.cast(), placeholder.withoutNUL)
    accessibleName = placeholder
    editable.onEdit = { [weak self] in self?.onChange?($0) }
    onSignal("activate") { [weak self] in
      self?.widget.focusedEditor?.commitComposition()
      if let self { self.onSubmit?(text) }
    }
  }

  /// What the field holds. Setting it does not call ``onChange``, and undo cannot bring the old text back.
  public var text: String {
    get { editable.value }
    set { editable.write(newValue) }
  }
}
#endif
