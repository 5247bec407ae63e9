#if GTK
import CListwrightGTK

/// Waits for the clipboard's text, which another app may have to send.
@MainActor
final class ClipboardReader {
  private let finish: (String?) -> Void

  private init(finish: @escaping (String?) -> Void) { self.finish = finish }

  /// Calls `finish` with nil if there is no text to be had.
  static func read(from widget: WidgetPointer, then finish: @escaping (String?) -> Void) {
    gdk_clipboard_read_text_async(
      gtk_widget_get_clipboard(widget), nil,
      { clipboard, result, data in
        let text = gdk_clipboard_read_text_finish(OpaquePointer(clipboard), result, nil)
        defer { g_free(text) }
        data.map { Unmanaged<ClipboardReader>.fromOpaque($0).takeRetainedValue() }?.finish(
          text.map { String(cString: $0) })
      }, Unmanaged.passRetained(ClipboardReader(finish: finish)).toOpaque())
  }
}
#endif
