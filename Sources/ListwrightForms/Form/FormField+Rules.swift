extension FormField {
  /// Adds a rule of the app's own. To check across fields, read the form's model in `isValid`.
  ///
  /// Rules are checked in the order written, and the first to fail gives the field's error.
  public func check(_ message: String, _ isValid: @escaping (Value) -> Bool) -> FormField {
    modified { $0.rules.append { isValid($0) ? nil : message } }
  }

  /// Requires a number, or a choice.
  public func required<Wrapped>(_ message: String = "This is required.") -> FormField
  where Value == Wrapped? {
    check(message) { $0 != nil }
  }

  /// Requires a number to be at least `min` and at most `max`. An empty field passes.
  public func range<Number: FormNumber>(min: Number? = nil, max: Number? = nil, _ message: String? = nil)
    -> FormField where Value == Number?
  {
    addingBounds(min, max, message ?? rangeMessage(min, max)) { $0 }
  }

  /// Requires a number to be at least `min` and at most `max`.
  public func range(min: Value? = nil, max: Value? = nil, _ message: String? = nil) -> FormField
  where Value: FormNumber {
    addingBounds(min, max, message ?? rangeMessage(min, max)) { $0 }
  }

  private func rangeMessage<Number: FormNumber>(_ min: Number?, _ max: Number?) -> String {
    "Enter a number \(boundsPhrase(for: min, max, singlePrefix: "of ", rangePrefix: "from "))."
  }

  /// The bounds in words, such as "at least 3". `rangePrefix` goes before "1 to 5", and `singlePrefix` before
  /// any phrase with one number.
  private func boundsPhrase<Number: FormNumber>(
    for min: Number?, _ max: Number?, singlePrefix: String = "", rangePrefix: String = ""
  )
    -> String
  {
    switch (min.map(source.numbers.format), max.map(source.numbers.format)) {
    case (let low?, let high?):
      low == high ? "\(singlePrefix)exactly \(low)" : "\(rangePrefix)\(low) to \(high)"
    case (let low?, nil): "\(singlePrefix)at least \(low)"
    case (nil, let high): "\(singlePrefix)at most \(high ?? "")"
    }
  }

  /// Adds a rule that bounds the number that `measure` takes from the value, such as a text's length. The
  /// value passes if `measure` returns nil.
  private func addingBounds<Number: FormNumber>(
    _ min: Number?, _ max: Number?, _ message: String, measure: @escaping (Value) -> Number?
  ) -> FormField {
    var field: FormField = check(message) { value in
      guard let number = measure(value) else { return true }
      return min.map { number >= $0 } != false && max.map { number <= $0 } != false
    }
    if let low = min ?? max, let high = max ?? min, !(low <= high) {
      field.setupDiagnostic = ListDiagnostic(
        cause: "A rule asks for \(low) to \(high), which no value can meet.",
        fix: "Give it a min that is no greater than its max.")
    }
    return field
  }
}

extension FormField where Value == String {
  /// Requires some text other than spaces.
  public func required(_ message: String = "This is required.") -> FormField {
    check(message) { !$0.allSatisfy(\.isWhitespace) }
  }

  /// Requires at least `min` and at most `max` characters, as a reader counts them. An empty field passes.
  public func length(min: Int? = nil, max: Int? = nil, _ message: String? = nil) -> FormField {
    let unit: String = (max ?? min) == 1 ? "character" : "characters"
    return addingBounds(min, max, message ?? "Use \(boundsPhrase(for: min, max)) \(unit).") {
      $0.isEmpty ? nil : $0.count
    }
  }

  /// Requires the whole text to match `pattern`. An empty field passes.
  public func pattern(_ pattern: some RegexComponent, _ message: String) -> FormField {
    check(message) { $0.isEmpty || $0.wholeMatch(of: pattern) != nil }
  }
}

extension FormField where Value == Bool {
  /// Requires the switch to be on.
  public func required(_ message: String = "This is required.") -> FormField {
    check(message) { $0 }
  }
}
