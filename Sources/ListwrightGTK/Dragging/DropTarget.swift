#if GTK
import CListwrightGTK
import Listwright

/// Forwards GTK's drags to the engine while they are over the list.
@MainActor
final class DropTarget {
  private let controller: Controller
  /// What the drag that is over the list carries.
  private var payload: DragPayload?

  init(host: WidgetHost) {
    controller = Controller(gtk_drop_target_async_new(nil, GDK_ACTION_COPY), on: host.canvas.widget)
    host.canvas.acceptsDrop = { [weak host] in host?.input.acceptsDrop(of: $0) == true }
    controller.onEvent("accept", for: host) { [unowned self] host, arguments in
      payload = arguments.object(0).flatMap(Self.payload(of:))
      return payload.map {
        host.input.acceptsDrop(of: $0) || Self.hasListThatAccepts($0, inside: host.canvas.widget)
      } ?? false
    }
    for name in ["drag-enter", "drag-motion"] {
      controller.onEvent(name, for: host) { [unowned self] host, arguments in
        guard let payload, host.input.acceptsDrop(of: payload),
          !host.canvas.hasInnerDropTarget(at: arguments.point(1))
        else {
          host.input.passDrop(at: arguments.point(1))
          return false
        }
        return host.input.moveDrop(of: payload, to: arguments.point(1))
      }
    }
    controller.on("drag-leave", for: host) { [unowned self] host, _ in
      payload = nil
      host.input.cancelDrop()
    }
    controller.onEvent("drop", for: host) { [unowned self] host, arguments in
      guard let payload, let drop = arguments.object(0),
        let pending = host.input.drop(payload, at: arguments.point(1))
      else { return false }
      if payload.isForeign {
        DropReader(drop, into: payload, pending: pending, for: host.engine.presentation).start()
      } else {
        listwright_finish_drop(drop, gboolean(pending.deliver()))
      }
      return true
    }
  }

  private static func hasListThatAccepts(_ payload: DragPayload, inside widget: WidgetPointer) -> Bool {
    guard let first = gtk_widget_get_first_child(widget) else { return false }
    return sequence(first: first, next: gtk_widget_get_next_sibling).contains { child in
      gtk_widget_get_mapped(child) != 0
        && ((CustomWidget.owner(of: child) as? Canvas)?.acceptsDrop(payload) == true
          || hasListThatAccepts(payload, inside: child))
    }
  }

  private static func payload(of drop: OpaquePointer) -> DragPayload? {
    if let own = gdk_drop_get_drag(drop).flatMap({ DragContent.payload(of: gdk_drag_get_content($0)) }) {
      return own
    }
    guard gdk_drop_get_actions(drop).rawValue & GDK_ACTION_COPY.rawValue != 0 else { return nil }
    let formats = gdk_content_formats_union_deserialize_gtypes(
      gdk_content_formats_ref(gdk_drop_get_formats(drop)))
    defer { gdk_content_formats_unref(formats) }
    return DragPayload(
      hasText: gdk_content_formats_contain_gtype(formats, listwright_string_type()) != 0,
      hasFiles: gdk_content_formats_contain_gtype(formats, gdk_file_list_get_type()) != 0)
  }
}
#endif
