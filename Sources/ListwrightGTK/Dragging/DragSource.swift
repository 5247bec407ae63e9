#if GTK
import CListwrightGTK
import Listwright

/// Starts GTK's own drag for a list's items, and tells the engine when it is over.
@MainActor
final class DragSource {
  private unowned let host: WidgetHost
  private var drag: OpaquePointer?
  private var signals: [Signal] = []

  /// The most characters of a row's text that the drag's icon shows.
  private static var iconWidth: Int32 { 32 }

  init(host: WidgetHost) {
    self.host = host
  }

  /// A drag that outlives its list can still be dropped, since GDK keeps it and it keeps its payload.
  isolated deinit {
    drag.map { g_object_unref($0.object) }
  }

  func begin(_ gesture: any GestureHandle, at point: ListPoint, with device: OpaquePointer?) {
    let name = (host.input.view(at: point) as? RowWidget)?.accessibility.name
    guard drag == nil, let device,
      let surface = gtk_widget_get_native(host.canvas.widget).flatMap(gtk_native_get_surface),
      let payload = gesture.payload
    else { return gesture.end(isCancelled: true) }
    let content = DragContent.make(payload)
    defer { g_object_unref(content) }
    // Only a copy is offered, so no other app can take something away.
    guard let begun = gdk_drag_begin(surface, device, content, GDK_ACTION_COPY, 0, 0) else {
      return gesture.end(isCancelled: true)
    }
    drag = begun
    withExtendedLifetime(Self.makeIcon(name, count: payload.count)) {
      gtk_drag_icon_set_child(gtk_drag_icon_get_for_drag(begun).opaque, $0.widget)
    }
    signals = [
      Signal(begun, "dnd-finished") { [unowned self] in end(gesture, wasDropped: true) },
      Signal(begun, "cancel") { [unowned self] in end(gesture, wasDropped: false) },
    ]
  }

  private func end(_ gesture: any GestureHandle, wasDropped: Bool) {
    guard let ended = drag.take() else { return }
    signals = []
    gdk_drag_drop_done(ended, gboolean(wasDropped))
    g_object_unref(ended.object)
    gesture.end(isCancelled: !wasDropped)
  }

  /// A small label leaves the row under the pointer in sight, which a picture of the whole row would not.
  private static func makeIcon(_ name: String?, count: Int) -> BoxWidget {
    let label = LabelWidget(name)
    gtk_label_set_max_width_chars(label.widget.opaque, iconWidth)
    label.isSingleLine = true
    let badge = LabelWidget("\(count)").styled("count")
    gtk_label_set_ellipsize(badge.widget.opaque, PANGO_ELLIPSIZE_NONE)
    return BoxWidget(.horizontal, spacing: 8, count > 1 ? [badge, label] : [label]).styled(
      "listwright-drag-icon")
  }
}
#endif
