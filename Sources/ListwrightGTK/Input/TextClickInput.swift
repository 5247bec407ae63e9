#if GTK
import CListwrightGTK
import Listwright

/// Makes a click on selectable text a click on its row too. A drag there only selects text.
///
/// The label claims every gesture that starts on it, so this watches the raw events on their way down to it.
@MainActor
final class TextClickInput {
  private unowned let host: WidgetHost
  private let events: Controller
  private let tracker: PointerTracker
  /// Where the press on a label began, until it is released or becomes a drag.
  private var start: ListPoint?

  init(host: WidgetHost) {
    self.host = host
    events = Controller(gtk_event_controller_legacy_new(), on: host.canvas.widget, phase: GTK_PHASE_CAPTURE)
    tracker = PointerTracker(input: host.input) {}
    events.on("event", for: host) { host, _ in host.textClicks.handleEvent() }
  }

  private func handleEvent() {
    guard let event = events.event else { return }
    let type = gdk_event_get_event_type(event)
    let begins =
      type == GDK_TOUCH_BEGIN
      || (type == GDK_BUTTON_PRESS && gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY)
    guard begins || start != nil, let point = host.canvas.widget.position(of: event) else { return }
    let label = host.canvas.selectableLabel(at: point)
    if begins, label != nil {
      (start, tracker.doubleClickTime) = (point, host.doubleClickTime)
      return tracker.begin(at: point, isOnControl: false)
    }
    guard let origin = start else { return }
    let offset = point.movement(from: origin)
    if begins || type == GDK_TOUCH_CANCEL
      || max(abs(offset.x), abs(offset.y)) >= PointerTracker.decisionDistance
    {
      start = nil
      tracker.cancel()
    } else if type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END {
      start = nil
      // The label keeps the keys only while it has text to copy.
      if label.map({ gtk_label_get_selection_bounds($0, nil, nil) == 0 }) != false { host.focus.take() }
      tracker.end(movedBy: offset, modifiers: events.modifiers, time: host.time)
    }
  }
}
#endif
