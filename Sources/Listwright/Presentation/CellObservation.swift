import Observation

/// Watches the observable values that a cell has read while it was configured.
///
/// Observation keeps a registration until something that was read changes. Each use therefore also reads a value of
/// this object's own, and reports a change to end the registration, or a shared model would collect one for every row.
@MainActor
final class CellObservation {
  /// It stands for that value, which needs no storage.
  private struct Token: Observable {
    var value: Void { () }
  }

  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var flag: ChangeFlag?

  deinit { registrar.withMutation(of: Token(), keyPath: \.value) {} }

  var hasChanged: Bool { flag?.isRaised == true }

  /// Runs `body`, and calls `wake` soon after something that it has read changes.
  func track<Result>(_ body: () -> Result, wake: @escaping @MainActor @Sendable () -> Void) -> Result {
    stop()
    let next = ChangeFlag()
    flag = next
    return next.track {
      registrar.access(Token(), keyPath: \.value)
      return body()
    } wake: { [weak self] in
      if self?.hasChanged == true { wake() }
    }
  }

  func stop() {
    if flag.take() != nil { registrar.withMutation(of: Token(), keyPath: \.value) {} }
  }
}
