#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

extension UIButton {
  /// A button that follows the user's text size, and is large enough for a finger.
  static func make(symbol: String? = nil, action: @escaping @MainActor () -> Void) -> UIButton {
    let button = UIButton(type: .system)
    button.titleLabel?.font = .preferredFont(forTextStyle: .body)
    button.titleLabel?.adjustsFontForContentSizeCategory = true
    button.setImage(symbol.flatMap { UIImage(systemName: $0) }, for: .normal)
    button.addAction(UIAction { _ in action() }, for: .primaryActionTriggered)
    // A stack hides a view by adding a constraint, so these have a lower priority and do not conflict with it.
    for anchor in [button.widthAnchor, button.heightAnchor] {
      let size: NSLayoutConstraint = anchor.constraint(greaterThanOrEqualToConstant: 44)
      size.priority = UILayoutPriority(999)
      size.isActive = true
    }
    return button
  }
}
#endif
