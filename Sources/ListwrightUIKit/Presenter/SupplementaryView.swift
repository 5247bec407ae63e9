#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Holds a header, a footer, a badge or the placeholder. Its cell can be replaced without a reload.
class SupplementaryView: UICollectionReusableView, CellWrapper {
  var hosted: UIView? { didSet { replace(oldValue, in: self) } }
  var onLayout: (() -> Void)?
  var onTap: (() -> Void)?
  var limits: SizeLimits = SizeLimits()
  /// Whether the layout asks the view for its size.
  var isMeasured: Bool = false
  /// The section that the view belongs to. It is nil for the placeholder.
  var section: PresentedSection?
  weak var slot: CellSlot?
  var isDisplayed: Bool = false
  /// Whether the cell keeps out from under the bars, as a placeholder does.
  var keepsToSafeArea: Bool = false

  override func layoutSubviews() {
    super.layoutSubviews()
    onLayout?()
    hosted?.frame = keepsToSafeArea ? bounds.inset(by: safeAreaInsets) : bounds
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

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesEnded(touches, with: event)
    if touches.contains(where: { bounds.contains($0.location(in: self)) }) { onTap?() }
  }
}

/// Holds a section's background. UIKit never asks the data source to fill a decoration, so this view asks the
/// presenter.
final class BackgroundView: SupplementaryView {
  private var place: (kind: String, path: IndexPath)?

  /// The cell is about to be reset, and the presenter does not otherwise hear that the view has been reused.
  override func prepareForReuse() {
    slot?.clear()
    super.prepareForReuse()
  }

  override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
    super.apply(layoutAttributes)
    place = layoutAttributes.representedElementKind.map { ($0, layoutAttributes.indexPath) }
    refresh()
  }

  override func didMoveToSuperview() {
    super.didMoveToSuperview()
    refresh()
  }

  func refresh() {
    guard let (kind, path) = place else { return }
    let bridge = (superview as? UICollectionView)?.dataSource as? PresenterBridge
    bridge?.presenter?.fill(self, kind: kind, at: path)
  }
}
#endif
