/// Decides whether a wheel or a touchpad moves the carousel under the pointer or scrolls the list.
@MainActor
package final class WheelTracker {
  private enum Owner { case carousel, list }

  /// The most stops that one event moves a carousel, which keeps the count within an integer.
  private static var stepLimit: Double { 1e9 }

  /// The points of a touchpad's scroll that zoom as much as one notch of a wheel.
  private static var touchpadDistancePerZoom: Double { 120 }

  private let input: any ListInput
  /// The part of a notch that a high-resolution wheel has turned since the last whole one.
  private var partialNotch: Double = 0
  private var partialZoom: Double = 0
  /// The first event of a touchpad's gesture decides who gets all of it. This is nil between gestures.
  private var touchpadOwner: Owner?
  private var velocity: VelocityTracker = VelocityTracker()

  package init(input: any ListInput) {
    self.input = input
  }

  /// Returns whether a carousel took the event, which must then be kept from the platform's scroller.
  ///
  /// - Parameter pointer: Where the pointer is in the viewport, or nil if it is outside the list.
  package func handle(_ event: ScrollerEvent, pointer: ListPoint?, axis: ListAxis, time: Double) -> Bool {
    switch event {
    case .wheel(let notches):
      guard let pointer, input.claimsPan(at: pointer, movement: notches, axis: axis, allowsSwipe: false)
      else { return false }
      partialNotch += axis.across(notches)
      let steps = Self.takeWholeSteps(from: &partialNotch)
      return steps == 0 || input.stepCarousel(at: pointer, by: steps)
    case .touchpad(let distance):
      if touchpadOwner == nil { beginTouchpadGesture(at: axis.isMostlyAcross(distance) ? pointer : nil) }
      guard touchpadOwner == .carousel else { return false }
      // A scroll to the right moves the content as a finger that pans to the left does.
      velocity.add(-axis.across(distance), at: time)
      input.movePan(by: -axis.across(distance))
      return true
    case .touchpadEnd, .press:
      if touchpadOwner == .carousel { input.endPan(velocity: velocity.velocity(at: time)) }
      touchpadOwner = nil
      return false
    case .move, .release: return false
    }
  }

  /// Takes a wheel or a touchpad that turns while Ctrl is held, and returns whether it has zoomed a grid.
  package func zoom(_ event: ScrollerEvent, pointer: ListPoint?) -> Bool {
    guard let pointer, input.canZoom(at: pointer) else { return false }
    switch event {
    case .wheel(let notches): partialZoom -= notches.y
    case .touchpad(let distance): partialZoom -= distance.y / Self.touchpadDistancePerZoom
    default: return false
    }
    let steps = Self.takeWholeSteps(from: &partialZoom)
    return steps == 0 || input.stepZoom(at: pointer, by: steps)
  }

  private static func takeWholeSteps(from notches: inout Double) -> Int {
    if notches.isNaN { notches = 0 }
    let steps = Int((-stepLimit...stepLimit).clamping(notches))
    notches -= Double(steps)
    return steps
  }

  private func beginTouchpadGesture(at point: ListPoint?) {
    let isPanning = point.map { input.beginPan(at: $0, allowsSwipe: false) } ?? false
    touchpadOwner = isPanning ? .carousel : .list
    velocity = VelocityTracker()
  }
}
