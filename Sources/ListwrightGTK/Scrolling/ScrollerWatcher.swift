#if GTK
import CListwrightGTK
import Listwright

/// Reports the events on their way to a scrolled window, following one press at a time.
///
/// It sees each event before the scrolled window, which keeps a scroll from its children once it has begun.
@MainActor
final class ScrollerWatcher {
  /// What is pressing. Only its own events move or end the press: GTK makes up pointer motion while a finger
  /// is down, and a second finger does not take over the scrolled window's drag.
  private enum Contact: Equatable {
    case mouse
    case finger(sequence: OpaquePointer)
  }

  private let events: Controller
  /// Follows each finger until another gesture claims it, so that one does even if the scrolled window's are off.
  private let touches: Controller
  private let handler: @MainActor (ScrollerEvent) -> Bool
  private var contact: Contact?

  /// - Parameter handler: Returns whether the event is kept from the scrolled window.
  init(on widget: WidgetPointer, handler: @escaping @MainActor (ScrollerEvent) -> Bool) {
    self.handler = handler
    touches = Controller(gtk_gesture_drag_new(), on: widget, phase: GTK_PHASE_CAPTURE)
    events = Controller(gtk_event_controller_legacy_new(), on: widget, phase: GTK_PHASE_CAPTURE)
    gtk_gesture_single_set_touch_only(touches.pointer, gboolean(true))
    events.onEvent("event", for: self) { watcher, _ in
      guard let event = watcher.events.event else { return false }
      watcher.releaseLostFinger(before: event)
      return watcher.read(event).map(watcher.handler) ?? false
    }
  }

  /// Whether Ctrl is held during the event that is being reported.
  var isControlHeld: Bool { events.event != nil && events.isHeld(GDK_CONTROL_MASK) }

  /// A finger's end never comes if a menu or a dialog takes it away. GTK then has the gestures let go of it.
  private func releaseLostFinger(before event: OpaquePointer) {
    guard case .finger(let sequence) = contact, sequence != gdk_event_get_event_sequence(event),
      let widget = gtk_event_controller_get_widget(events.pointer)
    else { return }
    let isFollowed = widget.controllers(of: gtk_gesture_get_type()).contains {
      gtk_gesture_handles_sequence($0, sequence) != 0
    }
    if !isFollowed { _ = release(.finger(sequence: sequence)).map(handler) }
  }

  private func read(_ event: OpaquePointer) -> ScrollerEvent? {
    let source = gdk_event_get_event_sequence(event).map(Contact.finger) ?? .mouse
    var point = ListPoint.zero
    gdk_event_get_position(event, &point.x, &point.y)
    switch gdk_event_get_event_type(event) {
    case GDK_BUTTON_PRESS where gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY, GDK_TOUCH_BEGIN:
      if case .finger = contact, source != contact { return nil }
      contact = source
      return .press(point, isTouch: events.isTouch)
    // The button's release is lost if a menu opens meanwhile, and the next move shows that.
    case GDK_MOTION_NOTIFY where !events.isHeld(GDK_BUTTON1_MASK): return release(source)
    case GDK_MOTION_NOTIFY, GDK_TOUCH_UPDATE: return source == contact ? .move(point) : nil
    case GDK_BUTTON_RELEASE where gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY, GDK_TOUCH_END,
      GDK_TOUCH_CANCEL:
      return release(source)
    case GDK_GRAB_BROKEN: return contact.flatMap(release)
    case GDK_SCROLL: return ScrollerEvent(scroll: event, isTurned: events.isHeld(GDK_SHIFT_MASK))
    default: return nil
    }
  }

  private func release(_ source: Contact) -> ScrollerEvent? {
    guard source == contact else { return nil }
    contact = nil
    return .release
  }
}

extension ScrollerEvent {
  /// The factor by which `GtkScrolledWindow` multiplies a touchpad's distances.
  private static var touchpadGain: Double { 2.5 }

  /// Reads a `GdkScrollEvent`.
  /// - Parameter isTurned: Whether to swap the axes, as Shift does.
  init(scroll event: OpaquePointer, isTurned: Bool) {
    // Every scroll event has deltas. Its direction says nothing of how far a fine wheel has turned, and
    // on Wayland it can name the wrong side for a tilt.
    var (x, y) = (0.0, 0.0)
    gdk_scroll_event_get_deltas(event, &x, &y)
    if isTurned { swap(&x, &y) }
    if gdk_scroll_event_is_stop(event) != 0 {
      self = .touchpadEnd
    } else if gdk_scroll_event_get_unit(event) == GDK_SCROLL_UNIT_SURFACE {
      self = .touchpad(ListPoint(x: x * Self.touchpadGain, y: y * Self.touchpadGain))
    } else {
      self = .wheel(ListPoint(x: x, y: y))
    }
  }
}
#endif
