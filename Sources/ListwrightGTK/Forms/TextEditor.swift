#if GTK
import CListwrightGTK

/// A `GtkText` or a `GtkTextView`. One of them takes the keys of every entry and text area.
@MainActor
struct TextEditor {
  let widget: WidgetPointer

  /// The editors in a widget and its descendants.
  static func all(in widget: WidgetPointer) -> [TextEditor] {
    let isEditor: Bool = [gtk_text_get_type(), gtk_text_view_get_type()].contains {
      listwright_is_a(widget, $0) != 0
    }
    return isEditor ? [TextEditor(widget: widget)] : widget.children.flatMap(all)
  }

  /// GTK has no call for this, but drops the history when undo is turned off. A secret's undo stays off.
  func clearUndoHistory() {
    if listwright_is_a(widget, gtk_text_view_get_type()) != 0 {
      let buffer: UnsafeMutablePointer<GtkTextBuffer> = gtk_text_view_get_buffer(widget.cast())
      guard gtk_text_buffer_get_enable_undo(buffer) != 0 else { return }
      for isOn in [false, true] { gtk_text_buffer_set_enable_undo(buffer, gboolean(isOn)) }
    } else if gtk_editable_get_enable_undo(widget.opaque) != 0 {
      for isOn in [false, true] { gtk_editable_set_enable_undo(widget.opaque, gboolean(isOn)) }
    }
  }
}
#endif
