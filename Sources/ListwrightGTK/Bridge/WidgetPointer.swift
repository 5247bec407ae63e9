#if GTK
import CListwrightGTK
import ListwrightLayout

typealias WidgetPointer = UnsafeMutablePointer<GtkWidget>

extension WidgetPointer {
  var settings: UnsafeMutableRawPointer { gtk_widget_get_settings(self).object }

  var children: some Sequence<WidgetPointer> {
    sequence(state: gtk_widget_get_first_child(self)) { (next: inout WidgetPointer?) in
      defer { next = next.flatMap(gtk_widget_get_next_sibling) }
      return next
    }
  }

  /// This widget, its parent, and so on up to the window.
  var withAncestors: some Sequence<WidgetPointer> { sequence(first: self, next: gtk_widget_get_parent) }

  /// The widget that has the focus in this one's window.
  var windowFocus: WidgetPointer? { gtk_widget_get_root(self).flatMap(gtk_root_get_focus) }

  var containsFocus: Bool { windowFocus.map { $0 == self || gtk_widget_is_ancestor($0, self) != 0 } ?? false }

  /// The widget's event controllers of one type. The widget keeps them alive.
  func controllers(of type: GType) -> [OpaquePointer] {
    let all: OpaquePointer = gtk_widget_observe_controllers(self)
    defer { g_object_unref(all.object) }
    return (0..<g_list_model_get_n_items(all)).compactMap { index in
      guard let controller = g_list_model_get_item(all, index) else { return nil }
      defer { g_object_unref(controller) }
      return listwright_is_a(controller, type) != 0 ? OpaquePointer(controller) : nil
    }
  }

  /// The widget's frame from another's top left, or nil if the two are not in one window.
  func frame(in other: WidgetPointer) -> ListRect? {
    var bounds = graphene_rect_t()
    guard gtk_widget_compute_bounds(self, other, &bounds) != 0 else { return nil }
    return ListRect(
      x: Double(bounds.origin.x), y: Double(bounds.origin.y), width: Double(bounds.size.width),
      height: Double(bounds.size.height))
  }

  /// Where an event happened, from this widget's top left.
  func position(of event: OpaquePointer) -> ListPoint? {
    var (inSurface, origin, found) = (ListPoint.zero, ListPoint.zero, graphene_point_t())
    guard let native = gtk_widget_get_native(self),
      gdk_event_get_position(event, &inSurface.x, &inSurface.y) != 0
    else { return nil }
    gtk_native_get_surface_transform(native, &origin.x, &origin.y)
    var inNative = graphene_point_t(x: Float(inSurface.x - origin.x), y: Float(inSurface.y - origin.y))
    guard gtk_widget_compute_point(native.cast(), self, &inNative, &found) != 0 else { return nil }
    return ListPoint(x: Double(found.x), y: Double(found.y))
  }

  func setClass(_ name: String, _ isOn: Bool) {
    if isOn { gtk_widget_add_css_class(self, name) } else { gtk_widget_remove_css_class(self, name) }
  }

  func setState(_ flag: GtkStateFlags, _ isOn: Bool) {
    if isOn {
      gtk_widget_set_state_flags(self, flag, gboolean(false))
    } else {
      gtk_widget_unset_state_flags(self, flag)
    }
  }

  func setDirectionThroughout(_ direction: GtkTextDirection) {
    gtk_widget_set_direction(self, direction)
    for child in children { child.setDirectionThroughout(direction) }
  }

  /// Sets a text that assistive technology reads, or clears it.
  func describe(_ property: GtkAccessibleProperty, as text: String?) {
    if let text {
      listwright_describe_text(self, property, text.withoutNUL)
    } else {
      gtk_accessible_reset_property(opaque, property)
    }
  }

  /// Sets the name that assistive technology reads, or clears it.
  ///
  /// Newer versions of GTK prefer the label that a button or a menu item is tied to, even if that has been
  /// removed or is hidden from them, so the tie is undone.
  func setAccessibleName(_ name: String?) {
    if name != nil { gtk_accessible_reset_relation(opaque, GTK_ACCESSIBLE_RELATION_LABELLED_BY) }
    describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: name)
  }

  /// The least and the natural size along one orientation, given the size across it, or -1 for any.
  ///
  /// GTK warns if the size across is below the widget's minimum, so it is raised to that minimum first.
  func measure(_ orientation: GtkOrientation, atLeast size: Int32 = -1) -> (minimum: Int32, natural: Int32) {
    let across: GtkOrientation =
      orientation == GTK_ORIENTATION_VERTICAL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL
    let given: Int32 = size < 0 ? -1 : Swift.max(size, measure(across).minimum)
    var (minimum, natural): (Int32, Int32) = (0, 0)
    gtk_widget_measure(self, orientation, given, &minimum, &natural, nil, nil)
    return (minimum, natural)
  }

  /// Puts the widget in a rectangle, which grows if the widget needs more, and returns the size that it got.
  ///
  /// It is then drawn `scale` times as large, from the rectangle's top left corner.
  @discardableResult
  func allocate(in rect: ListRect, scale: Double = 1) -> ListSize {
    let width: Int32 = Swift.max(Int32(pixels: rect.width), measure(GTK_ORIENTATION_HORIZONTAL).minimum)
    let height: Int32 = Swift.max(
      Int32(pixels: rect.height), measure(GTK_ORIENTATION_VERTICAL, atLeast: width).minimum)
    var origin = graphene_point_t(
      x: Float(Int32(pixels: rect.x)), y: Float(Int32(pixels: rect.y)))
    let moved = gsk_transform_translate(nil, &origin)
    gtk_widget_allocate(
      self, width, height, -1, scale == 1 ? moved : gsk_transform_scale(moved, Float(scale), Float(scale)))
    return ListSize(width: Double(width), height: Double(height))
  }
}
#endif
