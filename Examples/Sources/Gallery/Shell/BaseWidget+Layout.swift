import CListwrightGTK
import ListwrightGTK

extension BaseWidget {
  /// Has `place` allocate the widget's children. The widget then asks for no room on their behalf.
  func placeChildren(_ place: @escaping @MainActor (_ width: Int32, _ height: Int32) -> Void) {
    g_object_set_data_full(instance(), Placer.key, Unmanaged.passRetained(Placer(place)).toOpaque()) {
      placer in
      placer.map { Unmanaged<Placer>.fromOpaque($0).release() }
    }
    let layout: UnsafeMutablePointer<GtkLayoutManager> = gtk_custom_layout_new(
      nil,
      { _, _, _, minimum, natural, _, _ in
        minimum?.pointee = 0
        natural?.pointee = 0
      },
      { widget, width, height, _ in
        guard let placer = g_object_get_data(UnsafeMutablePointer(OpaquePointer(widget)), Placer.key) else {
          return
        }
        Unmanaged<Placer>.fromOpaque(placer).takeUnretainedValue().place(width, height)
      })
    gtk_widget_set_layout_manager(widget, layout)
  }

  /// The width that the widget would like, with its margins.
  var naturalWidth: Int {
    var natural: Int32 = 0
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, nil, &natural, nil, nil)
    return Int(natural)
  }

  /// Whether the keyboard's focus is in the widget or in one of its descendants.
  var holdsFocus: Bool { gtk_widget_is_focus(widget) != 0 || gtk_widget_get_focus_child(widget) != nil }
}

/// Carries a closure to GTK's custom layout, which takes only plain functions.
@MainActor
private final class Placer {
  static let key: String = "gallery-placer"

  let place: @MainActor (Int32, Int32) -> Void

  init(_ place: @escaping @MainActor (Int32, Int32) -> Void) { self.place = place }
}
