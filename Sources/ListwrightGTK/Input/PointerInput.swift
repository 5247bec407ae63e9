#if GTK
import CListwrightGTK
import Listwright

/// Forwards the main button and fingers to the engine's `PointerTracker`, which decides what they do.
@MainActor
final class PointerInput {
  private unowned let host: WidgetHost
  private let drag: Controller
  private let longPress: Controller
  private let motion: Controller
  private let hover: Controller
  private let tracker: PointerTracker
  /// Where the pointer is while it is over the list. A wheel's events do not say.
  private(set) var position: ListPoint?
  private weak var pressedRow: RowWidget?

  init(host: WidgetHost) {
    self.host = host
    drag = Controller(gtk_gesture_drag_new(), on: host.canvas.widget)
    longPress = Controller(gtk_gesture_long_press_new(), on: host.canvas.widget)
    motion = Controller(gtk_event_controller_legacy_new(), on: host.canvas.widget, phase: GTK_PHASE_CAPTURE)
    hover = Controller(gtk_event_controller_motion_new(), on: host.canvas.widget)
    tracker = PointerTracker(input: host.input) { [drag] in drag.claim() }
    tracker.beginPlatformDrag = { [unowned self] in beginPlatformDrag(for: $0, at: $1) }
    for name in ["enter", "motion"] {
      hover.on(name, for: host) { [unowned hover] host, arguments in
        host.pointer.position = arguments.point(0)
        host.input.hover(at: hover.isTouch ? nil : arguments.point(0))
      }
    }
    hover.on("leave", for: host) { host, _ in
      host.pointer.position = nil
      host.input.hover(at: nil)
    }
    gtk_gesture_single_set_touch_only(longPress.pointer, gboolean(true))
    gtk_gesture_group(longPress.pointer, drag.pointer)
    drag.on("drag-begin", for: host) { $0.pointer.begin(at: $1.point(0)) }
    drag.on("drag-update", for: host) { $0.pointer.move(by: $1.point(0)) }
    drag.on("drag-end", for: host) { $0.pointer.end(movedBy: $1.point(0)) }
    drag.on("end", for: host) { host, _ in host.pointer.holdPointer(in: nil) }
    drag.on("cancel", for: host) { host, _ in host.pointer.cancel() }
    longPress.on("pressed", for: host) { host, _ in
      host.pointer.tracker.longPress { [unowned host] in host.menu.open(at: $0) }
    }
    motion.onEvent("event", for: host) { host, _ in host.pointer.isMotionAheadOfRelease }
  }

  /// Whether a gesture has the pointer.
  var isBusy: Bool { tracker.isBusy }

  /// Ends the gesture without a tap, a drop or a fling.
  func cancel() { tracker.cancel() }

  /// Whether the current event would make GTK cancel a click, and so must be kept from the gestures.
  ///
  /// After a layout, GTK makes up a motion with no time and with the buttons as the display server has them now.
  /// If the release is still on its way, that motion has no button, and a gesture takes it for a lost press.
  private var isMotionAheadOfRelease: Bool {
    guard let event = motion.event, gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY else { return false }
    return gdk_event_get_time(event) == 0 && !motion.isHeld(GDK_BUTTON1_MASK)
      && gtk_gesture_handles_sequence(drag.pointer, nil) != 0
  }

  private func begin(at point: ListPoint) {
    if host.canvas.keepsInput(at: point) {
      gtk_gesture_set_state(drag.pointer, GTK_EVENT_SEQUENCE_DENIED)
      return
    }
    let isOnControl = host.canvas.hasControl(at: point)
    if !isOnControl { host.focus.take() }
    holdPointer(in: host.canvas.pickedRow(at: point))
    tracker.doubleClickTime = host.doubleClickTime
    tracker.begin(at: point, isOnControl: isOnControl)
  }

  private func holdPointer(in row: RowWidget?) {
    pressedRow?.holdsPointer = false
    pressedRow = row
    row?.holdsPointer = true
  }

  private func beginPlatformDrag(for gesture: any GestureHandle, at point: ListPoint) {
    host.dragSource.begin(gesture, at: point, with: gtk_gesture_get_device(drag.pointer))
    // GTK's drag takes the pointer, so neither these gestures nor those of a list around this one would see it come up.
    for input in sequence(first: self, next: { $0.host.canvas.widget.enclosingList?.pointer }) {
      for gesture in [input.drag, input.longPress] { gtk_event_controller_reset(gesture.pointer) }
    }
  }

  private func move(by offset: ListPoint) {
    tracker.move(
      by: offset, isTouch: drag.isTouch, time: host.time, modifiers: drag.modifiers)
  }

  private func end(movedBy offset: ListPoint) {
    // A gesture also ends when another widget takes its sequence.
    let sequence = gtk_gesture_single_get_current_sequence(drag.pointer)
    guard gtk_gesture_get_sequence_state(drag.pointer, sequence) != GTK_EVENT_SEQUENCE_DENIED
    else { return cancel() }
    tracker.end(movedBy: offset, modifiers: drag.modifiers, time: host.time)
  }
}
#endif
