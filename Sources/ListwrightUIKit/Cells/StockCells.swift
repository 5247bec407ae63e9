#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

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

/// Draws the rubber band, or the line at which a drop would land.
final class OverlayCell: UIView, ListCell {
  func configure(with overlay: ListOverlay) {
    backgroundColor = overlay == .rubberBand ? UIColor.tintColor.withAlphaComponent(0.2) : .tintColor
  }
}
#endif
