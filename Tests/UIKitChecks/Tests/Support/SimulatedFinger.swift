#if !os(Linux)
import Testing
import UIKit

@testable import ListwrightUIKit

// UIKit lets no test make a touch, a press or a gesture. On a simulator these give the engine what the list would
// forward, and the gallery's UI tests cover the forwarding.
extension Stage {
  @discardableResult
  func press(_ x: CGFloat, _ y: CGFloat, type: UITouch.TouchType = .direct) -> (UIKeyModifierFlags) -> Void {
    let (input, point) = (window.all(ListScrollView.self).first?.engine.input, ListPoint(x: x, y: y))
    input?.press(at: point)
    return { input?.release(at: point, modifiers: KeyModifiers($0).union(type == .direct ? .touch : [])) }
  }
}

extension ListFixture {
  func type(_ code: UIKeyboardHIDUsage, _ modifiers: UIKeyModifierFlags = []) async {
    if let key = ListKey(code), let list = stage.firstResponder as? ListScrollView {
      _ = list.engine.input.handle(Keystroke(key, modifiers: KeyModifiers(modifiers)), entersList: true)
    }
    await settle()
  }

  func pan(from start: CGPoint, by distance: CGPoint) async {
    let input = view.engine.input
    if input.beginPan(at: ListPoint(start), allowsSwipe: true) {
      input.movePan(by: distance.x)
      input.endPan(velocity: 0)
    }
    await settle()
  }

  func drag(from start: CGFloat, to end: CGFloat, ending: UIGestureRecognizer.State = .ended) async -> Bool {
    let input = view.engine.input
    guard input.beginDrag(at: ListPoint(x: 100, y: start)) else { return false }
    await stage.step()
    input.moveDrag(to: ListPoint(x: 100, y: end))
    await settle()
    input.endDrag(isCancelled: ending != .ended)
    await settle()
    return true
  }
}
#endif
