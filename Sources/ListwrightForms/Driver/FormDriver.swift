import Observation

/// The part of a form that does not depend on its model's type. It takes each edit to the row that it is for.
@MainActor @Observable
final class FormDriver {
  /// Something that the user is doing in a row.
  struct Action {
    let row: ItemKey
    var hasSent: Bool = false
  }

  var isEnabled: Bool = true {
    didSet { if isEnabled && !oldValue { repeats.noteEnabling() } }
  }
  var conventions: FormConventions
  /// Whether the app has given this form messages, which then stand in place of its list's.
  @ObservationIgnored var hasOwnMessages: Bool = false

  let edits: EditLog = EditLog()
  let describer: FormDescriber = FormDescriber()
  let history: ValueHistory
  let verifier: Verifier
  let outsideFields: OutsideFields = OutsideFields()
  let originals: OriginalValues = OriginalValues()
  /// The form's model, which the form keeps up to date.
  @ObservationIgnored var model: any AnyModelSnapshot
  @ObservationIgnored weak var list: (any ListPresenting)?

  /// Submits the form if it has an action for that, and says whether the form keeps the focus.
  @ObservationIgnored var submitOnReturn: () -> Bool = { false }
  /// Called after an edit has stored a value.
  @ObservationIgnored var onChange: () -> Void = {}
  /// Says whether `onChange` reaches the app.
  @ObservationIgnored var reportsChanges: () -> Bool = { false }
  /// Called with a submitted model that has passed every check.
  @ObservationIgnored var onSubmit: (any AnyModelSnapshot) -> Void = { _ in }
  var onCancel: (() -> Void)?

  var submissionState: SubmissionState = .idle
  /// The submission that waits for answers.
  @ObservationIgnored var submission: Submission?
  @ObservationIgnored var repeats: RepeatGuard = RepeatGuard()
  /// When a field's partial text was last completed by a press that may also submit the form.
  @ObservationIgnored var completionTime: Double?
  @ObservationIgnored var isSending: Bool = false
  @ObservationIgnored var action: Action?
  /// The last enabled field that takes typing, in the description that is on screen.
  @ObservationIgnored private(set) var lastTypingField: ItemKey?

  /// The settings while the description runs. Reading an observable value for each row would be slow.
  @ObservationIgnored private var settingsInUse: FormSettings?
  @ObservationIgnored private var isChecking: Bool = false

  init(model: any AnyModelSnapshot, conventions: FormConventions) {
    self.model = model
    self.conventions = conventions
    history = ValueHistory(model)
    verifier = Verifier(history: history)
    describer.makeStatus = { [originals] fields in
      FormStatus(
        errors: fields.errors, hasChangedFields: originals.differ(in: fields), isVerifying: fields.isVerifying
      )
    }
    describer.willResolve = { [weak self] fields in
      if let self, verifier.isInUse { noteValues(in: addingOutsideFields(to: fields)) }
    }
    verifier.onNeedsUpdate = { [weak self] in self?.updateQuestions() }
    verifier.onAnswer = { [weak self] inquiry in
      self?.edits.noteChange()
      self?.continueSubmission(after: inquiry)
    }
  }

  /// Every field that the form checks.
  var fields: [RowLink] { addingOutsideFields(to: describer.fields) }

  /// The same from a new evaluation, since the description may read values that are not observed.
  var freshFields: [RowLink] { addingOutsideFields(to: describer.evaluate().fields) }

  /// The context of the `verify` rule that is calling, if one is. A description that it sets off is not part of it.
  var callingRule: RuleContext? {
    verifier.isInUse && !describer.isEvaluating && !isChecking ? RuleContext.current(for: verifier) : nil
  }

  func noteValues(in fields: [RowLink]) { history.note(model, in: fields, reportsChanges: reportsChanges()) }

  var settings: FormSettings { settingsInUse ?? FormSettings(isEnabled: isEnabled, conventions: conventions) }

  /// Starts to show a description, and returns what the list should observe.
  func start(in newList: any ListPresenting, _ makeContent: @escaping () -> ListContent?) -> () ->
    ListContent?
  {
    list = newList
    let store: FormDescriber.Store = describer.start { [weak self] in
      _ = self?.edits.revision
      self?.settingsInUse = self?.settings
      defer { self?.settingsInUse = nil }
      return makeContent()
    }
    return { [self] in withExtendedLifetime(store, contentToShow) }
  }

  /// Answers a question about the fields. The description, or a rule, is given `assumed` of a status instead.
  func answer<Answer>(
    readsErrors: Bool = false, assumed: (FormStatus) -> Answer, actual: ([RowLink]) -> Answer
  ) -> Answer {
    if let status = describer.assumedStatus(readsErrors: readsErrors) { return assumed(status) }
    // A rule that asks whether its form is valid would otherwise run itself for ever.
    guard !isChecking else { return assumed(FormStatus()) }
    isChecking = true
    defer { isChecking = false }
    return actual(fields)
  }

  /// Connects a new field to this form, and reports it if it was created outside the description.
  func registerCreated(_ link: RowLink) {
    describer.registerCreated(link)
    guard !link.isFromDescription else { return }
    _ = edits.revision
    link.resolve()
    list?.report(
      ListDiagnostic(
        item: link.title,
        cause: "The field was made outside the form's description, so Tab and Return cannot reach it.",
        fix: "Make it in the closure of show(in:_:), and not in a section controller."))
  }

  /// Records that a section of the description shows the field.
  func registerPlaced(_ link: RowLink) { describer.registerPlaced(link) }

  /// The row of `link` as the form describes it now, or nil if it has gone or been disabled.
  ///
  /// A cell keeps its link until the next frame, or for a whole animation if its row has gone. An index in that
  /// link's key path may by then be another element's, or past the array's end.
  func currentRow(for link: RowLink) -> RowLink? {
    guard link.isFromDescription else { return link }
    let key: ItemKey = link.stateKey
    let fields: [RowLink] = describer.writableFields
    var matches: [RowLink] = []
    for field in fields where field.ordinal == link.ordinal && field.stateKey == key { matches.append(field) }
    if matches.isEmpty {
      // The row has moved. If others share its id, nothing tells which of them it is.
      matches = fields.filter { $0.stateKey == key }
      guard matches.count == 1 else { return nil }
    }
    return matches[0].isEnabled ? matches[0] : nil
  }

  func edit(from link: RowLink, _ change: (RowLink) -> Void) {
    // A field sends its whole text, which after a reset is still the previous record's.
    let isOfPreviousRecord: Bool =
      link.traits.takesTyping && link.isFromDescription && link.recordID != edits.recordID
    guard !isOfPreviousRecord, let row = currentRow(for: link) else { return }
    row.hasStored = false
    if row.traits.takesTyping { change(row) } else { act(in: row) { change(row) } }
    if row.traits.takesTyping || row.hasStored { forgetRecentPresses() }
    if row.hasStored, !row.isFromDescription { row.readValueAgain() }
    edits.recordEdit(row.stateKey, isFinished: !row.traits.takesTyping)
    verifier.noteEdit(of: row.stateKey)
    if row.hasStored { onChange() }
    if row.traits.takesTyping { describer.prepareForShowing() }
    updateQuestions()
  }

  /// Ends a submission that waits, and tells the app. It returns whether the app wants to be told.
  func cancel() -> Bool {
    guard let onCancel else { return false }
    endWaiting(as: .idle)
    onCancel()
    return true
  }

  func reset() {
    endWaiting(as: .idle)
    forgetRecentPresses()
    verifier.reset()
    originals.reset()
    edits.reset()
  }

  private func contentToShow() -> ListContent? {
    let evaluation: FormDescriber.Evaluation = describer.takeForShowing()
    lastTypingField = evaluation.fields.last { $0.canTakeFocus(typingOnly: true) }?.key
    for field in evaluation.fields {
      if let diagnostic = field.diagnostic { list?.report(diagnostic) }
    }
    // The list is in a pass, where nothing that it observes may change, so a submission is looked at afterwards.
    if submission?.sharesObjects == true {
      verifier.scheduleUpdate()
    } else if verifier.isInUse {
      verifier.update(for: addingOutsideFields(to: evaluation.fields))
    }
    return evaluation.content
  }

  private func addingOutsideFields(to described: [RowLink]) -> [RowLink] {
    let outside: [RowLink] = outsideFields.links(for: model)
    return outside.isEmpty ? described : described + outside
  }
}

extension RowLink {
  @MainActor fileprivate var diagnostic: ListDiagnostic? {
    guard isPlaced else {
      return ListDiagnostic(
        item: title, cause: "The field is in no FormSection, so the form checks it but cannot focus it.",
        fix: "Put it in a FormSection or a StaticTable.")
    }
    return traits.setupDiagnostic.map {
      ListDiagnostic(section: key?.section, item: title, cause: $0.cause, fix: $0.fix)
    }
  }
}
