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
    if let key = Keystroke.Key(code), let list = stage.firstResponder as? ListScrollView {
      _ = list.engine.input.handle(Keystroke(key, modifiers: KeyModifiers(modifiers)), entersList: true)
    }
    await settle()
  }

  func pan(from start: CGPoint, by distance: CGPoint) async {
    let pan = view.engine.input.begin(
      GestureStart(.drag(ListPoint(distance)), at: ListPoint(start), by: .finger))
    pan?.move(to: ListPoint(start).moved(by: ListPoint(distance)))
    pan?.end(isCancelled: false)
    await settle()
  }

  func drag(from start: CGFloat, to end: CGFloat, ending: UIGestureRecognizer.State = .ended) async -> Bool {
    let lift = GestureStart(.longPress, at: ListPoint(x: 100, y: start), by: .finger)
    guard let drag = view.engine.input.begin(lift) else { return false }
    await stage.step()
    drag.move(to: ListPoint(x: 100, y: end))
    await settle()
    drag.end(isCancelled: ending != .ended)
    await settle()
    return true
  }
}
#endif
