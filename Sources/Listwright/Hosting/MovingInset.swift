/// An inset that a host adds to the app's own, and that goes to each new depth gradually, as a keyboard does.
package struct MovingInset: Equatable, Sendable {
  /// How much has been added so far.
  package private(set) var depth: Double = 0
  package private(set) var target: Double = 0
  private var startDepth: Double = 0
  private var startTime: Double = 0
  private var endTime: Double = 0
  /// The whole inset as it was last written, to tell whether the app has set it since.
  private var written: Double = 0

  package init() {}

  package var isMoving: Bool { depth != target }

  /// Sets where the inset is to be by `deadline`. If that has passed, the next step goes there at once.
  package mutating func aim(at newTarget: Double, now: Double, deadline: Double) {
    guard newTarget != target, newTarget.isFinite else { return }
    (target, startDepth, startTime, endTime) = (newTarget, depth, now, deadline)
  }

  /// Takes the whole inset as it is now, and returns what it should be at `time`.
  ///
  /// An app may have added to the inset meanwhile, or replaced it. A new value that is too small to hold what had
  /// been added counts as a replacement.
  package mutating func step(from inset: Double, at time: Double) -> Double {
    let own = inset != written && inset < depth ? inset : inset - depth
    let rest = time < endTime ? min(1, (endTime - time) / (endTime - startTime)) : 0
    depth = target + ((startDepth - target) * rest * rest * rest).rounded()
    written = own + depth
    return written
  }
}
