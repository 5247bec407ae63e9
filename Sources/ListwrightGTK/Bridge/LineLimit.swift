#if GTK
import CListwrightGTK
import Listwright

/// Keeps an entry from cutting its text short, as GTK's would without a word.
///
/// A value that is too long shows its beginning and cannot be edited. An edit that would make it too long is refused.
@MainActor
final class LineLimit {
  /// The most bytes of UTF-8 that a `GtkEntryBuffer` holds.
  static var bytes: Int { 65_534 }

  private let widget: WidgetPointer
  private var insertions: Signal?
  /// The value while it is too long, and whether the entry was editable before.
  private var excess: (value: String, wasEditable: Bool)?

  init(of entry: WidgetPointer) {
    widget = entry
    let editor: OpaquePointer = gtk_editable_get_delegate(entry.opaque)
    insertions = Signal(editor, "insert-text") { [unowned self] arguments in
      let added = arguments.integer(1) < 0 ? arguments.text(0).map { strlen($0) } ?? 0 : arguments.integer(1)
      let total = Int(gtk_entry_buffer_get_bytes(gtk_text_get_buffer(editor.cast()))) + added
      guard total > Self.bytes else { return false }
      g_signal_stop_emission_by_name(editor.object, "insert-text")
      gtk_widget_error_bell(widget)
      report(total, "so the text was not inserted")
      return false
    }
  }

  /// The entry's whole value.
  var value: String { excess?.value ?? String(cString: gtk_editable_get_text(widget.opaque)) }

  /// Takes the entry's next value, and returns the text to show for it.
  func admit(_ value: String) -> String {
    guard value.utf8.count > Self.bytes else {
      if let old = excess.take() { gtk_editable_set_editable(widget.opaque, gboolean(old.wasEditable)) }
      return value
    }
    if value != excess?.value {
      report(value.utf8.count, "so the field shows its beginning and cannot be edited")
    }
    excess = (value, excess?.wasEditable ?? (gtk_editable_get_editable(widget.opaque) != 0))
    gtk_editable_set_editable(widget.opaque, gboolean(false))
    // A scalar takes at most four bytes.
    return String(String.UnicodeScalarView(value.unicodeScalars.prefix(Self.bytes / 4 - 1))) + "…"
  }

  private func report(_ count: Int, _ consequence: String) {
    let diagnostic = ListDiagnostic(
      cause: "A field of one line holds at most 65,534 bytes, and was given \(count), \(consequence).",
      fix: "Use a text area for text that may be this long.")
    if let list = widget.enclosingList { list.report(diagnostic) } else { diagnostic.writeToStandardError() }
  }
}
#endif
