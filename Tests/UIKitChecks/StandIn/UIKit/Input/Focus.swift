@MainActor
open class UIFocusUpdateContext: NSObject {
  public internal(set) weak var nextFocusedView: UIView?
}

@MainActor open class UIFocusAnimationCoordinator: NSObject {}

extension UIView {
  /// Does what Tab does when it reaches the view, and returns whether the view took the focus.
  func takeFocus() -> Bool {
    guard canBecomeFocused else { return false }
    let context = UIFocusUpdateContext()
    context.nextFocusedView = self
    for view in lineage { view.didUpdateFocus(in: context, with: UIFocusAnimationCoordinator()) }
    return true
  }
}
