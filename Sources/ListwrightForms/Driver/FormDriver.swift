import Observation

/// The part of a form that does not depend on its model's type. It takes each edit to the row that it is for.
@MainActor @Observable
final class FormDriver {
  var isEnabled: Bool = true
  var conventions: FormConventions

  let edits: EditLog = EditLog()
  let describer: FormDescriber = FormDescriber()
  let verifier: Verifier = Verifier()
  let originals: OriginalValues = OriginalValues()
  @ObservationIgnored weak var list: (any ListPresenting)?

  /// Submits the form if it has an action for that, and says whether the form keeps the focus.
  @ObservationIgnored var submitOnReturn: () -> Bool = { false }
  /// Called after an edit has stored a value.
  @ObservationIgnored var onChange: () -> Void = {}
  /// Called when a submission that waited for answers has passed.
  @ObservationIgnored var onVerifiedSubmission: () -> Void = {}
  var onCancel: (() -> Void)?
  @ObservationIgnored var isSubmissionWaiting: Bool = false
  /// The last enabled field that takes typing, in the description that is on screen.
  @ObservationIgnored private(set) var lastTypingField: ItemKey?

  /// The settings while the description runs. Reading an observable value for each row would be slow.
  @ObservationIgnored private var settingsInUse: FormSettings?
  @ObservationIgnored private var isChecking: Bool = false

  init(conventions: FormConventions) {
    self.conventions = conventions
    describer.makeStatus = { [originals] fields in
      FormStatus(
        errors: fields.errors, hasChangedFields: originals.differ(in: fields), isVerifying: fields.isVerifying
      )
    }
    verifier.currentFields = { [weak self] in self?.describer.fields ?? [] }
    verifier.onAnswer = { [weak self] in
      self?.edits.noteChange()
      self?.continueSubmission()
    }
  }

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
    return actual(describer.fields)
  }

  /// Connects a new field to this form, and reports it if it was created outside the description.
  func registerCreated(_ link: RowLink) {
    link.recordID = edits.recordID
    describer.registerCreated(link)
    guard !link.isFromDescription else { return }
    _ = edits.revision
    link.resolve()
    list?.report(
      ListDiagnostic(
        item: link.title,
        cause: "The field was made outside the form's description, so it edits the model but is not checked.",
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
      link.takesTyping && link.isFromDescription && link.recordID != edits.recordID
    guard !isOfPreviousRecord, let row = currentRow(for: link) else { return }
    row.hasStored = false
    change(row)
    edits.recordEdit(row.stateKey, isFinished: !row.takesTyping)
    verifier.noteEdit(of: row.stateKey)
    if row.hasStored { onChange() }
    if row.takesTyping { describer.prepareForShowing() }
    if verifier.isInUse { updateQuestions(for: describer.fields) }
  }

  /// Ends a submission that waits, and tells the app. It returns whether the app wants to be told.
  func cancel() -> Bool {
    guard let onCancel else { return false }
    isSubmissionWaiting = false
    onCancel()
    return true
  }

  func reset() {
    isSubmissionWaiting = false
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
    updateQuestions(for: evaluation.fields)
    return evaluation.content
  }
}

extension RowLink {
  @MainActor fileprivate var diagnostic: ListDiagnostic? {
    guard isPlaced else {
      return ListDiagnostic(
        item: title, cause: "The field is in no FormSection, so the form checks it but cannot focus it.",
        fix: "Put it in a FormSection or a StaticTable.")
    }
    return setupDiagnostic.map {
      ListDiagnostic(section: key?.section, item: title, cause: $0.cause, fix: $0.fix)
    }
  }
}
