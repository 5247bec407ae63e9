#if GTK
import CListwrightGTK
import Listwright

/// Forwards a pinch, on a touchscreen or a touchpad, to the engine.
@MainActor
struct PinchInput {
  private let controller: Controller

  init(host: WidgetHost) {
    controller = Controller(gtk_gesture_zoom_new(), on: host.canvas.widget)
    controller.on("begin", for: host) { [unowned controller] host, _ in
      var center = ListPoint.zero
      gtk_gesture_get_bounding_box_center(controller.pointer, &center.x, &center.y)
      if host.input.beginZoom(at: center) { controller.claim() }
    }
    controller.on("scale-changed", for: host) { [unowned controller] host, _ in
      host.input.moveZoom(toScale: gtk_gesture_zoom_get_scale_delta(controller.pointer))
    }
    controller.on("end", for: host) { host, _ in host.input.endZoom() }
  }
}
#endif
