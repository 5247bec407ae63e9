/// Evaluates a form's description, and keeps the result for as long as nothing that it read has changed.
///
/// So a key evaluates the description once, however often the app then asks whether the form is valid.
@MainActor
final class FormDescriber {
  struct Evaluation {
    var content: ListContent?
    /// The fields in the order in which they show, and then those that are in no section.
    var fields: [RowLink] = []
    var passesThroughObjects: Bool = false
    let watch: ChangeWatch = ChangeWatch()
  }

  /// Holds the latest evaluation. The list owns it: the rows' closures keep the form, so the form must not.
  final class Store {
    fileprivate var latest: Evaluation?
    /// Whether `latest` was made after a key, for the list to show in its next pass.
    fileprivate var awaitsShowing: Bool = false
  }

  /// What is collected while the description runs.
  private final class Run {
    let assumed: FormStatus
    var created: [RowLink] = []
    var placed: [RowLink] = []
    var readsStatus: Bool = false
    var readsErrors: Bool = false
    var hasReadModel: Bool = false
    let notes: DescriptionNotes = DescriptionNotes()

    init(assuming status: FormStatus) { assumed = status }
  }

  /// Whether changes to an object inside the model are observed, as those to an `@Observable` model are.
  var observesObjects: Bool = false
  /// Works out the status of some fields.
  var makeStatus: ([RowLink]) -> FormStatus = { _ in FormStatus() }
  /// Called with the fields of a run before they read what the form remembers about them.
  var willResolve: ([RowLink]) -> Void = { _ in }

  private var makeContent: () -> ListContent? = { nil }
  private weak var store: Store?
  private var run: Run?
  /// What the description is first told about its form, in the hope that this has not changed.
  private var likelyStatus: FormStatus = FormStatus()

  var isEvaluating: Bool { run != nil }

  /// What the rows of the running description share. A row that is made elsewhere shares nothing.
  var notes: DescriptionNotes { run?.notes ?? DescriptionNotes() }

  func noteModelRead() { run?.hasReadModel = true }

  /// Takes a new description. Keep the store for as long as that is shown.
  func start(_ makeContent: @escaping () -> ListContent?) -> Store {
    let newStore = Store()
    (self.makeContent, store, likelyStatus) = (makeContent, newStore, FormStatus())
    return newStore
  }

  /// The fields, for reading their state.
  var fields: [RowLink] { (reusable(trustsObjects: observesObjects) ?? evaluate()).fields }

  /// The fields, for writing through their key paths. An array in an object may have shrunk unobserved.
  var writableFields: [RowLink] { (reusable(trustsObjects: false) ?? evaluate()).fields }

  /// The evaluation for the list to show.
  func takeForShowing() -> Evaluation {
    defer { store?.awaitsShowing = false }
    return (store?.awaitsShowing == true ? reusable(trustsObjects: observesObjects) : nil) ?? evaluate()
  }

  /// Evaluates the description ahead of the list's next pass, so that the pass and the app's questions share it.
  func prepareForShowing() {
    guard !isEvaluating, let store, observesObjects || store.latest?.passesThroughObjects == false else {
      return
    }
    evaluate()
    store.awaitsShowing = true
  }

  /// Evaluates the description afresh. From inside the description it gives no fields.
  @discardableResult
  func evaluate() -> Evaluation {
    var evaluation = Evaluation()
    guard !isEvaluating else { return evaluation }
    (evaluation.content, evaluation.fields) = evaluation.watch.track(describeUntilConsistent)
    evaluation.passesThroughObjects = evaluation.fields.contains(where: \.passesThroughObject)
    store?.latest = evaluation
    store?.awaitsShowing = false
    return evaluation
  }

  /// What to tell a description that asks about its own form, or nil if the asker is not the description.
  func assumedStatus(readsErrors: Bool = false) -> FormStatus? {
    run?.readsStatus = true
    if readsErrors { run?.readsErrors = true }
    return run?.assumed
  }

  func registerCreated(_ link: RowLink) {
    guard let run else { return }
    link.joinDescription(as: run.created.count, afterModelWasRead: run.hasReadModel)
    run.created.append(link)
  }

  func registerPlaced(_ link: RowLink) { run?.placed.append(link) }

  private func reusable(trustsObjects: Bool) -> Evaluation? {
    guard !isEvaluating, let latest = store?.latest, trustsObjects || !latest.passesThroughObjects,
      !latest.watch.observedExpiry
    else { return nil }
    return latest
  }

  /// Runs the description, and once more if it asked about its form and was told what then proved wrong.
  private func describeUntilConsistent() -> (ListContent?, [RowLink]) {
    defer { run = nil }
    var (used, result) = describe(assuming: likelyStatus)
    guard used.readsStatus else { return result }
    likelyStatus = makeStatus(result.fields)
    if !likelyStatus.givesSameAnswers(as: used.assumed, readsErrors: used.readsErrors) {
      (used, result) = describe(assuming: likelyStatus)
      likelyStatus = makeStatus(result.fields)
    }
    // Old errors may name rows that have gone, so a description that reads them is first told of none.
    if used.readsErrors { likelyStatus.errors = [] }
    return result
  }

  private func describe(assuming status: FormStatus) -> (Run, (content: ListContent?, fields: [RowLink])) {
    let current = Run(assuming: status)
    run = current
    let content: ListContent? = makeContent()
    var fields: [RowLink] = current.placed
    for field in current.created where !field.isPlaced { fields.append(field) }
    willResolve(fields)
    for field in fields { field.resolve() }
    return (current, (content, fields))
  }
}

/// What the rows of one run of a description need to know of each other. It is complete once the run has ended.
final class DescriptionNotes {
  /// The key paths that follow an element of an array by its id.
  var elementPaths: [AnyKeyPath] = []
  /// For each set in the model, the options of all the multiple choices that edit it.
  var offeredMembers: [AnyKeyPath: Set<AnyHashable>] = [:]
}
