#if canImport(UIKit)
import Listwright
import UIKit

// `ListScrollView` and `CollectionViewPresenter` both do these things to the view of a cell.
extension UIView {
  /// Sets `isSelected` and `isHighlighted` as a collection view would, and tells assistive technologies of the
  /// selection.
  func adopt(_ state: CellState) {
    if let cell = self as? UICollectionViewCell {
      if cell.isSelected != state.isSelected { cell.isSelected = state.isSelected }
      if cell.isHighlighted != state.isHighlighted { cell.isHighlighted = state.isHighlighted }
    }
    setTrait(.selected, state.isSelected)
  }

  func setTrait(_ trait: UIAccessibilityTraits, _ isOn: Bool) {
    if accessibilityTraits.contains(trait) != isOn { accessibilityTraits.formSymmetricDifference(trait) }
  }

  func focusFirstField() {
    firstView { $0.canBecomeFirstResponder }?.becomeFirstResponder()
  }

  /// This view or the first beneath it, depth first, that passes a test.
  func firstView(where test: (UIView) -> Bool) -> UIView? {
    if test(self) { return self }
    for subview in subviews {
      if let found = subview.firstView(where: test) { return found }
    }
    return nil
  }
}
#endif
