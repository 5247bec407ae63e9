/// A rule that a server decides.
struct ServerRule<Value> {
  let message: String
  let pause: Duration
  let isValid: @MainActor (Value) async throws -> Bool
}
