/// Offers a wheel or a touchpad to the gestures, and leaves what none of them wants to the platform's scroller.
@MainActor
package final class WheelTracker {
  /// The most stops that one event moves a carousel, which keeps the count within an integer.
  private static var stepLimit: Double { 1e9 }

  /// The points of a touchpad's scroll that zoom as much as one notch of a wheel.
  private static var touchpadDistancePerZoom: Double { 120 }

  private let input: any ListInput
  /// The part of a notch that a high-resolution wheel has turned since the last whole one.
  private var partialNotch: Double = 0
  private var partialZoom: Double = 0
  /// The first event of a touchpad's scroll decides who gets all of it. This is nil between scrolls.
  private var touchpad: (gesture: (any GestureHandle)?, point: ListPoint)?
  private var velocity: VelocityTracker = VelocityTracker()

  package init(input: any ListInput) {
    self.input = input
  }

  /// Returns whether a gesture took the event, which must then be kept from the platform's scroller.
  ///
  /// - Parameter pointer: Where the pointer is in the viewport, or nil if it is outside the list.
  package func handle(_ event: ScrollerEvent, pointer: ListPoint?, axis: ListAxis, time: Double) -> Bool {
    switch event {
    case .wheel(let notches):
      endTouchpadScroll(at: time)
      guard let start = pointer.map({ GestureStart(.drag(notches), at: $0, by: .wheel) }),
        input.scope(of: start) != nil
      else { return false }
      partialNotch += axis.across(notches)
      input.step(start, by: Self.takeWholeSteps(from: &partialNotch))
      return true
    case .touchpad(let distance):
      // A scroll to the right moves the content as a finger that goes to the left does.
      let movement = ListPoint.zero.movement(from: distance)
      if touchpad == nil {
        touchpad = (
          pointer.flatMap { input.begin(GestureStart(.drag(movement), at: $0, by: .wheel)) }, pointer ?? .zero
        )
        velocity = VelocityTracker()
      }
      guard let gesture = touchpad?.gesture, let point = touchpad?.point.moved(by: movement) else {
        return false
      }
      touchpad?.point = point
      velocity.add(point, at: time)
      gesture.move(to: point)
      return true
    case .touchpadEnd, .press:
      endTouchpadScroll(at: time)
      return false
    case .move, .release: return false
    }
  }

  /// Takes a wheel or a touchpad that turns while Ctrl is down, and returns whether a gesture took it as a pinch.
  package func zoom(_ event: ScrollerEvent, pointer: ListPoint?) -> Bool {
    guard let start = pointer.map({ GestureStart(.pinch, at: $0, by: .wheel) }),
      input.scope(of: start) != nil
    else { return false }
    switch event {
    case .wheel(let notches): partialZoom -= notches.y
    case .touchpad(let distance): partialZoom -= distance.y / Self.touchpadDistancePerZoom
    default: return false
    }
    input.step(start, by: Self.takeWholeSteps(from: &partialZoom))
    return true
  }

  private static func takeWholeSteps(from notches: inout Double) -> Int {
    if notches.isNaN { notches = 0 }
    let steps = Int((-stepLimit...stepLimit).clamping(notches))
    notches -= Double(steps)
    return steps
  }

  private func endTouchpadScroll(at time: Double) {
    touchpad.take()?.gesture?.end(isCancelled: false, velocity: velocity.velocity(at: time))
  }
}
