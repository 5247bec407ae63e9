#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import ListwrightForms
import UIKit

/// One of the buttons that a swipe reveals. The engine takes its taps.
final class SwipeButtonCell: StackedView, ListCell {
  private let picture: UIImageView = UIImageView(image: nil)
  private let label: UILabel = .make(.subheadline, color: .white)

  override func build() {
    (label.textAlignment, label.numberOfLines) = (.center, 1)
    (picture.contentMode, picture.tintColor) = (.scaleAspectFit, .white)
    let content = UIStackView(arrangedSubviews: [picture, label])
    content.axis = .vertical
    // In a row of one view, that view keeps its own height and is centred.
    (stack.axis, stack.alignment) = (.horizontal, .center)
    stack.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 2, leading: 12, bottom: 2, trailing: 12)
    stack.addArrangedSubview(content)
    (clipsToBounds, isAccessibilityElement) = (true, true)
  }

  func configure(with button: SwipeButton) {
    (label.text, accessibilityLabel) = (button.title, button.title)
    picture.image = button.image?.uiImage
    picture.isHidden = picture.image == nil
    backgroundColor = button.color?.uiColor ?? .systemGray
    stack.alpha = button.isEnabled ? 1 : 0.4
    accessibilityTraits = button.isEnabled ? .button : [.button, .notEnabled]
  }
}
#endif
