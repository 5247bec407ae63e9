#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// One of the buttons that a swipe reveals. The engine takes its taps.
final class SwipeButtonCell: StackedView, ListCell {
  private let label: UILabel = .make(.subheadline, color: .white)

  override func build() {
    label.textAlignment = .center
    label.numberOfLines = 1
    stack.addArrangedSubview(label)
    clipsToBounds = true
  }

  func configure(with button: SwipeButton) {
    label.text = button.title
    backgroundColor = button.color == .destructive ? .systemRed : .systemGray
  }
}
#endif
