#if GTK
import CListwrightGTK

/// A `GtkText` or a `GtkTextView`. One of them takes the keys of every entry and text area.
@MainActor
struct TextEditor {
  let widget: WidgetPointer

  /// Returns nil for any other kind of widget.
  init?(_ widget: WidgetPointer) {
    guard
      [gtk_text_get_type(), gtk_text_view_get_type()].contains(where: { listwright_is_a(widget, $0) != 0 })
    else { return nil }
    self.widget = widget
  }

  /// The editors in a widget and its descendants.
  static func all(in widget: WidgetPointer) -> [TextEditor] {
    TextEditor(widget).map { [$0] } ?? widget.children.flatMap(all)
  }

  /// Returns whether an input method that is composing has used a key, as it does to choose among its candidates.
  ///
  /// At other times it is not asked, since IBus Hangul claims every key and GTK never gets the unused ones back.
  func offerToInputMethod(_ event: OpaquePointer?) -> Bool {
    inputMethods.contains { Self.isComposing($0) && gtk_im_context_filter_keypress($0, event) != 0 }
  }

  /// Has the input method hand over the text that it is still composing, as it would if the focus left.
  ///
  /// That text shows in the editor but is no part of its value. Korean always leaves its last syllable so.
  func commitComposition() {
    for method in inputMethods where Self.isComposing(method) {
      // The commit calls the app, which may release the editor.
      g_object_ref(method)
      defer { g_object_unref(method) }
      // Some input methods commit when the focus leaves and discard at a reset, so the reset comes second.
      gtk_im_context_focus_out(method)
      gtk_im_context_reset(method)
      gtk_im_context_focus_in(method)
    }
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

  private var inputMethods: [UnsafeMutablePointer<GtkIMContext>] {
    widget.controllers(of: gtk_event_controller_key_get_type()).compactMap(
      gtk_event_controller_key_get_im_context)
  }

  private static func isComposing(_ method: UnsafeMutablePointer<GtkIMContext>) -> Bool {
    var text: UnsafeMutablePointer<CChar>?
    gtk_im_context_get_preedit_string(method, &text, nil, nil)
    defer { g_free(text) }
    return (text?.pointee ?? 0) != 0
  }
}

extension WidgetPointer {
  /// The editor that has the focus in this widget's window.
  @MainActor var focusedEditor: TextEditor? { windowFocus.flatMap(TextEditor.init) }
}
#endif
