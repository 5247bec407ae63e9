/// Decides whether a finger or the main button is tapping, reordering an item, panning across the list or scrolling.
///
/// It is for a host whose platform reports only that something went down, moved, was held and came up.
@MainActor
package final class PointerTracker {
  private enum Phase { case idle, undecided, reordering, panning }

  /// How many points the pointer moves before its gesture is decided. It is less than the 8 at which GTK's
  /// scrolled window takes a finger for itself.
  private static var decisionDistance: Double { 6 }

  private let input: any ListInput
  private let claim: () -> Void
  private var phase: Phase = .idle
  private var isPressing: Bool = false
  private var start: ListPoint = .zero
  private var pannedDistance: Double = 0
  private var velocity: VelocityTracker = VelocityTracker()

  /// - Parameter claim: Takes the current gesture away from the platform's scroller and from every other view.
  package init(input: any ListInput, claim: @escaping () -> Void) {
    self.input = input
    self.claim = claim
  }

  /// Whether an item, a row or a carousel is being moved.
  package var isBusy: Bool { phase == .reordering || phase == .panning }

  /// - Parameter isOnControl: Whether the point is on a button, a field or the like, which keeps the press.
  package func begin(at point: ListPoint, isOnControl: Bool) {
    (start, phase) = (point, .undecided)
    guard !isOnControl else { return }
    isPressing = true
    input.press(at: point)
  }

  /// - Parameter offset: How far the pointer is from where it went down.
  package func move(by offset: ListPoint, isTouch: Bool, axis: ListAxis, time: Double) {
    if phase == .undecided, max(abs(offset.x), abs(offset.y)) >= Self.decisionDistance {
      decide(isAcross: axis.isMostlyAcross(offset), isTouch: isTouch)
    }
    if phase == .reordering { input.moveDrag(to: point(at: offset)) }
    guard phase == .panning else { return }
    let distance = axis.across(offset) - pannedDistance
    pannedDistance += distance
    velocity.add(distance, at: time)
    input.movePan(by: distance)
  }

  /// Lifts the item under a finger that has been held still, or else offers the row's menu.
  ///
  /// - Parameter openMenu: Opens the menu of the row at a point, and returns whether it has one.
  package func hold(openMenu: (ListPoint) -> Bool) {
    guard phase == .undecided, isPressing else { return }
    if input.beginDrag(at: start) {
      claimGesture(for: .reordering)
    } else if openMenu(start) {
      cancel()
    }
  }

  /// Finishes the gesture as the pointer comes up, `offset` from where it went down.
  package func end(movedBy offset: ListPoint, modifiers: KeyModifiers, time: Double) {
    let (endedPhase, wasPressing) = (phase, isPressing)
    (phase, isPressing) = (.idle, false)
    if endedPhase == .reordering { input.endDrag(isCancelled: false) }
    if endedPhase == .panning { input.endPan(velocity: velocity.velocity(at: time)) }
    if wasPressing { input.release(at: point(at: offset), modifiers: modifiers) }
  }

  /// Ends the gesture without a tap, a drop or a fling.
  package func cancel() {
    cancelPress()
    if phase == .reordering { input.endDrag(isCancelled: true) }
    if phase == .panning { input.endPan(velocity: 0) }
    phase = .idle
  }

  private func decide(isAcross: Bool, isTouch: Bool) {
    // A mouse that drags from a control is selecting text or moving a slider.
    guard isPressing || isTouch else {
      phase = .idle
      return
    }
    if !isTouch, input.beginDrag(at: start) {
      claimGesture(for: .reordering)
    } else if isAcross, input.beginPan(at: start, allowsSwipe: isTouch) {
      (pannedDistance, velocity) = (0, VelocityTracker())
      claimGesture(for: .panning)
    } else if isTouch {
      // The finger is scrolling the list, which the platform does.
      cancel()
    } else {
      // The mouse keeps its press, which is still a click if it comes up over the same item.
      phase = .idle
    }
  }

  private func claimGesture(for newPhase: Phase) {
    cancelPress()
    phase = newPhase
    claim()
  }

  private func cancelPress() {
    if isPressing { input.cancelPress() }
    isPressing = false
  }

  private func point(at offset: ListPoint) -> ListPoint {
    ListPoint(x: start.x + offset.x, y: start.y + offset.y)
  }
}
