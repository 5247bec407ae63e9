extension FormField where Value: Equatable {
  /// Adds a rule that a server decides.
  ///
  /// ```swift
  /// form.text("User", \.user).verify("That name is taken.") { name in await server.isFree(name) }
  /// ```
  ///
  /// The server is asked once the user has edited the field and paused, or on submit. It is not asked about empty
  /// text, nil, or a value that breaks another rule. A question about an earlier value is cancelled, and its answer
  /// is ignored. Meanwhile the field is pending, which is not an error, though the form is not yet valid.
  ///
  /// Inside `isValid`, the form's ``ListForm/model`` is the one that the question is about. If the closure reads it,
  /// the server is asked again whenever the model changes.
  ///
  /// | The closure | When another value changes |
  /// |---|---|
  /// | Reads `form.model` | The form asks again after the pause. |
  /// | May have values by another way: the description reads the model before this row, the rows edit an object, or `onChange` is set | The form asks again after the pause if the answer was a refusal, or if a choice, a switch or a date has changed. After typing, a pass goes on showing, and the form asks again on submit. |
  /// | Has only its own value | The answer stands. |
  ///
  /// After a thrown error, the form also asks again when the user presses Return in the field or submits.
  ///
  /// - Parameters:
  ///   - message: The error if `isValid` returns false.
  ///   - pause: How long the value must stay the same before the server is asked. It is kept from zero to a day.
  ///   - isValid: Asks the server. If it throws, the field shows `FormMessages.unverified` and offers to try again.
  public func verify(
    _ message: String, after pause: Duration = .milliseconds(400),
    _ isValid: @escaping @MainActor (Value) async throws -> Bool
  ) -> FormField {
    let longestPause: Duration = .seconds(24 * 60 * 60)
    let rule = ServerRule(message: message, pause: min(pause, longestPause), isValid: isValid)
    return modified { $0.checks.serverRules = ($0.checks.serverRules ?? []) + [rule] }
  }
}
