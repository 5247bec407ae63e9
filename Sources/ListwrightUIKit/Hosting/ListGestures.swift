#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Forwards the gestures that UIKit recognises, and lets each begin only where the engine has a use for it.
@MainActor
final class ListGestures: NSObject, UIGestureRecognizerDelegate {
  private weak var list: ListScrollView?
  private let crossPan: UIPanGestureRecognizer = UIPanGestureRecognizer(target: nil, action: nil)
  private let longPress: UILongPressGestureRecognizer = UILongPressGestureRecognizer(target: nil, action: nil)
  private let pinch: UIPinchGestureRecognizer = UIPinchGestureRecognizer(target: nil, action: nil)
  /// A touch on a drag handle or a check mark, which counts from the moment that it lands.
  private let grab: UILongPressGestureRecognizer = UILongPressGestureRecognizer(target: nil, action: nil)
  /// A pointer's drag, which draws a rubber band.
  private let band: UIPanGestureRecognizer = UIPanGestureRecognizer(target: nil, action: nil)
  private let hover: UIHoverGestureRecognizer = UIHoverGestureRecognizer(target: nil, action: nil)
  private let feedback: UISelectionFeedbackGenerator = UISelectionFeedbackGenerator()
  /// A recognizer does not keep its targets alive.
  private var targets: [ActionTarget] = []
  private var pannedDistance: Double = 0
  /// Whether the engine has begun a run or a rubber band.
  private var isSelecting: Bool = false

  init(_ list: ListScrollView) {
    self.list = list
    super.init()
    crossPan.allowedScrollTypesMask = .continuous
    grab.minimumPressDuration = 0
    band.allowedTouchTypes = [NSNumber(value: UITouch.TouchType.indirectPointer.rawValue)]
    list.panGestureRecognizer.require(toFail: band)
    listen(to: crossPan) { $0.pan(in: $1) }
    listen(to: longPress) { $0.drag(with: $0.longPress, in: $1) }
    listen(to: pinch) { $0.zoom(in: $1) }
    listen(to: grab) { $0.grabControl(in: $1) }
    listen(to: band) { $0.drawBand(in: $1) }
    listen(to: hover) { gestures, list in
      let isOver = gestures.hover.state == .began || gestures.hover.state == .changed
      list.engine.input.hover(at: isOver ? list.point(of: gestures.hover) : nil)
    }
    // A drag can end without moving the content, and the engine must still hear that it has ended.
    listen(to: list.panGestureRecognizer) { $1.setNeedsLayout() }
    for recognizer in [crossPan, longPress, pinch, grab, band] {
      recognizer.delegate = self
      list.addGestureRecognizer(recognizer)
    }
    list.addGestureRecognizer(hover)
  }

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    shouldBegin(gestureRecognizer) ?? false
  }

  /// Whether a recognizer may begin, or nil to leave that to the scroll view.
  func shouldBegin(_ recognizer: UIGestureRecognizer) -> Bool? {
    guard let list else { return nil }
    let (input, point) = (list.engine.input, list.point(of: recognizer))
    switch recognizer {
    case longPress: return input.canDrag(at: point) && !SystemDrag.begins(at: point, in: input)
    case pinch: return input.canZoom(at: point)
    case crossPan: return isClaimedByEngine(crossPan, in: list)
    case grab:
      return !list.isDecelerating
        && (input.hasHandle(at: point) || input.selectionDrag.canBeginRun(at: point))
    case band:
      let start = startPoint(of: band, in: list)
      return input.selectionMode == .multiple && !input.canDrag(at: start)
        && !input.dragOut.canBegin(at: start)
        && !isClaimedByEngine(band, in: list)
    case list.panGestureRecognizer:
      return isClaimedByEngine(list.panGestureRecognizer, in: list) ? false : nil
    default: return nil
    }
  }

  private func listen(
    to recognizer: UIGestureRecognizer, action: @escaping (ListGestures, ListScrollView) -> Void
  ) {
    let target = ActionTarget { [weak self] _ in
      if let self, let list { action(self, list) }
    }
    targets.append(target)
    recognizer.addTarget(target, action: ActionTarget.selector)
  }

  private func startPoint(of pan: UIPanGestureRecognizer, in list: ListScrollView) -> ListPoint {
    let (point, moved) = (list.point(of: pan), pan.translation(in: list))
    return ListPoint(x: point.x - moved.x, y: point.y - moved.y)
  }

  private func isClaimedByEngine(_ pan: UIPanGestureRecognizer, in list: ListScrollView) -> Bool {
    list.engine.input.claimsPan(
      at: list.point(of: pan), movement: ListPoint(pan.velocity(in: list)), axis: list.axis, allowsSwipe: true
    )
  }

  private func pan(in list: ListScrollView) {
    func across(_ point: CGPoint) -> Double { list.axis.across(ListPoint(point)) }
    let input = list.engine.input
    let distance = across(crossPan.translation(in: list))
    switch crossPan.state {
    case .began: _ = input.beginPan(at: list.point(of: crossPan), allowsSwipe: true)
    case .changed: input.movePan(by: distance - pannedDistance)
    case .ended: input.endPan(velocity: across(crossPan.velocity(in: list)))
    default: input.endPan(velocity: 0)
    }
    pannedDistance = distance
  }

  private func zoom(in list: ListScrollView) {
    switch pinch.state {
    case .began: _ = list.engine.input.beginZoom(at: list.point(of: pinch))
    case .changed: list.engine.input.moveZoom(toScale: Double(pinch.scale))
    default: list.engine.input.endZoom()
    }
  }

  private func drag(with press: UILongPressGestureRecognizer, in list: ListScrollView) {
    let input = list.engine.input
    switch press.state {
    case .began: if input.beginDrag(at: list.point(of: press)) { feedback.selectionChanged() }
    case .changed: input.moveDrag(to: list.point(of: press))
    default: input.endDrag(isCancelled: press.state != .ended)
    }
  }

  private func grabControl(in list: ListScrollView) {
    if grab.state == .began {
      isSelecting = list.engine.input.selectionDrag.beginRun(at: list.point(of: grab))
    }
    if isSelecting { select(with: grab, in: list) } else { drag(with: grab, in: list) }
  }

  private func drawBand(in list: ListScrollView) {
    // The engine begins no band until the pointer has left the item that it pressed.
    if !isSelecting && (band.state == .began || band.state == .changed) {
      isSelecting = list.engine.input.selectionDrag.beginBand(
        from: startPoint(of: band, in: list), to: list.point(of: band),
        modifiers: KeyModifiers(band.modifierFlags))
    }
    if isSelecting { select(with: band, in: list) }
  }

  private func select(with recognizer: UIGestureRecognizer, in list: ListScrollView) {
    let drag = list.engine.input.selectionDrag
    drag.move(to: list.point(of: recognizer))
    guard recognizer.state != .began && recognizer.state != .changed else { return }
    isSelecting = false
    drag.end(isCancelled: recognizer.state != .ended)
  }
}

extension ListScrollView {
  fileprivate func point(of recognizer: UIGestureRecognizer) -> ListPoint {
    viewportPoint(recognizer.location(in: self))
  }
}
#endif
