#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright

extension ListPresenting {
  func registerStockCells() {
    let cells: [any ListCell.Type] = [
      ConfigurationCell.self, SwipeButtonCell.self, OverlayCell.self, TextRowCell.self, ButtonRowCell.self,
      SpacerRowCell.self,
      SectionTextCell.self, ToggleRowCell.self, SliderRowCell.self, StepperRowCell.self, ChoiceRowCell.self,
      FieldRowCell.self, TextAreaRowCell.self, DateRowCell.self, SegmentedChoiceRowCell.self,
      MultipleChoiceRowCell.self, SearchChoiceRowCell.self, ElementRowCell.self, TableRowCell.self,
      TableHeaderCell.self,
    ]
    for cell in cells { register(cell) }
  }
}
#endif
