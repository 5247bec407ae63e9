import Observation

/// A query's order or its filter, together with the observable values that it has read. What was worked out with it holds
/// for as long as its watch is the same, and has not expired.
struct QueryInput<Value> {
  /// Observation keeps each registration until a value changes. After this many, starting afresh frees them.
  private static var registrationLimit: Int { 10_000 }

  let value: Value
  let watch: ChangeWatch
  private var registrations: Int = 0

  init(_ value: Value, watch: ChangeWatch = ChangeWatch()) {
    (self.value, self.watch) = (value, watch)
  }

  var isStale: Bool { registrations > Self.registrationLimit || watch.hasExpired }

  /// Runs `body`, and expires the watch when something that it read changes.
  mutating func track<Result>(_ body: () -> Result) -> Result {
    func makeHandler() -> @Sendable () -> Void {
      registrations += 1
      return { [watch] in watch.expire() }
    }
    let (watch, isKnownToRead) = (watch, registrations > 0)
    // Observation asks for the handler only if something was read. Reading the expiry lets that end the registration.
    return withObservationTracking(
      {
        if isKnownToRead { _ = watch.observedExpiry }
        return body()
      }, onChange: makeHandler())
  }
}

extension QueryInput: Sendable where Value: Sendable {}
