#if GTK
import CListwrightGTK

/// The `GtkScrolledWindow` that scrolls a list. It is valid for as long as the list stays mapped.
@MainActor
struct Scroller {
  let widget: WidgetPointer

  /// Finds the scrolled window that shares an adjustment with the canvas.
  ///
  /// That need not be the parent, since a widget such as `AdwClampScrollable` hands its adjustments on. Nor is
  /// it always the nearest scrolled window, which may be scrolling a whole page with the list on it.
  init?(of canvas: Canvas) {
    let found = sequence(first: canvas.widget, next: gtk_widget_get_parent).first {
      listwright_is_a($0, gtk_scrolled_window_get_type()) != 0
        && (gtk_scrolled_window_get_vadjustment($0.opaque) == canvas.vertical.adjustment
          || gtk_scrolled_window_get_hadjustment($0.opaque) == canvas.horizontal.adjustment)
    }
    guard let found else { return nil }
    widget = found
  }

  /// Ends a fling. Turning kinetic scrolling off is the only public way to do that.
  func stopFling() {
    let isKinetic = gtk_scrolled_window_get_kinetic_scrolling(widget.opaque)
    // A touchpad flings even while kinetic scrolling is off, and GTK acts only on a change.
    for value in [gboolean(true), gboolean(false), isKinetic] {
      gtk_scrolled_window_set_kinetic_scrolling(widget.opaque, value)
    }
  }

  /// Has a running fling take up the adjustment's new bounds, so that it does not stop at the old ones.
  ///
  /// GTK does this by itself only while the scrollbar's policy is automatic.
  func updateFlingBounds(from adjustment: ScrollAdjustment) {
    var (horizontal, vertical) = (GTK_POLICY_AUTOMATIC, GTK_POLICY_AUTOMATIC)
    gtk_scrolled_window_get_policy(widget.opaque, &horizontal, &vertical)
    let isVertical = adjustment.adjustment == gtk_scrolled_window_get_vadjustment(widget.opaque)
    guard (isVertical ? vertical : horizontal) != GTK_POLICY_AUTOMATIC else { return }
    // An app that watches the policy then reads only the one that it has set.
    g_object_freeze_notify(widget.cast())
    gtk_scrolled_window_set_policy(widget.opaque, GTK_POLICY_AUTOMATIC, GTK_POLICY_AUTOMATIC)
    listwright_emit(adjustment.adjustment, "changed")
    gtk_scrolled_window_set_policy(widget.opaque, horizontal, vertical)
    g_object_thaw_notify(widget.cast())
  }
}
#endif
