#if GTK
import CListwrightGTK
import Listwright

/// Forwards a wheel or a touchpad to the engine's `WheelTracker`, together with the pointer's position.
@MainActor
final class CarouselWheel {
  private unowned let host: WidgetHost
  private let motion: Controller
  /// The pointer's last position, which is kept because scroll events carry none.
  private var pointer: ListPoint?
  private let tracker: WheelTracker

  init(host: WidgetHost) {
    self.host = host
    tracker = WheelTracker(input: host.input)
    motion = Controller(gtk_event_controller_motion_new(), on: host.canvas.widget)
    for name in ["enter", "motion"] {
      motion.on(name, for: self) { $0.pointer = $1.point(0) }
    }
    motion.on("leave", for: self) { wheel, _ in wheel.pointer = nil }
  }

  /// Returns whether the event, which came while Ctrl was held, has zoomed a grid.
  func zoom(_ event: ScrollerEvent) -> Bool {
    tracker.zoom(event, pointer: pointer)
  }

  /// Returns whether a gesture took the event.
  func handle(_ event: ScrollerEvent) -> Bool {
    tracker.handle(event, pointer: pointer, axis: host.axis, time: host.time)
  }
}
#endif
