#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

extension UIView {
  /// The size that the view needs: by Auto Layout if it uses that, and otherwise by `sizeThatFits`. A collection
  /// view cell that has its own `preferredLayoutAttributesFitting` then has the last word.
  ///
  /// A width or a height that is given is exact. One that is nil is measured, a width up to `widthLimit`.
  func neededSize(width: CGFloat?, height: CGFloat?, widthLimit: CGFloat) -> CGSize {
    var size: CGSize =
      usesAutoLayout
      ? systemLayoutSizeFitting(
        CGSize(width: width ?? 0, height: height ?? 0),
        withHorizontalFittingPriority: width == nil ? .fittingSizeLevel : .required,
        verticalFittingPriority: height == nil ? .fittingSizeLevel : .required)
      : sizeThatFits(
        CGSize(width: width ?? .greatestFiniteMagnitude, height: height ?? .greatestFiniteMagnitude))
    if let view = self as? UICollectionReusableView, view.overridesPreferredAttributes {
      let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: 0, section: 0))
      attributes.size = CGSize(width: width ?? size.width, height: height ?? size.height)
      size = view.preferredLayoutAttributesFitting(attributes).size
    }
    // Text that is too wide for one line wraps.
    if width == nil && size.width > widthLimit {
      return neededSize(width: widthLimit, height: height, widthLimit: widthLimit)
    }
    return CGSize(width: width ?? size.width, height: height ?? size.height)
  }

  var usesAutoLayout: Bool {
    if let cell = self as? UICollectionViewCell,
      cell.contentConfiguration != nil || cell.contentView.usesAutoLayout
    {
      return true
    }
    // The constraints that UIKit makes from a frame are of a private subclass.
    return intrinsicContentSize.height != UIView.noIntrinsicMetric
      || subviews.contains { !$0.translatesAutoresizingMaskIntoConstraints }
      || constraints.contains { type(of: $0) == NSLayoutConstraint.self }
  }
}
#endif
