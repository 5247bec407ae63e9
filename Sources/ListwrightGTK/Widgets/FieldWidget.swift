#if GTK
import CListwrightGTK

/// A `GtkEntry`: one line of text that the user types, as in a chat.
open class FieldWidget: BaseWidget {
  /// Called with the text after each change.
  public var onChange: (@MainActor (String) -> Void)?
  /// Called with the text when the user presses Return.
  public var onSubmit: (@MainActor (String) -> Void)?

  /// Creates an empty field. The placeholder is also its name for assistive technologies.
  public init(_ placeholder: String, onSubmit: (@MainActor (String) -> Void)? = nil) {
    self.onSubmit = onSubmit
    super.init(gtk_entry_new())
    gtk_entry_set_placeholder_text(widget.cast(), placeholder.withoutNUL)
    accessibleName = placeholder
    onSignal("changed") { [weak self] in
      if let self { onChange?(text) }
    }
    onSignal("activate") { [weak self] in
      if let self { self.onSubmit?(text) }
    }
  }

  /// What the field holds.
  public var text: String {
    get { String(cString: gtk_editable_get_text(widget.opaque)) }
    set { gtk_editable_set_text(widget.opaque, newValue.withoutNUL) }
  }
}
#endif
