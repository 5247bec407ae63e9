/// The engine's one source of time, in seconds on the host's steady clock.
@MainActor
final class ListClock {
  /// When the current pass began, or between passes the last one. Everything in one frame is placed by it.
  private(set) var passTime: Double = 0
  private let link: HostLink

  init(link: HostLink) {
    self.link = link
  }

  /// The time at this moment, for input that arrives between passes.
  var now: Double { link.host?.time ?? passTime }

  func beginPass() {
    passTime = now
  }
}
