#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension UIView {
  /// Draws the view as one row of a group, with its own background and separator. With nil nothing is drawn.
  func drawAsRow(with trim: RowTrim?) {
    let isInset = trim?.look?.isInset == true
    var corners: CACornerMask = []
    if trim?.isFirst != false { corners.formUnion([.layerMinXMinYCorner, .layerMaxXMinYCorner]) }
    if trim?.isLast != false { corners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
    backgroundColor = isInset ? .secondarySystemGroupedBackground : nil
    clipsToBounds = isInset
    layer.cornerRadius = isInset ? 10 : 0
    layer.maskedCorners = corners

    let separator = subviews.lazy.compactMap { $0 as? SeparatorView }.first ?? SeparatorView(frame: bounds)
    separator.trim = trim
    guard separator.superview == nil else { return }
    separator.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    separator.isUserInteractionEnabled = false
    addSubview(separator)
  }
}

/// Draws the separator. It covers the whole row and uses no constraints, so that it does not affect the row's size.
private final class SeparatorView: UIView {
  var trim: RowTrim? { didSet { setNeedsLayout() } }
  private let line: UIView = UIView()

  override func layoutSubviews() {
    super.layoutSubviews()
    if line.superview == nil { addSubview(line) }
    var drawn = trim
    if drawn?.look != nil && drawn?.separator == nil && drawn?.isLast == false {
      drawn?.separator = .inset(leading: 16)
    }
    let frame = drawn?.separatorFrame(
      in: ListSize(bounds.size), thickness: Double(1 / max(1, traitCollection.displayScale)))
    (line.backgroundColor, line.isHidden, line.frame) = (
      .separator, frame == nil, frame.map { CGRect($0) } ?? .zero
    )
  }
}
#endif
