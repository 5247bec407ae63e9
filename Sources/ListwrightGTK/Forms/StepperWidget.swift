#if GTK
import CListwrightGTK
import ListwrightForms

/// A value between a minus and a plus button, which is one stop for Tab and a spin button to a screen reader.
///
/// A `GtkSpinButton` would hold half-typed text that is in no model. This is a `GtkRange` without its slider, since GTK 4.8
/// tells assistive technologies the values of its own classes only.
final class StepperWidget: BaseWidget {
  private let label: LabelWidget = LabelWidget(alignment: 0.5)
  private let down: ButtonWidget = ButtonWidget("−")
  private let up: ButtonWidget = ButtonWidget("+")
  private var arrows: Controller?
  private var row: StepperRow?

  init() {
    super.init(listwright_widget_new(gtk_range_get_type(), GTK_ACCESSIBLE_ROLE_SPIN_BUTTON))
    styled("stepper")
    for slider in widget.children { gtk_widget_set_visible(slider, gboolean(false)) }
    for controller in widget.controllers(of: gtk_event_controller_get_type()) {
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE)
    }
    let layout = gtk_box_layout_new(GTK_ORIENTATION_HORIZONTAL)
    gtk_box_layout_set_spacing(layout?.opaque, 10)
    gtk_widget_set_layout_manager(widget, layout)
    gtk_widget_set_focusable(widget, gboolean(true))
    for part: BaseWidget in [down, label, up] {
      gtk_widget_set_parent(part.widget, widget)
      didAdopt(part)
    }
    for (button, steps): (ButtonWidget, Int) in [(down, -1), (up, 1)] {
      gtk_widget_set_focusable(button.widget, gboolean(false))
      button.onClick = { [weak self] in self?.row?.step(by: steps) }
    }
    arrows = .intercepting(.plain(.up, .down, .left, .right, "+", "-"), on: widget, for: self) {
      stepper, stroke in
      let forward: [Keystroke.Key] = [.up, "+", stepper.rightwards > 0 ? .right : .left]
      stepper.row?.step(by: forward.contains(stroke.key) ? 1 : -1)
      return true
    }
  }

  isolated deinit {
    for part: BaseWidget in [down, label, up] { gtk_widget_unparent(part.widget) }
  }

  /// The value as an assistive technology has last set it. The signal `value-changed` reports that.
  var value: Int? { Int(exactly: gtk_range_get_value(widget.cast()).rounded()) }

  func show(_ newRow: StepperRow) {
    row = newRow
    let (value, range) = (newRow.control.value, newRow.range)
    label.show(newRow.label)
    (down.isEnabled, up.isEnabled) = (value > range.lowerBound, value < range.upperBound)
    // The model may hold a value outside the range, which the adjustment would not.
    gtk_adjustment_configure(
      gtk_range_get_adjustment(widget.cast()), Double(value), Double(min(value, range.lowerBound)),
      Double(max(value, range.upperBound)), 1, 1, 0)
    widget.describe(GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, as: newRow.label)
  }
}
#endif
