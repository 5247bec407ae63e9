#if GTK
import CListwrightGTK
import Listwright

/// Tells GTK how long a list that has a `fittingLimit` would like to be.
@MainActor
final class NaturalLength {
  private unowned let host: WidgetHost
  /// What GTK was last told, or will be when it next asks. It is nil while the list has no limit.
  private var length: Double?
  /// The scrolled window that has been made to pass the length on, and along which axis.
  private var propagation: (scroller: WidgetPointer, axis: ListAxis)?

  /// The breadth to measure at until the list or one around it has been given any.
  private static var usualBreadth: Double { 360 }

  init(host: WidgetHost) { self.host = host }

  /// - Parameter breadth: It is -1 if GTK does not say, as a scrolled window never does.
  func answer(along orientation: GtkOrientation, for breadth: Int32) -> Int32 {
    guard let limit = host.fittingLimit, orientation == GtkOrientation(host.engine.axis) else { return 0 }
    // Measuring makes and changes widgets, which must not happen while GTK may be allocating those on screen.
    let outer = host.canvas.widget.enclosingList
    if outer?.engine.isInPass == true || gtk_widget_get_mapped(host.canvas.widget) == 0 {
      let known = [
        Double(breadth), ownBreadth, outer.map { host.engine.axis.turn($0.canvas.size).breadth } ?? 0,
      ]
      length = host.engine.fittingLength(upTo: limit, breadth: known.first { $0 > 0 } ?? Self.usualBreadth)
    }
    return Int32(pixels: (length ?? 0).rounded(.up))
  }

  func mayChange() {
    updateScroller()
    gtk_widget_queue_resize(host.canvas.widget)
  }

  /// Asks for another size if the last pass has changed the length.
  func didPass() {
    guard host.fittingLimit != nil || length != nil, ownBreadth > 0 else { return }
    let latest = host.fittingLimit.map { host.engine.fittingLength(upTo: $0) }
    guard latest != length else { return }
    length = latest
    mayChange()
  }

  /// A scrolled window asks for none of its child's length unless it is told to.
  func updateScroller() {
    guard host.fittingLimit != nil || propagation != nil else { return }
    let scroller = Scroller(of: host.canvas)?.widget
    func propagate(_ isOn: Bool, along axis: ListAxis) {
      let set =
        axis == .vertical
        ? gtk_scrolled_window_set_propagate_natural_height : gtk_scrolled_window_set_propagate_natural_width
      scroller.map { set($0.opaque, gboolean(isOn)) }
    }
    let axis = host.fittingLimit == nil ? nil : host.engine.axis
    if let old = propagation.take(), old.scroller == scroller, old.axis != axis {
      propagate(false, along: old.axis)
    }
    guard let scroller, let axis else { return }
    propagate(true, along: axis)
    propagation = (scroller, axis)
  }

  private var ownBreadth: Double { host.engine.axis.turn(host.canvas.size).breadth }
}
#endif
