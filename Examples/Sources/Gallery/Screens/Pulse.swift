/// Stands in for a server that sends many events. Sixty times a second, for as long as it lives, it says how many are due.
@MainActor
final class Pulse {
  private let task: Task<Void, Never>

  init(perSecond rate: Int, deliver: @escaping (Int) -> Void) {
    task = Task {
      let start = ContinuousClock.now
      var (deadline, delivered) = (start, 0)
      while !Task.isCancelled {
        let due = Int((.now - start) / .seconds(1) * Double(rate))
        // An app that cannot keep up, as in a debug build, makes up for a tenth of a second at most.
        deliver(min(due - delivered, rate / 10))
        delivered = due
        deadline = max(deadline + .seconds(1) / 60, .now)
        try? await Task.sleep(until: deadline)
        // It also rests for as long as it was late, so that the window has time for the user.
        try? await Task.sleep(for: min(.now - deadline, .seconds(1)))
      }
    }
  }

  deinit { task.cancel() }
}
