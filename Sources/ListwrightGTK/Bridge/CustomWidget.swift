#if GTK
import CListwrightGTK

/// A GtkWidget subclass whose virtual functions are Swift methods.
///
/// The widget may outlive this object, and is then empty and inert.
@MainActor
class CustomWidget {
  private static let key: GQuark = g_quark_from_string("listwright-custom-widget")

  final let widget: WidgetPointer

  init(type: GType, role: GtkAccessibleRole) {
    widget = listwright_widget_new(type, role)
    g_object_ref_sink(widget)
    g_object_set_qdata(widget.cast(), Self.key, Unmanaged.passUnretained(self).toOpaque())
  }

  isolated deinit {
    g_object_set_qdata(widget.cast(), Self.key, nil)
    Self.removeChildren(of: widget)
    g_object_unref(widget)
  }

  /// Returns the natural size for a given size in the other orientation, where GTK passes -1 for any. The minimum
  /// size is always 0.
  func naturalSize(along orientation: GtkOrientation, for size: Int32) -> Int32 { 0 }

  func allocate(width: Int32, height: Int32) {}

  func draw(into snapshot: OpaquePointer?) {}

  /// Whether the pointer is over this widget, given that it is over none of its children.
  func contains(x: Double, y: Double) -> Bool {
    x >= 0 && y >= 0 && x < Double(gtk_widget_get_width(widget)) && y < Double(gtk_widget_get_height(widget))
  }

  static func owner(of widget: (some ObjectPointer)?) -> CustomWidget? {
    guard let widget, let data = g_object_get_qdata(widget.cast(), key) else { return nil }
    return Unmanaged<CustomWidget>.fromOpaque(data).takeUnretainedValue()
  }

  /// Registers a subclass of GtkWidget. Its class initializer must call `prepare(_:cssName:)`.
  static func register(_ name: String, initializer: GClassInitFunc) -> GType {
    MainLoop.require()
    var parent = GTypeQuery()
    g_type_query(gtk_widget_get_type(), &parent)
    return g_type_register_static_simple(
      parent.type, name, parent.class_size, initializer, parent.instance_size, nil, GTypeFlags(rawValue: 0))
  }

  static func prepare(_ newClass: UnsafeMutableRawPointer?, cssName: String) {
    guard let widgetClass = newClass?.assumingMemoryBound(to: GtkWidgetClass.self) else { return }
    gtk_widget_class_set_css_name(widgetClass, cssName)
    widgetClass.pointee.measure = { widget, orientation, size, minimum, natural, _, _ in
      minimum?.pointee = 0
      natural?.pointee = CustomWidget.owner(of: widget)?.naturalSize(along: orientation, for: size) ?? 0
    }
    widgetClass.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
    widgetClass.pointee.size_allocate = { widget, width, height, _ in
      CustomWidget.owner(of: widget)?.allocate(width: width, height: height)
    }
    widgetClass.pointee.snapshot = { CustomWidget.owner(of: $0)?.draw(into: $1) }
    widgetClass.pointee.contains = { gboolean(CustomWidget.owner(of: $0)?.contains(x: $1, y: $2) ?? false) }
  }

  private static func removeChildren(of widget: WidgetPointer) {
    while let child = gtk_widget_get_first_child(widget) { gtk_widget_unparent(child) }
  }
}
#endif
