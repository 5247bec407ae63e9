#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Draws the rubber band, or the line at which a drop would land.
final class OverlayCell: UIView, ListCell {
  func configure(with overlay: ListOverlay) {
    backgroundColor = overlay == .rubberBand ? UIColor.tintColor.withAlphaComponent(0.2) : .tintColor
  }
}
#endif
