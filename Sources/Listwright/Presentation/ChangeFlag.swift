import Observation

/// Says whether an observable value that some code read has changed since.
///
/// Observation reports on whichever thread made the change. A stream's end is the one flag in the standard
/// library, on every supported system, that any thread may set and the main actor can read without waiting.
struct ChangeFlag {
  private let stream: AsyncStream<Void>
  private let continuation: AsyncStream<Void>.Continuation

  init() {
    (stream, continuation) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(0))
  }

  var isRaised: Bool {
    if case .terminated = continuation.yield() { true } else { false }
  }

  /// Runs `body`. When something that it read changes, raises the flag at once and calls `wake` soon after.
  func track<Result>(_ body: () -> Result, wake: @escaping @MainActor @Sendable () -> Void) -> Result {
    withObservationTracking(body) { [continuation] in
      continuation.finish()
      Task(operation: wake)
    }
  }
}
