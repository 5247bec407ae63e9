#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

/// A test of a form's cells, which reads GTK's own widgets.
@preconcurrency @MainActor
class FormTestCase: ListTestCase {
  var focus: WidgetPointer? { gtk_root_get_focus(subject.window.widget.opaque) }
  var typed: String? {
    guard let focus, listwright_is_a(focus, gtk_editable_get_type()) != 0 else { return nil }
    return String(cString: gtk_editable_get_text(focus.opaque))
  }

  func descendants(of widget: WidgetPointer, _ type: GType) -> [WidgetPointer] {
    guard gtk_widget_get_mapped(widget) != 0 else { return [] }
    return (listwright_is_a(widget, type) != 0 ? [widget] : [])
      + widget.children.flatMap { descendants(of: $0, type) }
  }

  var labels: [String] {
    descendants(of: list.widget, gtk_label_get_type()).map { String(cString: gtk_label_get_text($0.opaque)) }
  }

  func click(_ type: GType, _ index: Int = 0, button: Int = 1) {
    subject.settle()
    let center = descendants(of: list.widget, type)[index].frame(in: list.widget)!.center
    Desktop.click(Int(center.x), Int(center.y), button: button)
  }

  /// Gives the window the keyboard, and puts the focus in a row.
  func begin(_ id: some Hashable, in section: some Hashable = "s") {
    Desktop.move(600, 500)
    list.beginEditing(id, in: section)
    subject.settle()
  }

  /// Pastes through the clipboard, in place of the focused field's text.
  func paste(_ text: String) {
    gdk_clipboard_set_text(gtk_widget_get_clipboard(list.widget), text)
    Desktop.key("ctrl+a", "ctrl+v")
  }
}
#endif
