import Observation

/// Watches the observable values that some code has read, and says when one of them has changed.
@MainActor
package final class ObservedReads {
  /// Called soon after a watched value has changed.
  package var onChange: () -> Void = {}
  private let readers: ObservableReaders?
  private var watch: ChangeWatch?

  /// - Parameter readers: The code that is known to read observable values. With nil, any code is taken to.
  package init(readers: ObservableReaders? = nil) {
    self.readers = readers
  }

  deinit { watch?.expire() }

  var areWatched: Bool { watch != nil }
  package var haveChanged: Bool { watch?.hasExpired == true }

  /// Runs `body`, and watches what it reads as well as what is watched already.
  ///
  /// - Parameter reader: The type that stands for the code in `readers`.
  package func add<Result>(by reader: Any.Type = Void.self, _ body: () -> Result) -> Result {
    let isKnownToRead = readers?.contains(reader) != false
    // Observation asks for the handler only if something was read, so code that reads nothing costs next to nothing.
    return Self.track(
      {
        // Reading this lets `expire()` end the registration, which Observation cannot cancel.
        if isKnownToRead { _ = currentWatch().observedExpiry }
        return body()
      }, onChange: makeHandler(for: reader))
  }

  /// Runs `body`, and watches what it reads in place of what was watched.
  package func replace<Result>(by reader: Any.Type = Void.self, _ body: () -> Result) -> Result {
    forget()
    return add(by: reader, body)
  }

  package func forget() {
    watch.take()?.expire()
  }

  /// A main-actor closure that is given straight to Observation checks its executor at each call, which costs more than the
  /// tracking does.
  private nonisolated static func track<Result>(
    _ body: () -> Result, onChange: @autoclosure () -> @Sendable () -> Void
  ) -> Result {
    withObservationTracking(body, onChange: onChange())
  }

  private func currentWatch() -> ChangeWatch {
    let current = watch ?? ChangeWatch()
    watch = current
    return current
  }

  private func makeHandler(for reader: Any.Type) -> @Sendable () -> Void {
    readers?.insert(reader)
    return { [weak self, watch = currentWatch()] in
      guard watch.expire() else { return }
      Task { @MainActor [weak self] in if self?.haveChanged == true { self?.onChange() } }
    }
  }
}
