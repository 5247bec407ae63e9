#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

// Input as UIKit delivers it. Only the stand-in lets a test make touches, presses and gestures.
extension Stage {
  /// Puts a finger down at a point of the window, and returns the way to lift it.
  @discardableResult
  func press(_ x: CGFloat, _ y: CGFloat, type: UITouch.TouchType = .direct, tapCount: Int = 1) -> (
    UIKeyModifierFlags
  ) -> Void {
    let touch = UITouch()
    (touch.locationInWindow, touch.type, touch.tapCount) = (CGPoint(x: x, y: y), type, tapCount)
    let hit = window.hitTest(touch.locationInWindow, with: nil)
    hit?.touchesBegan([touch], with: UIEvent())
    return { modifiers in
      let event = UIEvent()
      event.modifierFlags = modifiers
      hit?.touchesEnded([touch], with: event)
    }
  }
}

extension ListFixture {
  func type(_ code: UIKeyboardHIDUsage, _ modifiers: UIKeyModifierFlags = []) async {
    Keyboard.press(UIKey(code, modifiers))
    await settle()
  }

  /// Pans from a point, and returns the recognizers that agreed to begin.
  @discardableResult
  func pan(from start: CGPoint, by distance: CGPoint) async -> [UIPanGestureRecognizer] {
    let pans = (view.gestureRecognizers ?? []).compactMap { $0 as? UIPanGestureRecognizer }.filter {
      $0.allowedTouchTypes.contains(0)
    }
    for pan in pans { (pan.locationInWindow, pan.translation, pan.velocity) = (start, .zero, distance) }
    let begun = pans.filter { $0.enter(.began) }
    for part in [0.5, 1] {
      for pan in begun {
        (pan.translation, pan.velocity) = (CGPoint(x: distance.x * part, y: distance.y * part), .zero)
        pan.enter(.changed)
      }
      await stage.step()
    }
    for pan in begun { pan.enter(.ended) }
    await settle()
    return begun
  }

  /// Holds at one height of the window and drags to another. Returns whether the long press began.
  func drag(from start: CGFloat, to end: CGFloat, ending: UIGestureRecognizer.State = .ended) async -> Bool {
    guard let hold = view.gestureRecognizers?.first(where: { $0 is UILongPressGestureRecognizer }) else {
      return false
    }
    hold.locationInWindow = CGPoint(x: 100, y: start)
    guard hold.enter(.began) else { return false }
    await stage.step()
    hold.locationInWindow.y = end
    hold.enter(.changed)
    await settle()
    hold.enter(ending)
    await settle()
    return true
  }
}
#endif
