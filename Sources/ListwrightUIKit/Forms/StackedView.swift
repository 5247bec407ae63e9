#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

/// A view whose content is one stack inside margins. The stock cells are made of it.
class StackedView: UIView {
  let stack: UIStackView = UIStackView()

  override init(frame: CGRect) {
    super.init(frame: frame)
    stack.axis = .vertical
    stack.spacing = 4
    stack.isLayoutMarginsRelativeArrangement = true
    stack.insetsLayoutMarginsFromSafeArea = false
    stack.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 6, leading: 16, bottom: 6, trailing: 16)
    stack.translatesAutoresizingMaskIntoConstraints = false
    addSubview(stack)
    // These constraints have a lower priority, so that they break quietly while the view is too small for its
    // content.
    let far: [NSLayoutConstraint] = [
      stack.bottomAnchor.constraint(equalTo: bottomAnchor),
      stack.trailingAnchor.constraint(equalTo: trailingAnchor),
    ]
    for constraint in far { constraint.priority = UILayoutPriority(999) }
    NSLayoutConstraint.activate(far)
    NSLayoutConstraint.activate([
      stack.topAnchor.constraint(equalTo: topAnchor), stack.leadingAnchor.constraint(equalTo: leadingAnchor),
    ])
    build()
  }

  required init?(coder: NSCoder) { nil }

  /// Fills the stack. It is called once.
  func build() {}
}

extension UILabel {
  /// A label that wraps, and follows the user's text size.
  static func make(_ style: UIFont.TextStyle, color: UIColor = .label) -> UILabel {
    let label = UILabel()
    label.font = .preferredFont(forTextStyle: style)
    label.adjustsFontForContentSizeCategory = true
    label.textColor = color
    label.numberOfLines = 0
    return label
  }

  /// Shows text, or with nil takes no room in a stack.
  func show(_ newText: String?) {
    text = newText
    setShown(newText != nil)
  }
}

extension UIView {
  /// Shows or hides a view in a stack, which lays itself out again at every write of `isHidden`.
  func setShown(_ isShown: Bool) {
    if isHidden == isShown { isHidden = !isShown }
  }
}
#endif
