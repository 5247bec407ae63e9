#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Forwards the pan across the list, the long press that lifts an item, the pinch, and the pointer's context menu.
@MainActor
final class ListGestures: NSObject, UIGestureRecognizerDelegate, UIContextMenuInteractionDelegate {
  private weak var list: ListScrollView?
  private let crossPan: UIPanGestureRecognizer = UIPanGestureRecognizer(target: nil, action: nil)
  private let longPress: UILongPressGestureRecognizer = UILongPressGestureRecognizer(target: nil, action: nil)
  private let pinch: UIPinchGestureRecognizer = UIPinchGestureRecognizer(target: nil, action: nil)
  /// A recognizer does not keep its targets alive.
  private var targets: [ActionTarget] = []
  private var pannedDistance: Double = 0

  init(_ list: ListScrollView) {
    self.list = list
    super.init()
    crossPan.allowedScrollTypesMask = .continuous
    listen(to: crossPan) { [weak self] in self?.pan(in: $0) }
    listen(to: longPress) { [weak self] in self?.drag(in: $0) }
    listen(to: pinch) { [weak self] in self?.zoom(in: $0) }
    // A drag can end without moving the content, and the engine must still hear that it has ended.
    listen(to: list.panGestureRecognizer) { $0.setNeedsLayout() }
    for recognizer in [crossPan, longPress, pinch] {
      recognizer.delegate = self
      list.addGestureRecognizer(recognizer)
    }
    list.addInteraction(UIContextMenuInteraction(delegate: self))
  }

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    shouldBegin(gestureRecognizer) ?? false
  }

  /// Whether a recognizer may begin, or nil to leave that to the scroll view.
  func shouldBegin(_ recognizer: UIGestureRecognizer) -> Bool? {
    guard let list else { return nil }
    if recognizer === longPress { return list.engine.input.canDrag(at: point(of: longPress, in: list)) }
    if recognizer === pinch { return list.engine.input.canZoom(at: point(of: pinch, in: list)) }
    if recognizer === crossPan { return isClaimedByEngine(crossPan, in: list) }
    return recognizer === list.panGestureRecognizer && isClaimedByEngine(list.panGestureRecognizer, in: list)
      ? false : nil
  }

  /// Offers a row's actions to a pointer only. A finger reaches them by swiping, and its long press reorders.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
  ) -> UIContextMenuConfiguration? {
    guard interaction.menuAppearance == .compact, let list,
      let view = list.engine.input.view(at: list.viewportPoint(location))
    else { return nil }
    return RowAction.contextMenu(of: list.engine.input.menus.entries(for: view))
  }

  private func listen(to recognizer: UIGestureRecognizer, action: @escaping (ListScrollView) -> Void) {
    let target = ActionTarget { [weak self] _ in self?.list.map(action) }
    targets.append(target)
    recognizer.addTarget(target, action: ActionTarget.selector)
  }

  private func point(of recognizer: UIGestureRecognizer, in list: ListScrollView) -> ListPoint {
    list.viewportPoint(recognizer.location(in: list))
  }

  private func isClaimedByEngine(_ pan: UIPanGestureRecognizer, in list: ListScrollView) -> Bool {
    list.engine.input.claimsPan(
      at: point(of: pan, in: list), movement: ListPoint(pan.velocity(in: list)), axis: list.axis,
      allowsSwipe: true)
  }

  private func pan(in list: ListScrollView) {
    func across(_ point: CGPoint) -> Double { list.axis.across(ListPoint(point)) }
    let input: any ListInput = list.engine.input
    let distance = across(crossPan.translation(in: list))
    switch crossPan.state {
    case .began: _ = input.beginPan(at: point(of: crossPan, in: list), allowsSwipe: true)
    case .changed: input.movePan(by: distance - pannedDistance)
    case .ended: input.endPan(velocity: across(crossPan.velocity(in: list)))
    default: input.endPan(velocity: 0)
    }
    pannedDistance = distance
  }

  private func zoom(in list: ListScrollView) {
    switch pinch.state {
    case .began: _ = list.engine.input.beginZoom(at: point(of: pinch, in: list))
    case .changed: list.engine.input.moveZoom(toScale: Double(pinch.scale))
    default: list.engine.input.endZoom()
    }
  }

  private func drag(in list: ListScrollView) {
    let input: any ListInput = list.engine.input
    switch longPress.state {
    case .began: _ = input.beginDrag(at: point(of: longPress, in: list))
    case .changed: input.moveDrag(to: point(of: longPress, in: list))
    default: input.endDrag(isCancelled: longPress.state != .ended)
    }
  }
}
#endif
