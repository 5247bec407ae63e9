/// The link of a row in a form, with the value that the row was described with and the way to store another.
final class ValueLink<Value>: RowLink {
  private(set) var value: Value
  private let source: FieldSource<Value>
  /// It is nil for a disabled row, which is not checked.
  private let checks: FieldChecks<Value>?
  /// The label of the row's value, if the row has stopped offering that.
  private var withdrawnOption: String?

  @MainActor
  init(
    _ title: String, id: AnyHashable, source: FieldSource<Value>, checks: FieldChecks<Value>?,
    traits: RowTraits
  ) {
    value = source.read()
    self.source = source
    self.checks = checks
    let settings: FormSettings = source.driver.settings
    super.init(
      title, id: id, isEnabled: settings.isEnabled && checks != nil, driver: source.driver,
      conventions: settings.conventions, traits: traits, recordID: source.driver.edits.recordID)
  }

  /// The model's value at this moment. Only the link that `edit` gives is sure to have a valid key path.
  @MainActor var storedValue: Value { source.read() }

  /// Writes to the model. Call it only on the link that `edit` gives.
  @MainActor func store(_ newValue: Value) {
    source.write(newValue)
    hasStored = source.editsModel
  }

  /// Keeps text as it was typed. Call it only on the link that `edit` gives.
  @MainActor func keep(_ draft: Draft?) {
    guard let driver else { return }
    var kept: Draft? = draft
    if draft?.errorMessage != nil, mayStandForIndex(in: driver.model) {
      kept?.arrayOutline = driver.model.arrayOutline
    }
    driver.edits.setDraft(kept, for: stateKey)
  }

  override var path: AnyKeyPath? { source.path }

  override var passesThroughObject: Bool { source.passesThroughObject }

  override var editedValue: Any? { source.editsModel ? .some(value as Any) : nil }

  override var holdsFreeText: Bool { traits.takesTyping && checks?.standing == nil }

  override func readValueAgain() { value = source.read() }

  override var holdsUnreadableText: Bool { checks != nil && draft?.errorMessage != nil }

  override var localError: String? {
    guard let checks, let conventions else { return nil }
    if let message = draft?.errorMessage { return message }
    return checks.firstError?(value, conventions) ?? checks.controlError?(value, conventions)
      ?? withdrawnOption.map { conventions.messages.withdrawnOption($0) }
  }

  override var serverQuestion: ServerQuestion? {
    guard let rules = checks?.serverRules, localError == nil else { return nil }
    return ServerQuestion(about: value, rules: rules, mayHoldModelValues: mayHoldModelValues)
  }

  override func resolve() {
    guard let driver else { return }
    if let fingerprint = source.fingerprint {
      draft = driver.edits.draft(for: stateKey, whileModelIs: fingerprint(value), in: driver.model)
      // A disabled row is not checked, so it shows the value that would be sent.
      if checks == nil, draft?.errorMessage != nil { draft = nil }
    }
    if let standing = checks?.standing {
      withdrawnOption = driver.edits.withdrawnOption(standing(value), in: stateKey)
    }
    if passesThroughObject { driver.originals.note(value, for: stateKey) }
    if checks?.serverRules != nil { verification = driver.verifier.state(of: self) }
    // The server's word shows at once, since it only comes after a pause in typing.
    shownError = verification.message ?? finishedError(in: driver.edits)
  }

  /// Whether another element of an array could come under this row. A key path does not tell whether it has an index,
  /// so this counts every one that might, unless the app has given the row an id.
  private func mayStandForIndex(in model: any AnyModelSnapshot) -> Bool {
    guard let path, id == AnyHashable(path), !passesThroughObject, !model.storesInline(path) else {
      return false
    }
    return source.notes?.elementPaths.contains(path) != true
  }

  /// The error of the form's own rules, if the user has finished with the field.
  @MainActor private func finishedError(in edits: EditLog) -> String? {
    // Looking a key up takes longer than most rules, and after a submission the rules nearly always have to run.
    guard edits.hasBeenSubmitted else { return edits.isFinished(stateKey) ? localError : nil }
    return localError.flatMap { edits.isFinished(stateKey) ? $0 : nil }
  }
}

@MainActor
extension ValueLink {
  /// A control that shows the value and stores what it is sent.
  var control: FormControl<Value> {
    FormControl(link: self, read: { self.value }, write: { ($1 as? ValueLink)?.store($0) })
  }

  /// A control for a cell that edits another type, such as the text of a number.
  ///
  /// - Parameters:
  ///   - read: Called when the cell asks for the value, so that rows out of view cost nothing. By then the link has
  ///     been resolved.
  ///   - write: Given what the cell sent, and the row as the form now describes it.
  func control<Shown>(
    showing read: @escaping () -> Shown, write: @escaping @MainActor (Shown, ValueLink) -> Void
  ) -> FormControl<Shown> {
    FormControl(link: self, read: read) { shown, row in
      if let row = row as? ValueLink { write(shown, row) }
    }
  }

  /// Makes a change that the user asked for, as `edit` does.
  func editValue(_ change: (ValueLink) -> Void) {
    edit { row in
      if let row = row as? ValueLink { change(row) }
    }
  }
}
