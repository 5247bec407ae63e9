/// The engine's one source of time, in seconds on the host's steady clock.
@MainActor
final class ListClock {
  /// When the current pass began, or between passes the last one. Everything in one frame is placed by it.
  private(set) var passTime: Double = 0
  /// What `workTime` was then.
  private(set) var passWorkTime: Double = 0
  private let link: HostLink

  init(link: HostLink) {
    self.link = link
  }

  /// The time at this moment, for input that arrives between passes.
  var now: Double { link.host?.time ?? passTime }

  /// The time by which work is measured. It goes on during a frame, and nothing that is drawn may depend on it.
  var workTime: Double { link.host?.workTime ?? 0 }

  func beginPass() {
    (passTime, passWorkTime) = (now, workTime)
  }
}
