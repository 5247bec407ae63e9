#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightTables
import UIKit

/// Holds one cell of a table's line, and clips it to the part of its column that shows.
///
/// To assistive technologies it is a group that has the column's name.
class ColumnFrame: UIView, ColumnView {
  private let content: UIView

  init(around content: UIView) {
    self.content = content
    super.init(frame: .zero)
    (isHidden, clipsToBounds, accessibilityContainerType) = (true, true, .semanticGroup)
    (content.translatesAutoresizingMaskIntoConstraints, content.autoresizingMask) = (true, [])
    addSubview(content)
  }

  required init?(coder: NSCoder) { nil }

  var holdsFocus: Bool {
    content.firstResponderWithin != nil || (superview as? TableLineView)?.assistiveFocus.map(holds) == true
  }

  var naturalWidth: Double {
    Double(content.neededSize(width: nil, height: nil, widthLimit: .infinity).width)
  }

  func height(forWidth width: Double, estimate: Double) -> Double {
    Double(content.neededSize(width: CGFloat(width), height: nil, widthLimit: CGFloat(width)).height)
  }

  func didConfigure(with value: Any) { content.contentDidChange() }
  func describe(column title: String, index: Int) { accessibilityLabel = title }

  func setSelected(_ isSelected: Bool) {
    if isSelected { accessibilityTraits.insert(.selected) } else { accessibilityTraits.remove(.selected) }
  }

  func setShowing(_ isShowing: Bool) { setShown(isShowing) }

  /// Lays the cell out in `whole`, and lets only `visible` be seen and touched. Both are in the line's coordinates.
  func place(in whole: CGRect, showing visible: CGRect, isMirrored: Bool) {
    frame = visible
    // The cell may have a transform of its own, under which its frame means nothing.
    if content.bounds.size != whole.size { content.bounds.size = whole.size }
    content.center = CGPoint(x: whole.midX - visible.minX, y: whole.midY - visible.minY)
  }
}

extension UIView {
  /// Sets the direction of this view alone, since UIKit does not pass a forced one down.
  func forceDirection(isMirrored: Bool) {
    let direction: UISemanticContentAttribute = isMirrored ? .forceRightToLeft : .forceLeftToRight
    if semanticContentAttribute != direction { semanticContentAttribute = direction }
  }
}
#endif
