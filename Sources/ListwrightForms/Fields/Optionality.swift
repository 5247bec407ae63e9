/// Lets one row serve a model's `Value` whether that is a `Wrapped` or an optional one.
struct Optionality<Value, Wrapped> {
  let unwrap: (Value) -> Wrapped?
  /// Gives the value to store, or nil if it is given nil and the model cannot hold that.
  let wrap: (Wrapped?) -> Value?

  var allowsNil: Bool { wrap(nil) != nil }
}

extension Optionality where Value == Wrapped {
  static var required: Optionality { Optionality(unwrap: { $0 }, wrap: { $0 }) }
}

extension Optionality where Value == Wrapped? {
  static var optional: Optionality { Optionality(unwrap: { $0 }, wrap: { .some($0) }) }
}
