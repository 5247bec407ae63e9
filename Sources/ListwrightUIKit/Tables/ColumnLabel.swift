#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightTables
import UIKit

/// A column's frame around one line or paragraph of text. It is one element to assistive technologies.
class ColumnLabel: ColumnFrame {
  let label: UILabel
  var alignment: ColumnAlignment = .leading

  /// - Parameter content: The label, or a view that holds it.
  init(_ label: UILabel, in content: UIView) {
    self.label = label
    super.init(around: content)
    (isAccessibilityElement, accessibilityContainerType) = (true, .none)
  }

  required init?(coder: NSCoder) { nil }

  override func height(forWidth width: Double, estimate: Double) -> Double {
    let text = label.sizeThatFits(CGSize(width: CGFloat(width), height: .greatestFiniteMagnitude))
    return Double(text.height).rounded(.up) + ColumnStrip.padding * 1.5
  }

  override func place(in whole: CGRect, showing visible: CGRect, isMirrored: Bool) {
    super.place(in: whole, showing: visible, isMirrored: isMirrored)
    let side: NSTextAlignment =
      alignment == .center ? .center : (alignment == .leading) == isMirrored ? .right : .left
    if label.textAlignment != side { label.textAlignment = side }
  }
}
#endif
