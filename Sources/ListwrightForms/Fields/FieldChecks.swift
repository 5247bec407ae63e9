/// The rules of a field.
struct FieldChecks<Value> {
  /// Each rule returns its error message for a value that breaks it, and otherwise nil.
  var rules: [@MainActor (Value, FormConventions) -> String?] = []
  var serverRules: [ServerRule<Value>] = []
}
