#if GTK
import CListwrightGTK
import Listwright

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
