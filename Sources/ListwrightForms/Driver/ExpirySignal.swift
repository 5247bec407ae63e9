import Foundation
import Observation

/// Says whether an observable value that some code read has changed since.
///
/// The signal is itself observable. So whoever uses that code's stored result is told of a change, just as if they
/// had run the code themselves. Observation reports on whichever thread made the change, hence the lock.
final class ExpirySignal: Observable, @unchecked Sendable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private let lock: NSLock = NSLock()
  private var isRaised: Bool = false

  var hasExpired: Bool {
    // An expired signal may be freed before its reader has begun to track it. Observation would never free that tracking.
    if lock.withLock({ isRaised }) { return true }
    registrar.access(self, keyPath: \.hasExpired)
    return lock.withLock { isRaised }
  }

  /// Runs `body`, and expires when something that it read changes.
  func track<Result>(_ body: () -> Result) -> Result {
    withObservationTracking(body) { [self] in
      lock.withLock { isRaised = true }
      registrar.withMutation(of: self, keyPath: \.hasExpired) {}
    }
  }
}
