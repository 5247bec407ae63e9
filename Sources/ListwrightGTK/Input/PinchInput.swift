#if GTK
import CListwrightGTK
import Listwright

/// Forwards a pinch, on a touchscreen or a touchpad, to the engine.
@MainActor
final class PinchInput {
  private let controller: Controller
  private var gesture: (any GestureHandle)?

  init(host: WidgetHost) {
    controller = Controller(gtk_gesture_zoom_new(), on: host.canvas.widget)
    controller.on("begin", for: host) { [unowned self] host, _ in
      gesture = host.input.begin(GestureStart(.pinch, at: center, by: .finger))
      if gesture != nil { controller.claim() }
    }
    controller.on("scale-changed", for: self) { pinch, _ in
      pinch.gesture?.move(to: pinch.center, scale: gtk_gesture_zoom_get_scale_delta(pinch.controller.pointer))
    }
    controller.on("end", for: self) { pinch, _ in pinch.gesture.take()?.end(isCancelled: false) }
  }

  private var center: ListPoint {
    var center = ListPoint.zero
    gtk_gesture_get_bounding_box_center(controller.pointer, &center.x, &center.y)
    return center
  }
}
#endif
