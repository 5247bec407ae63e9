/// A field's value and its `verify` rules, with the value's type erased.
@MainActor
struct ServerQuestion {
  let value: Any
  /// How long the value must stay the same before the server is asked.
  let pause: Duration
  /// The rules' messages, in order.
  let messages: [String]
  /// Whether the description could have handed the rules some of the model's values.
  let mayHoldModelValues: Bool
  /// Asks about each rule in turn, and returns the index of the first that refuses the value.
  let ask: @MainActor () async throws -> Int?

  /// Fails for empty text and for nil, which only `required()` refuses.
  init?<Value>(about value: Value, rules: [ServerRule<Value>], mayHoldModelValues: Bool) {
    guard !ValueComparison.isNothing(value) else { return nil }
    self.value = value
    self.mayHoldModelValues = mayHoldModelValues
    pause = rules.map(\.pause).max() ?? .zero
    messages = rules.map(\.message)
    ask = {
      for (index, rule) in rules.enumerated() {
        try Task.checkCancellation()
        if try await !rule.isValid(value) { return index }
      }
      return nil
    }
  }
}

/// A rule that a server decides.
struct ServerRule<Value> {
  let message: String
  let pause: Duration
  let isValid: @MainActor (Value) async throws -> Bool
}
