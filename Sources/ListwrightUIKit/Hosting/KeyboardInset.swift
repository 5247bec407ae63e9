#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Keeps a scroll view's bottom inset as deep as the keyboard covers it, on top of the app's own inset.
@MainActor
final class KeyboardInset {
  /// A keyboard that falls short of an edge by no more than this many points counts as reaching it.
  private static var edgeTolerance: CGFloat { 1 }

  var isEnabled: Bool = true
  /// How far up from the view's bottom edge something is covered that UIKit's safe area may not know of.
  var coveredBottom: CGFloat = 0
  /// Called when the inset has come to rest after the keyboard rose from hiding.
  var onRisen: () -> Void = {}

  private weak var scrollView: UIScrollView?
  private var targets: [ActionTarget] = []
  /// The keyboard's frame in the screen's coordinates, which is empty while it is hidden. It is nil until UIKit has
  /// announced one.
  private var keyboardFrame: CGRect?
  /// When the keyboard's own animation ends.
  private var arrivalTime: Double = 0
  private var isRising: Bool = false
  /// The view whose keyboard guide has been asked for. A new guide has no frame until that view's next layout.
  private weak var guideOwner: UIView?
  private var awaitsGuide: Bool = false
  private var content: MovingInset = MovingInset()
  private var indicator: MovingInset = MovingInset()

  init(_ scrollView: UIScrollView) {
    self.scrollView = scrollView
    observe(UIResponder.keyboardWillChangeFrameNotification, isHiding: false)
    // A hidden keyboard's frame lies just off the screen, which is on it once the screen has turned.
    observe(UIResponder.keyboardWillHideNotification, isHiding: true)
  }

  var needsFrame: Bool { content.isMoving || awaitsGuide }

  /// Called at each layout, since the app may move the view out of the keyboard's way.
  func update(at time: Double) {
    awaitsGuide = false
    guard let view = scrollView, view.window != nil else { return }
    let depth = Double(
      max(isEnabled ? coveredDepth(of: view) : 0, (coveredBottom - view.automaticBottomInset).rounded()))
    guard depth != 0 || content.depth != 0 || content.isMoving else { return }
    isRising = depth > 0 && (isRising || content.target == 0)
    content.aim(at: depth, now: time, deadline: arrivalTime)
    indicator.aim(at: depth, now: time, deadline: arrivalTime)
    let inset = CGFloat(content.step(from: view.contentInset.bottom, at: time))
    if inset != view.contentInset.bottom { view.contentInset.bottom = inset }
    let margin = CGFloat(indicator.step(from: view.verticalScrollIndicatorInsets.bottom, at: time))
    if margin != view.verticalScrollIndicatorInsets.bottom {
      view.verticalScrollIndicatorInsets.bottom = margin
    }
    guard isRising, !content.isMoving else { return }
    isRising = false
    onRisen()
  }

  private func observe(_ name: Notification.Name, isHiding: Bool) {
    let target = ActionTarget { [weak self] sender in
      let info = (sender as? Notification)?.userInfo
      let duration = info?[UIResponder.keyboardAnimationDurationUserInfoKey] as? Double ?? 0
      self?.keyboardFrame =
        isHiding ? .zero : info?[UIResponder.keyboardFrameEndUserInfoKey] as? CGRect ?? .zero
      self?.arrivalTime = CACurrentMediaTime() + (UIAccessibility.isReduceMotionEnabled ? 0 : duration)
      self?.scrollView?.setNeedsLayout()
    }
    targets.append(target)
    NotificationCenter.default.addObserver(target, selector: ActionTarget.selector, name: name, object: nil)
  }

  private func coveredDepth(of view: UIScrollView) -> CGFloat {
    guard let covered = keyboardFrame(in: view), !covered.isEmpty else { return 0 }
    // A floating keyboard covers too little of the bottom edge to scroll clear of.
    let isDocked =
      covered.maxY >= view.bounds.maxY - Self.edgeTolerance
      && covered.width >= view.bounds.width - Self.edgeTolerance
    return isDocked ? max(0, view.bounds.maxY - covered.minY - view.automaticBottomInset).rounded() : 0
  }

  private func keyboardFrame(in view: UIScrollView) -> CGRect? {
    if let keyboardFrame {
      return view.window.map { view.convert(keyboardFrame, from: $0.screen.coordinateSpace) }
    }
    // The keyboard may have been up before the list was made. A scroll view's own guide would move with its content.
    guard let parent = view.superview else { return nil }
    let guide = parent.keyboardLayoutGuide.layoutFrame
    (awaitsGuide, guideOwner) = (parent !== guideOwner, parent)
    // With no keyboard the guide is the bottom safe area, which a list may have been told to ignore.
    return guide.height > parent.safeAreaInsets.bottom + Self.edgeTolerance
      ? view.convert(guide, from: parent) : nil
  }
}

extension UIScrollView {
  /// What UIKit adds to the bottom inset for the safe area, which is nothing if the app has turned that off.
  fileprivate var automaticBottomInset: CGFloat { adjustedContentInset.bottom - contentInset.bottom }
}
#endif
