/// The rules of a field.
struct FieldChecks<Value> {
  /// Runs the rules in order, and returns the error message of the first that the value breaks.
  private(set) var firstError: (@MainActor (Value, FormConventions) -> String?)?
  var serverRules: [ServerRule<Value>]?

  mutating func add(_ rule: @escaping @MainActor (Value, FormConventions) -> String?) {
    guard let earlier = firstError else {
      firstError = rule
      return
    }
    firstError = { earlier($0, $1) ?? rule($0, $1) }
  }
}
