#if GTK
import CListwrightGTK

/// The scroll offset along one axis, kept in a `GtkAdjustment` as its value less its lower bound.
///
/// During a fling or a touch drag, `GtkScrolledWindow` writes values that it has worked out from where the
/// gesture began, and so would undo a change to the value. A correction then moves the bounds instead.
@MainActor
final class ScrollAdjustment {
  private(set) var adjustment: UnsafeMutablePointer<GtkAdjustment> = gtk_adjustment_new(0, 0, 0, 0, 0, 0)
  /// The offset is stored here as well as in the adjustment, because the engine would take the adjustment's
  /// rounding errors for scrolling.
  private(set) var offset: Double = 0
  /// Called when anything but this object changes the value.
  var onScroll: @MainActor () -> Void = {}
  /// Called when this object has changed to another adjustment.
  var onAdopt: @MainActor () -> Void = {}
  private var signal: Signal?
  private var isWriting: Bool = false
  private var length: Double = 0
  private var page: Double = 0

  init() {
    g_object_ref_sink(adjustment)
    listen()
  }

  isolated deinit { g_object_unref(adjustment) }

  private var end: Double { max(length - page, 0) }

  var isAtAnEnd: Bool { offset <= 0 || offset >= end }

  /// Changes to another adjustment, or to a new one for nil, at the same offset.
  func adopt(_ other: UnsafeMutableRawPointer?) {
    guard other != adjustment.object else { return }
    let previous: UnsafeMutablePointer<GtkAdjustment> = adjustment
    adjustment = other?.assumingMemoryBound(to: GtkAdjustment.self) ?? gtk_adjustment_new(0, 0, 0, 0, 0, 0)
    g_object_ref_sink(adjustment)
    listen()
    g_object_unref(previous)
    write(value: offset, lower: 0)
    onAdopt()
  }

  /// Sets the lengths of the content and the viewport, and adds `delta` to the offset.
  /// - Parameter keepsValue: Whether a gesture is writing the value. If not, the lower bound returns to 0.
  /// - Returns: Whether the adjustment had to change.
  func update(length: Double, page: Double, delta: Double, keepsValue: Bool) -> Bool {
    let lower: Double = gtk_adjustment_get_lower(adjustment)
    guard delta != 0 || length != self.length || page != self.page || (lower != 0 && !keepsValue)
    else { return false }
    (self.length, self.page) = (length, page)
    offset = (0...end).clamping(offset + delta)
    let newLower: Double = keepsValue ? lower - delta : 0
    write(value: newLower + offset, lower: newLower)
    return true
  }

  private func write(value: Double, lower: Double) {
    isWriting = true
    defer { isWriting = false }
    gtk_adjustment_configure(
      adjustment, value, lower, lower + max(length, page), page * 0.1, page * 0.9, page)
  }

  private func listen() {
    signal = Signal(adjustment, "value-changed") { [unowned self] in
      guard !isWriting else { return }
      let value: Double = gtk_adjustment_get_value(adjustment)
      let isAtEnd: Bool = value >= gtk_adjustment_get_upper(adjustment) - page
      offset = isAtEnd ? end : value - gtk_adjustment_get_lower(adjustment)
      onScroll()
    }
  }
}
#endif
