extension FormField {
  /// Adds a rule of the app's own. To check across fields, read the form's model in `isValid`.
  ///
  /// Rules are checked in the order written, and the first to fail gives the field's error.
  public func check(_ message: String, _ isValid: @escaping (Value) -> Bool) -> FormField {
    adding { value, _ in isValid(value) ? nil : message }
  }

  /// Requires a number, a date or a choice.
  public func required<Wrapped>(_ message: String? = nil) -> FormField
  where Value == Wrapped? {
    requiring(message) { $0 != nil }
  }

  /// Requires a number to be at least `min` and at most `max`. An empty field passes.
  public func range<Number: FormNumber>(min: Number? = nil, max: Number? = nil, _ message: String? = nil)
    -> FormField where Value == Number?
  {
    addingBounds(min, max, measure: { $0 }, message: { message ?? $0.rangeMessage(min, max) })
  }

  /// Requires a number to be at least `min` and at most `max`.
  public func range(min: Value? = nil, max: Value? = nil, _ message: String? = nil) -> FormField
  where Value: FormNumber {
    addingBounds(min, max, measure: { $0 }, message: { message ?? $0.rangeMessage(min, max) })
  }

  consuming func adding(_ rule: @escaping @MainActor (Value, FormConventions) -> String?) -> FormField {
    modified { $0.checks.add(rule) }
  }

  func requiring(_ message: String?, _ isPresent: @escaping (Value) -> Bool) -> FormField {
    adding { isPresent($0) ? nil : message ?? $1.messages.required }
  }

  /// Adds a rule that bounds the number that `measure` takes from the value, such as a text's length. The
  /// value passes if `measure` returns nil.
  private func addingBounds<Number: FormNumber>(
    _ min: Number?, _ max: Number?, measure: @escaping (Value) -> Number?,
    message: @escaping (FormConventions) -> String
  ) -> FormField {
    var field: FormField = adding { value, conventions in
      guard let number = measure(value) else { return nil }
      let isWithin: Bool = min.map { number >= $0 } != false && max.map { number <= $0 } != false
      return isWithin ? nil : message(conventions)
    }
    if let low = min ?? max, let high = max ?? min, !(low <= high) {
      field.traits.setupDiagnostic = ListDiagnostic(
        cause: "A rule asks for \(low) to \(high), which no value can meet.",
        fix: "Give it a min that is no greater than its max.")
    }
    return field
  }
}

extension FormField where Value == String {
  /// Requires some text other than spaces.
  public func required(_ message: String? = nil) -> FormField {
    requiring(message) { !$0.allSatisfy(\.isWhitespace) }
  }

  /// Requires at least `min` and at most `max` characters, as a reader counts them. An empty field passes.
  public func length(min: Int? = nil, max: Int? = nil, _ message: String? = nil) -> FormField {
    addingBounds(
      min, max, measure: { $0.isEmpty ? nil : $0.count }, message: { message ?? $0.messages.length(min, max) }
    )
  }

  /// Requires the whole text to match `pattern`. An empty field passes.
  public func pattern(_ pattern: some RegexComponent, _ message: String) -> FormField {
    check(message) { $0.isEmpty || $0.wholeMatch(of: pattern) != nil }
  }
}

extension FormField where Value == Bool {
  /// Requires the switch to be on.
  public func required(_ message: String? = nil) -> FormField {
    requiring(message) { $0 }
  }
}

extension FormField where Value: Collection, Content == MultipleChoiceRow {
  /// Requires at least one option to be chosen.
  public func required(_ message: String? = nil) -> FormField {
    requiring(message) { !$0.isEmpty }
  }
}

extension FormConventions {
  func rangeMessage<Number: FormNumber>(_ min: Number?, _ max: Number?) -> String {
    messages.numberRange(min.map(numbers.format), max.map(numbers.format))
  }
}
