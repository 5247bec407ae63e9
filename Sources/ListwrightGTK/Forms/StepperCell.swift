#if GTK
import ListwrightForms

/// Shows a `StepperRow`.
final class StepperCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack()
  private let stepper: StepperWidget = StepperWidget()
  private var row: StepperRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> StepperCell { StepperCell() }

  private init() {
    super.init([Self.line(titles, stepper)], control: stepper)
    onInput("value-changed") { [weak self] in
      if let value = self?.stepper.value { self?.row?.control.send(value) }
    }
  }

  func configure(with row: StepperRow) {
    self.row = row
    show(row.control) {
      titles.show(row.control.title)
      nameRow(row.control.title, value: row.label)
      stepper.show(row)
    }
  }
}
#endif
