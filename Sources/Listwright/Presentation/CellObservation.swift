import Observation

/// Watches the observable values that a cell has read while it was configured.
///
/// Observation keeps a registration until something that was read changes. Each use therefore also reads a value of
/// this object's own, and changes it to end the registration, or a shared model would collect one for every row.
@MainActor @Observable
final class CellObservation {
  private var generation: Int = 0
  @ObservationIgnored private var flag: ChangeFlag?

  isolated deinit { stop() }

  var hasChanged: Bool { flag?.isRaised == true }

  /// Runs `body`, and calls `wake` soon after something that it has read changes.
  func track<Result>(_ body: () -> Result, wake: @escaping @MainActor @Sendable () -> Void) -> Result {
    stop()
    let next = ChangeFlag()
    flag = next
    return next.track {
      _ = generation
      return body()
    } wake: { [weak self] in
      if self?.hasChanged == true { wake() }
    }
  }

  func stop() {
    if flag.take() != nil { generation += 1 }
  }
}
