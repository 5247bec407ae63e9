/// The engine's one reference to its host. Each part that needs the host is given this directly.
@MainActor
final class HostLink {
  /// The host owns the engine. This is nil once the list has been released.
  weak var host: (any ListHost)?

  /// Asks the host for a pass before its next frame.
  func setNeedsPass() {
    host?.setNeedsPass()
  }
}
