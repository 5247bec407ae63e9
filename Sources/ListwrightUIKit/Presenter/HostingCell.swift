#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// A view that UIKit can dequeue, and that wraps a cell that UIKit cannot make itself.
@MainActor
protocol CellWrapper: UICollectionReusableView {
  var hosted: UIView? { get set }
  var onLayout: (() -> Void)? { get set }
  var limits: SizeLimits { get set }
}

extension CellWrapper {
  func replace(_ old: UIView?, in parent: UIView) {
    old?.removeFromSuperview()
    guard let hosted else { return }
    hosted.translatesAutoresizingMaskIntoConstraints = true
    hosted.frame = bounds
    parent.addSubview(hosted)
    setNeedsLayout()
  }

  func hostedSize(_ target: CGSize, width: UILayoutPriority, height: UILayoutPriority) -> CGSize {
    let size: CGSize? = hosted?.neededSize(
      width: width == .required ? target.width : nil, height: height == .required ? target.height : nil,
      widthLimit: min(limits.most.width, superview?.bounds.width ?? .infinity))
    return size.flatMap(limits.clamping) ?? bounds.size
  }
}

/// Holds an item's cell that is a plain view.
final class HostingCell: UICollectionViewCell, CellWrapper {
  var hosted: UIView? { didSet { replace(oldValue, in: contentView) } }
  var onLayout: (() -> Void)?
  var limits: SizeLimits = SizeLimits()

  override func layoutSubviews() {
    super.layoutSubviews()
    onLayout?()
    hosted?.frame = bounds
  }

  override func prepareForReuse() {
    super.prepareForReuse()
    (hosted as? any ListCell)?.prepareForReuse()
  }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    hostedSize(targetSize, width: horizontalFittingPriority, height: verticalFittingPriority)
  }
}
#endif
