#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `SliderRow`.
final class SliderCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack()
  private let label: LabelWidget = LabelWidget(alignment: 1)
  private let scale: BaseWidget = BaseWidget(gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, nil))
  private var row: SliderRow?

  static var preferredHeight: ItemHeight? { .estimated(60) }

  static func make() -> SliderCell { SliderCell() }

  private init() {
    super.init([Self.line(titles, label), scale], control: scale)
    label.listColor = .secondary
    ignoreWheel()
    onInput("value-changed") { [weak self] in
      if let self { row?.control.send(gtk_range_get_value(scale.widget.cast())) }
    }
  }

  func configure(with row: SliderRow) {
    self.row = row
    show(row.control) {
      titles.show(row.control.title)
      label.show(row.label)
      scale.widget.describe(GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, as: row.label)
      gtk_adjustment_configure(
        gtk_range_get_adjustment(scale.widget.cast()), row.control.value, row.range.lowerBound,
        row.range.upperBound, row.increment, row.increment, 0)
    }
  }

  /// Makes the slider ignore the wheel. Scrolling the list would otherwise change each slider that passes under the
  /// pointer.
  private func ignoreWheel() {
    for controller in scale.widget.controllers(of: gtk_event_controller_scroll_get_type()) {
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE)
    }
  }
}
#endif
