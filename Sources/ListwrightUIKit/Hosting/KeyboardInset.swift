#if canImport(UIKit)
import UIKit

/// Keeps a scroll view's bottom inset as deep as the keyboard covers it, on top of the app's own inset.
@MainActor
final class KeyboardInset {
  /// A keyboard that falls short of an edge by no more than this many points counts as reaching it.
  private static var edgeTolerance: CGFloat { 1 }

  private weak var scrollView: UIScrollView?
  private var target: ActionTarget?
  /// The keyboard's frame, in the screen's coordinates.
  private var keyboardFrame: CGRect = .zero
  private var addedInset: CGFloat = 0

  init(_ scrollView: UIScrollView) {
    self.scrollView = scrollView
    let target = ActionTarget { [weak self] sender in
      let frame: Any? = (sender as? Notification)?.userInfo?[UIResponder.keyboardFrameEndUserInfoKey]
      self?.keyboardFrame = frame as? CGRect ?? .zero
      self?.scrollView?.setNeedsLayout()
    }
    self.target = target
    NotificationCenter.default.addObserver(
      target, selector: ActionTarget.selector, name: UIResponder.keyboardWillChangeFrameNotification,
      object: nil)
  }

  /// Called at each layout, since the app may move the view out of the keyboard's way.
  func update() {
    guard let view = scrollView, let window = view.window else { return }
    let covered: CGRect = view.convert(keyboardFrame, from: window.screen.coordinateSpace)
    // A floating keyboard covers too little of the bottom edge to scroll clear of.
    let isDocked: Bool =
      covered.maxY >= view.bounds.maxY - Self.edgeTolerance
      && covered.width >= view.bounds.width - Self.edgeTolerance
    let depth: CGFloat = isDocked ? view.bounds.maxY - covered.minY - view.safeAreaInsets.bottom : 0
    let inset: CGFloat = max(0, depth).rounded()
    guard inset != addedInset else { return }
    view.contentInset.bottom += inset - addedInset
    view.verticalScrollIndicatorInsets.bottom += inset - addedInset
    addedInset = inset
  }
}
#endif
