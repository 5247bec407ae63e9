#if GTK
import CListwrightGTK

/// A `GtkSearchEntry` that reports each key at once.
open class SearchWidget: BaseWidget {
  /// Called with the text after each change that the user makes.
  public var onChange: (@MainActor (String) -> Void)?
  private lazy var editable: EditableText = EditableText(of: widget)

  /// Creates an empty field, which Escape empties again.
  public init(_ placeholder: String, onChange: (@MainActor (String) -> Void)? = nil) {
    self.onChange = onChange
    super.init(gtk_search_entry_new())
    listwright_set_string(widget, "placeholder-text", placeholder.withoutNUL)
    accessibleName = placeholder
    editable.onEdit = { [weak self] in self?.onChange?($0) }
    onSignal("stop-search") { [weak self] in self?.editable.clear() }
  }

  /// What the field holds. Setting it does not call ``onChange``, and undo cannot bring the old text back.
  public var text: String {
    get { editable.value }
    set { editable.write(newValue) }
  }
}
#endif
