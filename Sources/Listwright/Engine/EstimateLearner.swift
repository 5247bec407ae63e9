/// The step of a pass that corrects the lengths of the rows that have not shown, at a moment when that moves nothing.
@MainActor
final class EstimateLearner {
  private let stack: SectionStack
  private let scrolling: Scrolling
  private let arbiter: GestureArbiter
  /// Whether a correction is waiting for the user to let go.
  private var awaitsRelease: Bool = false

  init(stack: SectionStack, scrolling: Scrolling, arbiter: GestureArbiter) {
    (self.stack, self.scrolling, self.arbiter) = (stack, scrolling, arbiter)
  }

  /// Returns whether the geometry has changed, so that the viewport must be filled again.
  ///
  /// - Parameters:
  ///   - hasScrolled: Whether the pass has scrolled the list.
  ///   - isFresh: Whether nothing that is in view has been drawn before.
  func learn(in pass: PassContext, hasScrolled: Bool, isFresh: Bool) -> Bool {
    let hasMeasured = stack.learned.takeSamples(from: stack)
    // How many passes a resting list runs depends on what its cells cost, so those must change nothing.
    guard stack.learned.hasNewSamples, hasMeasured || hasScrolled || awaitsRelease else { return false }
    // A host cannot tell a held scrollbar from a finger on the rows, and a fling that snaps has chosen its offset.
    awaitsRelease =
      pass.viewport.isDragging || arbiter.active != nil
      || (pass.viewport.isCoasting && scrolling.userScrolling.snapping != nil)
    return !awaitsRelease && scrolling.isHeldByContent && stack.guessAgain(mayReflow: isFresh)
  }
}
