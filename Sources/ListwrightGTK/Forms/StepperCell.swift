#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `StepperRow`. The pair of buttons is one stop for Tab, and the arrow keys work it.
///
/// A `GtkSpinButton` would hold half-typed text that is in no model.
final class StepperCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack()
  private let label: LabelWidget = LabelWidget(alignment: 0.5)
  private let down: ButtonWidget = ButtonWidget("−")
  private let up: ButtonWidget = ButtonWidget("+")
  /// Holds the two buttons. It is a grid because a `GtkBox` never takes the focus itself.
  private let stepper: BaseWidget = BaseWidget(
    listwright_widget_new(gtk_grid_get_type(), GTK_ACCESSIBLE_ROLE_GROUP))
  private var arrows: Controller?
  private var row: StepperRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> StepperCell { StepperCell() }

  private init() {
    super.init([Self.line(titles, stepper)], control: stepper)
    gtk_grid_set_column_spacing(stepper.styled("stepper").widget.cast(), 10)
    gtk_widget_set_focusable(stepper.widget, gboolean(true))
    for part: BaseWidget in [down, label, up] {
      gtk_grid_attach_next_to(stepper.widget.cast(), part.widget, nil, GTK_POS_RIGHT, 1, 1)
    }
    for (button, steps): (ButtonWidget, Int) in [(down, -1), (up, 1)] {
      gtk_widget_set_focusable(button.widget, gboolean(false))
      button.onClick = { [weak self] in self?.row?.step(by: steps) }
    }
    arrows = Controller(gtk_event_controller_key_new(), on: stepper.widget)
    arrows?.onEvent("key-pressed", for: self) { $0.handle(Int32(clamping: $1.unsigned(0))) }
  }

  func configure(with row: StepperRow) {
    self.row = row
    show(row.control) {
      titles.show(row.control.title)
      label.show(row.label)
      down.isEnabled = row.control.value > row.range.lowerBound
      up.isEnabled = row.control.value < row.range.upperBound
    }
  }

  private func handle(_ key: Int32) -> Bool {
    switch key {
    case GDK_KEY_Up, GDK_KEY_plus, GDK_KEY_KP_Add: row?.step(by: 1)
    case GDK_KEY_Down, GDK_KEY_minus, GDK_KEY_KP_Subtract: row?.step(by: -1)
    case GDK_KEY_Right: row?.step(by: rightwards)
    case GDK_KEY_Left: row?.step(by: -rightwards)
    default: return false
    }
    return true
  }
}
#endif
