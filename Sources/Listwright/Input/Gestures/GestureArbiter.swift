/// Decides which gesture a start is, for every host, and lets no other begin until that one is over.
///
/// What no gesture wants is left to the platform, which scrolls. When one begins, the arbiter ends the press and closes
/// a swiped row. Until it ends, the list ignores taps, menus and drops, and takes no key but Escape, which cancels it,
/// as leaving the screen does. A drag out is the exception, since only the platform can end it.
@MainActor
final class GestureArbiter: PassPart {
  private final class Handle: GestureHandle {
    let gesture: any Gesture
    let payload: DragPayload?
    private weak var arbiter: GestureArbiter?

    init(_ gesture: any Gesture, arbiter: GestureArbiter) {
      (self.gesture, payload, self.arbiter) = (gesture, gesture.payload, arbiter)
    }

    func move(to point: ListPoint, scale: Double) {
      guard let arbiter, arbiter.activeHandle === self, point.isFinite, scale > 0, scale.isFinite else {
        return
      }
      arbiter.link.setNeedsPass()
      gesture.move(to: point, scale: scale)
    }

    func end(isCancelled: Bool, velocity: ListPoint) {
      guard let arbiter, arbiter.activeHandle === self else { return }
      arbiter.handle = nil
      arbiter.link.setNeedsPass()
      gesture.end(isCancelled: isCancelled, velocity: velocity.isFinite ? velocity : .zero)
    }
  }

  /// Ends what a gesture interrupts, such as a press.
  var onBegin: (any Gesture) -> Void = { _ in }
  /// The pass keeps the arbiter alive, and the engine keeps the pass.
  private unowned let pass: PassParts
  private let link: HostLink
  /// In order of priority.
  private var gestures: [any Gesture] = []
  /// The gesture that was last begun, which may have ended by itself since.
  private var handle: Handle?

  init(pass: PassParts, link: HostLink) {
    self.pass = pass
    self.link = link
  }

  var active: (any Gesture)? { activeHandle?.gesture }

  /// Whether a gesture has the list to itself. During the platform's drag, the user may still tap and use keys.
  var isBusy: Bool { active?.scope == .list }

  private var activeHandle: Handle? { handle?.gesture.isActive == true ? handle : nil }

  /// Enrols a gesture in the pass, and gives it a lower priority than those before it.
  @discardableResult
  func enrol<Part: Gesture>(_ gesture: Part) -> Part {
    gestures.append(gesture)
    return pass.enrol(gesture)
  }

  func candidate(for start: GestureStart) -> (any Gesture)? {
    guard active == nil, start.point.isFinite, start.movement?.isFinite != false else { return nil }
    return gestures.first { $0.wants(start) }
  }

  func begin(_ start: GestureStart) -> (any GestureHandle)? {
    guard let gesture = candidate(for: start) else { return nil }
    gesture.begin(start)
    guard gesture.isActive else { return nil }
    handle = Handle(gesture, arbiter: self)
    onBegin(gesture)
    link.setNeedsPass()
    return handle
  }

  func step(_ start: GestureStart, by steps: Int) {
    guard steps != 0, let gesture = candidate(for: start) else { return }
    link.setNeedsPass()
    gesture.step(start, by: steps)
  }

  func steps(at key: ElementKey) -> [GestureStep] {
    active == nil ? gestures.flatMap { $0.steps(at: key) } : []
  }

  /// Cancels the active gesture, unless it is the platform's to end.
  func cancel() {
    if isBusy { handle?.end(isCancelled: true) }
  }

  func listIsOffScreen() { cancel() }
}
