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
      width: width == .required ? target.width : nil,
      height: height == .required ? target.height : limits.statedHeight,
      widthLimit: min(limits.most.width, superview?.bounds.width ?? .infinity))
    return size.flatMap(limits.clamping) ?? bounds.size
  }
}

/// Holds an item's cell that is a plain view. It is a list cell, so that it can have UIKit's swipes and accessories.
final class HostingCell: UICollectionViewListCell, CellWrapper {
  var hosted: UIView? { didSet { replace(oldValue, in: contentView) } }
  var onLayout: (() -> Void)?
  var limits: SizeLimits = SizeLimits()

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundConfiguration = .clear()
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    super.layoutSubviews()
    onLayout?()
    hosted?.frame = contentView.bounds
  }

  override func prepareForReuse() {
    super.prepareForReuse()
    (hosted as? any ListCell)?.prepareForReuse()
  }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    // UIKit does not say how wide its accessories will be, so each is taken to be as wide as the engine's.
    let taken = min(targetSize.width, CGFloat(Double(accessories.count) * RowTrim.controlBreadth))
    let room = CGSize(width: targetSize.width - taken, height: targetSize.height)
    let size = hostedSize(room, width: horizontalFittingPriority, height: verticalFittingPriority)
    return CGSize(width: size.width + taken, height: size.height)
  }
}
#endif
