/// Turns a finger or the main button into a tap, or into the start of a gesture and its movements.
///
/// It is for a host whose platform reports only that something went down, moved, was pressed long and came up.
@MainActor
package final class PointerTracker {
  private enum Phase {
    case idle, undecided
    /// The pointer has moved, and no gesture has begun yet. It is still a click if it comes up over the same item.
    case straying
    /// A finger has pressed long on something that the platform will drag, and has not yet moved.
    case lifted
    case tracking
  }

  /// How many points the pointer moves before its gesture is decided. It is less than the 8 at which GTK's
  /// scrolled window takes a finger for itself.
  package static var decisionDistance: Double { 6 }

  /// The most seconds between the two clicks of a double click.
  package var doubleClickTime: Double = 0.4
  /// Starts the platform's own drag for a gesture that began at a point.
  package var beginPlatformDrag: (any GestureHandle, ListPoint) -> Void = { gesture, _ in
    gesture.end(isCancelled: true)
  }
  /// The gesture that this press has begun.
  package private(set) var gesture: (any GestureHandle)?

  private let input: any ListInput
  private let claim: () -> Void
  private var phase: Phase = .idle
  private var isPressing: Bool = false
  private var start: ListPoint = .zero
  private weak var liftedView: (any HostedView)?
  private var velocity: VelocityTracker = VelocityTracker()
  private var lastClickTime: Double = -.infinity
  /// Opens the menu of an item that a finger has lifted, if the finger comes up without having moved.
  private var openMenuOnRelease: ((ListPoint) -> Bool)?

  /// - Parameter claim: Takes the current gesture away from the platform's scroller and from every other view.
  package init(input: any ListInput, claim: @escaping () -> Void) {
    self.input = input
    self.claim = claim
  }

  /// Whether a gesture has the pointer.
  package var isBusy: Bool { phase == .lifted || phase == .tracking }

  /// - Parameter isOnControl: Whether the point is on a button, a field or the like, which keeps the press.
  package func begin(at point: ListPoint, isOnControl: Bool) {
    // The pointer is evidently free again, even if the app that took the last drop has never answered.
    gesture.take()?.end(isCancelled: true)
    (start, phase, openMenuOnRelease, velocity) = (point, .undecided, nil, VelocityTracker())
    guard !isOnControl else { return }
    isPressing = true
    input.press(at: point)
  }

  /// - Parameter offset: How far the pointer is from where it went down.
  package func move(by offset: ListPoint, isTouch: Bool, time: Double, modifiers: KeyModifiers = []) {
    let drag = GestureStart(.drag(offset), at: start, by: isTouch ? .finger : .pointer, modifiers: modifiers)
    if phase == .straying {
      offer(drag)
    } else if max(abs(offset.x), abs(offset.y)) >= Self.decisionDistance {
      openMenuOnRelease = nil
      if phase == .undecided { decide(drag) }
      if phase == .lifted { dragLiftedRow() }
    }
    guard phase == .tracking else { return }
    velocity.add(offset, at: time)
    gesture?.move(to: start.moved(by: offset))
  }

  /// Offers a finger that has stayed still to the gestures, or else opens the row's menu. After a gesture has taken it,
  /// the menu opens if the finger comes up where it is.
  ///
  /// - Parameter openMenu: Opens the menu of the row at a point, and returns whether it has one.
  package func longPress(openMenu: @escaping (ListPoint) -> Bool) {
    guard phase == .undecided, isPressing else { return }
    let longPress = GestureStart(.longPress, at: start, by: .finger)
    let isOnGrip = input.scope(of: GestureStart(.grab, at: start, by: .finger)) != nil
    if input.scope(of: longPress) == .platform {
      liftedView = input.view(at: start)
      claimPointer(for: .lifted)
    } else if !offer(longPress) && openMenu(start) {
      cancel()
    }
    if isBusy && !isOnGrip { openMenuOnRelease = openMenu }
  }

  /// Finishes the gesture as the pointer comes up, `offset` from where it went down.
  package func end(movedBy offset: ListPoint, modifiers: KeyModifiers, time: Double) {
    let (wasTracking, wasPressing, openMenu) = (phase == .tracking, isPressing, openMenuOnRelease.take())
    (phase, isPressing) = (.idle, false)
    if wasTracking {
      gesture.take()?.end(isCancelled: openMenu != nil, velocity: velocity.velocity(at: time))
    }
    _ = openMenu?(start)
    guard wasPressing else { return }
    let isSecondClick = time - lastClickTime <= doubleClickTime
    lastClickTime = time
    input.release(
      at: start.moved(by: offset), modifiers: isSecondClick ? modifiers.union(.secondClick) : modifiers)
  }

  /// Ends the gesture without a tap, a drop or a fling.
  package func cancel() {
    cancelPress()
    if phase == .tracking { gesture.take()?.end(isCancelled: true) }
    (phase, openMenuOnRelease) = (.idle, nil)
  }

  private func decide(_ drag: GestureStart) {
    // A mouse that drags from a control is selecting text or moving a slider.
    guard isPressing || drag.device == .finger else { return cancel() }
    // A grab is offered only now, since a press on a handle or a mark that does not move is a tap.
    if offer(GestureStart(.grab, at: start, by: drag.device)) || offer(drag) { return }
    // A finger is then scrolling the list, which the platform does.
    if drag.device == .finger { cancel() } else { phase = .straying }
  }

  /// An update may have put another row under the finger since its long press, and that one must not be dragged.
  private func dragLiftedRow() {
    if input.view(at: start) !== liftedView || !offer(GestureStart(.longPress, at: start, by: .finger)) {
      cancel()
    }
  }

  /// Returns whether a gesture has taken the pointer.
  @discardableResult
  private func offer(_ offered: GestureStart) -> Bool {
    guard let scope = input.scope(of: offered) else { return false }
    gesture = input.begin(offered)
    if scope == .platform {
      // From here on the platform follows the pointer, and reports to whichever list it is over.
      claimPointer(for: .idle)
      if let gesture { beginPlatformDrag(gesture, start) }
    } else if gesture != nil {
      claimPointer(for: .tracking)
    }
    return scope == .platform || gesture != nil
  }

  private func claimPointer(for newPhase: Phase) {
    cancelPress()
    phase = newPhase
    claim()
  }

  private func cancelPress() {
    if isPressing { input.cancelPress() }
    isPressing = false
  }
}
