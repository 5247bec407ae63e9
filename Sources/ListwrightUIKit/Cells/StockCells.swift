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

/// Draws the rubber band, the line at which a drop would land, or a note beside a row.
final class OverlayCell: UIView, ListCell {
  private let label: UILabel = .make(.footnote)

  private static var padding: CGFloat { 8 }

  func configure(with overlay: ListOverlay) {
    guard case .note(let text) = overlay else {
      label.removeFromSuperview()
      backgroundColor = overlay == .rubberBand ? UIColor.tintColor.withAlphaComponent(0.2) : .tintColor
      return
    }
    (label.text, label.textColor, label.numberOfLines) = (text, .white, 0)
    backgroundColor = UIColor(red: 0.75, green: 0.11, blue: 0.16, alpha: 1)
    addSubview(label)
    setNeedsLayout()
    UIAccessibility.post(notification: .announcement, argument: text)
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    let text = label.sizeThatFits(CGSize(width: size.width - 2 * Self.padding, height: size.height))
    return CGSize(
      width: text.width.rounded(.up) + 2 * Self.padding, height: text.height.rounded(.up) + Self.padding)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    if label.superview != nil { label.frame = bounds.insetBy(dx: Self.padding, dy: Self.padding / 2) }
  }
}
#endif
