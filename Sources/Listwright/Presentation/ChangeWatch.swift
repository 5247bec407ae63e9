import Foundation
import Observation

/// Says whether an observable value that some code read has changed since. Any thread may make that change.
package final class ChangeWatch: Observable, Sendable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  /// Its condition is 1 once the watch has expired. `Mutex` would need iOS 18.
  private let lock: NSConditionLock = NSConditionLock(condition: 0)

  package init() {}

  package var hasExpired: Bool { lock.withLock { lock.condition == 1 } }

  /// Like `hasExpired`, but whoever is observing is told of the change, as if they had run the code themselves.
  package var observedExpiry: Bool {
    // An expired watch may be freed before its reader has begun to track it. Observation would never free that tracking.
    if hasExpired { return true }
    registrar.access(self, keyPath: \.observedExpiry)
    return hasExpired
  }

  /// Runs `body`, and expires when something that it read changes.
  package func track<Result>(_ body: () -> Result) -> Result {
    withObservationTracking(body) { [self] in expire() }
  }

  /// Returns whether the watch had not expired before.
  @discardableResult
  func expire() -> Bool {
    lock.lock()
    let isFirst = lock.condition == 0
    lock.unlock(withCondition: 1)
    if isFirst { registrar.withMutation(of: self, keyPath: \.observedExpiry) {} }
    return isFirst
  }
}
