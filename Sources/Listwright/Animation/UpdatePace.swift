/// Notices when updates come faster than their animations can finish, as in a live log.
///
/// Each animation then starts from the middle of several others, and rows would be drawn over one another. So such
/// updates are shown at once, until they slow down.
@MainActor
final class UpdatePace {
  private var lastUpdateTime: Double?
  /// How many updates in a row have each come before the animation of the one before was nearly over.
  private var interruptionCount: Int = 0

  /// An animation is nearly over once this fraction of its duration has passed.
  private static var nearlyOver: Double { 0.75 }
  /// So many interruptions in a row are still animated, since a user's own quick clicks cause as many.
  private static var interruptionLimit: Int { 3 }

  /// Notes an update that inserts, removes or moves something, and returns whether it can be animated.
  ///
  /// - Parameter isAnimating: Whether an earlier change is still moving something on screen.
  func allowsAnimation(at time: Double, duration: Double, isAnimating: Bool) -> Bool {
    let isDropping = interruptionCount > Self.interruptionLimit
    // Several updates in one frame share one animation.
    guard time != lastUpdateTime else { return !isDropping }
    let isSoon = lastUpdateTime.map { time - $0 < duration * Self.nearlyOver } ?? false
    interruptionCount = isSoon && (isAnimating || isDropping) ? interruptionCount + 1 : 0
    lastUpdateTime = time
    return interruptionCount <= Self.interruptionLimit
  }
}
