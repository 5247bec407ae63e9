/// The animation of one change. All the elements that the change moves share it, so they move in step.
@MainActor
final class RunningAnimation {
  let startTime: Double
  let settings: ListAnimation
  /// The fraction of the change that is still to be made. It runs from 1 to 0.
  private(set) var remainder: Double = 1
  private(set) var isFinished: Bool = false
  private var completions: [() -> Void] = []

  init(startTime: Double, settings: ListAnimation) {
    self.startTime = startTime
    self.settings = settings
  }

  func addCompletions(_ more: [() -> Void]) {
    completions += more
  }

  /// Samples the curve at `time`, or finishes if the duration has passed.
  func advance(to time: Double, callbacks: CallbackQueue) {
    let elapsed = (time - startTime) / settings.usableDuration
    if elapsed > 1 - Tolerance.progress {
      finish(callbacks: callbacks)
    } else if time > startTime {
      remainder = settings.curve.remainder(at: elapsed)
    }
  }

  func finish(callbacks: CallbackQueue) {
    remainder = 0
    isFinished = true
    completions.forEach(callbacks.append)
    completions = []
  }
}
