/// Keeps the animations that are running, and calls the app's completions when they end.
@MainActor
final class AnimationTimeline {
  private let clock: ListClock
  private let callbacks: CallbackQueue
  private var running: [RunningAnimation] = []
  /// The animation that the current pass has moved something with, if it has.
  private var usedInThisPass: RunningAnimation?

  init(clock: ListClock, callbacks: CallbackQueue) {
    self.clock = clock
    self.callbacks = callbacks
  }

  var isRunning: Bool { !running.isEmpty }

  /// Brings every animation to the time of the pass that is beginning.
  func beginPass() {
    usedInThisPass = nil
    guard isRunning else { return }
    for animation in running { animation.advance(to: clock.passTime, callbacks: callbacks) }
    running.removeAll(where: \.isFinished)
  }

  func finishAll() {
    for animation in running { animation.finish(callbacks: callbacks) }
    running = []
  }

  /// The animation that starts in this pass. It is made when it is first asked for.
  func animationStartingNow(_ settings: ListAnimation) -> RunningAnimation {
    if running.last?.startTime != clock.passTime || running.last?.settings != settings {
      running.append(RunningAnimation(startTime: clock.passTime, settings: settings))
    }
    let animation = running[running.count - 1]
    usedInThisPass = animation
    return animation
  }

  /// Calls `completions` when the animation that this pass began has ended, or after the pass if it began none.
  func callWhenFinished(_ completions: [() -> Void]) {
    if let usedInThisPass {
      usedInThisPass.addCompletions(completions)
    } else {
      completions.forEach(callbacks.append)
    }
  }
}
