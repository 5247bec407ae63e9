#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

extension UIView {
  /// Draws the view as one row of a group. The only row of a group that is not inset has nothing drawn.
  func drawAsGroupRow(isInset: Bool, isFirst: Bool, isLast: Bool) {
    var corners: CACornerMask = []
    if isFirst { corners.formUnion([.layerMinXMinYCorner, .layerMaxXMinYCorner]) }
    if isLast { corners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
    backgroundColor = isInset ? .secondarySystemGroupedBackground : nil
    clipsToBounds = isInset
    layer.cornerRadius = isInset ? 10 : 0
    layer.maskedCorners = corners

    let separator: UIView = subviews.first { $0 is SeparatorView } ?? SeparatorView(frame: bounds)
    separator.isHidden = isFirst
    guard separator.superview == nil else { return }
    separator.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    separator.isUserInteractionEnabled = false
    addSubview(separator)
  }
}

/// Draws the separator. It covers the whole row and uses no constraints, so that it does not affect the row's size.
private final class SeparatorView: UIView {
  private let line: UIView = UIView()

  override func layoutSubviews() {
    super.layoutSubviews()
    if line.superview == nil { addSubview(line) }
    line.backgroundColor = .separator
    line.frame = CGRect(
      x: effectiveUserInterfaceLayoutDirection == .leftToRight ? 16 : 0, y: 0,
      width: max(0, bounds.width - 16),
      height: 1 / max(1, traitCollection.displayScale))
  }
}
#endif
