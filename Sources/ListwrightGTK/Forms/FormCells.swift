#if GTK
import ListwrightForms

extension ListPresenting {
  /// Registers the cells for the stock rows.
  func registerFormCells() {
    FormStyle.install()
    register(TextRowCell.self)
    register(SpacerCell.self)
    register(SectionTextCell.self)
    register(ButtonCell.self)
    register(ToggleCell.self)
    register(FieldCell.self)
    register(SliderCell.self)
    register(StepperCell.self)
    register(ChoiceCell.self)
    register(SegmentedChoiceCell.self)
    register(MultipleChoiceCell.self)
    register(SearchChoiceCell.self)
    register(TextAreaCell.self)
    register(DateCell.self)
    register(ElementCell.self)
  }
}
#endif
