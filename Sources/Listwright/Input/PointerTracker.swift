/// Decides whether a finger or the main button is tapping, dragging an item, selecting, panning across the list or
/// scrolling.
///
/// It is for a host whose platform reports only that something went down, moved, was held and came up.
@MainActor
package final class PointerTracker {
  private enum Phase {
    case idle, undecided, reordering, panning, selecting
    /// A finger has been held on an item that can be dragged out, and has not yet moved.
    case held
    /// The pointer has moved with nothing to drag, and may yet begin a rubber band.
    case straying
  }

  /// How many points the pointer moves before its gesture is decided. It is less than the 8 at which GTK's
  /// scrolled window takes a finger for itself.
  private static var decisionDistance: Double { 6 }

  /// The most seconds between the two clicks of a double click.
  package var doubleClickTime: Double = 0.4
  /// Starts the platform's own drag for the item at a point.
  package var beginDragOut: (ListPoint) -> Void = { _ in }

  private let input: any ListInput
  private let claim: () -> Void
  private var phase: Phase = .idle
  private var isPressing: Bool = false
  private var start: ListPoint = .zero
  private var pannedDistance: Double = 0
  private var velocity: VelocityTracker = VelocityTracker()
  private var lastClickTime: Double = -.infinity
  /// Opens the menu of an item that a finger has lifted, if the finger comes up without having moved.
  private var openMenuOnRelease: ((ListPoint) -> Bool)?

  /// - Parameter claim: Takes the current gesture away from the platform's scroller and from every other view.
  package init(input: any ListInput, claim: @escaping () -> Void) {
    self.input = input
    self.claim = claim
  }

  /// Whether an item, a row or a carousel is being moved, or a drag is selecting.
  package var isBusy: Bool { phase != .idle && phase != .undecided && phase != .straying }

  /// - Parameter isOnControl: Whether the point is on a button, a field or the like, which keeps the press.
  package func begin(at point: ListPoint, isOnControl: Bool) {
    (start, phase, openMenuOnRelease) = (point, .undecided, nil)
    guard !isOnControl else { return }
    isPressing = true
    input.press(at: point)
  }

  /// - Parameter offset: How far the pointer is from where it went down.
  package func move(
    by offset: ListPoint, isTouch: Bool, axis: ListAxis, time: Double, modifiers: KeyModifiers = []
  ) {
    if max(abs(offset.x), abs(offset.y)) >= Self.decisionDistance {
      openMenuOnRelease = nil
      if phase == .undecided { decide(movement: offset, axis: axis, isTouch: isTouch) }
      if phase == .held { handOverDrag() }
    }
    if phase == .straying,
      input.selectionDrag.beginBand(from: start, to: point(at: offset), modifiers: modifiers)
    {
      claimGesture(for: .selecting)
    }
    if phase == .reordering { input.moveDrag(to: point(at: offset)) }
    if phase == .selecting { input.selectionDrag.move(to: point(at: offset)) }
    guard phase == .panning else { return }
    let distance = axis.across(offset) - pannedDistance
    pannedDistance += distance
    velocity.add(distance, at: time)
    input.movePan(by: distance)
  }

  /// Lifts the item under a finger that has been held still, or else offers the row's menu. The menu of an item that
  /// was lifted opens if the finger then comes up where it is.
  ///
  /// - Parameter openMenu: Opens the menu of the row at a point, and returns whether it has one.
  package func hold(openMenu: @escaping (ListPoint) -> Bool) {
    guard phase == .undecided, isPressing else { return }
    if input.dragOut.canBegin(at: start) {
      claimGesture(for: .held)
    } else if input.beginDrag(at: start) {
      claimGesture(for: .reordering)
    } else if openMenu(start) {
      cancel()
    }
    if isBusy && !input.hasHandle(at: start) { openMenuOnRelease = openMenu }
  }

  /// Finishes the gesture as the pointer comes up, `offset` from where it went down.
  package func end(movedBy offset: ListPoint, modifiers: KeyModifiers, time: Double) {
    let (endedPhase, wasPressing, openMenu) = (phase, isPressing, openMenuOnRelease.take())
    (phase, isPressing) = (.idle, false)
    if endedPhase == .reordering { input.endDrag(isCancelled: openMenu != nil) }
    if endedPhase == .panning { input.endPan(velocity: velocity.velocity(at: time)) }
    if endedPhase == .selecting { input.selectionDrag.end(isCancelled: false) }
    _ = openMenu?(start)
    guard wasPressing else { return }
    let isSecondClick = time - lastClickTime <= doubleClickTime
    lastClickTime = time
    input.release(at: point(at: offset), modifiers: isSecondClick ? modifiers.union(.secondClick) : modifiers)
  }

  /// Ends the gesture without a tap, a drop or a fling.
  package func cancel() {
    cancelPress()
    if phase == .reordering { input.endDrag(isCancelled: true) }
    if phase == .panning { input.endPan(velocity: 0) }
    if phase == .selecting { input.selectionDrag.end(isCancelled: true) }
    (phase, openMenuOnRelease) = (.idle, nil)
  }

  private func decide(movement: ListPoint, axis: ListAxis, isTouch: Bool) {
    // A mouse that drags from a control is selecting text or moving a slider.
    guard isPressing || isTouch else {
      phase = .idle
      return
    }
    if input.selectionDrag.beginRun(at: start) {
      claimGesture(for: .selecting)
    } else if !isTouch, input.dragOut.canBegin(at: start) {
      handOverDrag()
    } else if !isTouch || input.hasHandle(at: start), input.beginDrag(at: start) {
      claimGesture(for: .reordering)
    } else if input.claimsPan(at: start, movement: movement, axis: axis, allowsSwipe: isTouch),
      input.beginPan(at: start, allowsSwipe: isTouch)
    {
      (pannedDistance, velocity) = (0, VelocityTracker())
      claimGesture(for: .panning)
    } else if isTouch {
      // The finger is scrolling the list, which the platform does.
      cancel()
    } else {
      // The mouse keeps its press, which is still a click if it comes up over the same item.
      phase = .straying
    }
  }

  /// From here on the platform follows the pointer, and reports to whichever list it is over.
  private func handOverDrag() {
    claimGesture(for: .idle)
    beginDragOut(start)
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
