/// The link of a row in a form, with the value that the row was described with and the way to store another.
final class ValueLink<Value>: RowLink {
  let value: Value
  private let source: FieldSource<Value>
  /// It is nil for a disabled row, which is not checked.
  private let checks: FieldChecks<Value>?

  @MainActor
  init(_ title: String, id: AnyHashable, source: FieldSource<Value>, checks: FieldChecks<Value>?) {
    value = source.read()
    self.source = source
    self.checks = checks
    let settings: FormSettings = source.driver.settings
    super.init(
      title, id: id, isEnabled: settings.isEnabled && checks != nil, driver: source.driver,
      conventions: settings.conventions)
    passesThroughObject = source.passesThroughObject
  }

  /// The model's value at this moment. Only the link that `edit` gives is sure to have a valid key path.
  @MainActor var storedValue: Value { source.read() }

  /// Writes to the model. Call it only on the link that `edit` gives.
  @MainActor func store(_ newValue: Value) {
    source.write(newValue)
    hasStored = source.editsModel
  }

  override var holdsUnreadableText: Bool { checks != nil && draft?.errorMessage != nil }

  override var localError: String? {
    guard let checks, let conventions else { return nil }
    if let message = draft?.errorMessage { return message }
    return checks.firstError?(value, conventions)
  }

  override var serverQuestion: ServerQuestion? {
    guard let rules = checks?.serverRules, isFromDescription, localError == nil else { return nil }
    return ServerQuestion(about: value, rules: rules)
  }

  override func resolve() {
    guard let driver else { return }
    if let fingerprint = source.fingerprint {
      draft = driver.edits.draft(for: stateKey, whileModelIs: fingerprint(value))
    }
    if passesThroughObject { driver.originals.note(value, for: stateKey) }
    if checks?.serverRules != nil { verification = driver.verifier.state(of: self) }
    // The server's word shows at once, since it only comes after a pause in typing.
    shownError = verification.message ?? finishedError(in: driver.edits)
  }

  /// The error of the form's own rules, if the user has finished with the field.
  @MainActor private func finishedError(in edits: EditLog) -> String? {
    // Looking a key up takes longer than most rules, and after a submission the rules nearly always have to run.
    guard edits.hasBeenSubmitted else { return edits.isFinished(stateKey) ? localError : nil }
    return localError.flatMap { edits.isFinished(stateKey) ? $0 : nil }
  }
}
