#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

/// Does for an app's own collection view cell what a wrapper does for any other view: it reports layouts, and keeps
/// the cell's measured size to what UIKit accepts.
@MainActor
final class NativeCellSupport {
  /// It always has its superview's size, so UIKit lays it out when that changes.
  private final class SizeWatcher: UIView {
    var onLayout: () -> Void = {}

    override func layoutSubviews() {
      super.layoutSubviews()
      onLayout()
    }
  }

  private weak var cell: UICollectionViewCell?
  private var constraints: [NSLayoutConstraint] = []
  private var applied: SizeLimits?

  init(_ cell: UICollectionViewCell, onLayout: @escaping () -> Void) {
    self.cell = cell
    let watcher = SizeWatcher(frame: cell.bounds)
    (watcher.isHidden, watcher.autoresizingMask) = (true, [.flexibleWidth, .flexibleHeight])
    watcher.onLayout = onLayout
    cell.insertSubview(watcher, at: 0)
  }

  /// A cell that does not use Auto Layout is left alone, since a constraint would change how it is measured.
  func apply(_ limits: SizeLimits) {
    guard limits != applied, let cell, cell.contentConfiguration == nil, cell.contentView.usesAutoLayout
    else {
      return
    }
    applied = limits
    for constraint in constraints { constraint.isActive = false }
    let content = cell.contentView
    constraints = [(content.widthAnchor, limits.most.width), (content.heightAnchor, limits.most.height)]
      .flatMap {
        [$0.constraint(greaterThanOrEqualToConstant: limits.least)]
          + ($1.isFinite ? [$0.constraint(lessThanOrEqualToConstant: $1)] : [])
      }
    for constraint in constraints { constraint.priority = UILayoutPriority(999) }
    NSLayoutConstraint.activate(constraints)
  }
}
#endif
