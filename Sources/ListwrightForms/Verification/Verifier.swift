/// Asks servers about the values of fields that have a `verify` rule, and keeps the answer to the latest of each.
@MainActor
final class Verifier {
  private enum Answer: Equatable {
    case passed
    case refused(rule: Int)
    case failed
  }

  /// The asking about one value. Dropping it cancels its task, whose answer then reaches nobody.
  private final class Inquiry {
    let value: Any
    var task: Task<Void, Never>?
    var isPausing: Bool = true
    var answer: Answer?

    init(about value: Any) { self.value = value }

    deinit { task?.cancel() }
  }

  /// Gives the fields as they are now.
  var currentFields: () -> [RowLink] = { [] }
  var onAnswer: () -> Void = {}
  /// Whether the form has had a field with a `verify` rule.
  private(set) var isInUse: Bool = false

  /// The fields that have been edited or submitted. A value that the form began with is not asked about sooner.
  private var wanted: Set<ItemKey> = []
  private var inquiries: [ItemKey: Inquiry] = [:]

  /// Whether an answer is still to come, as of the last `update`.
  var isWaiting: Bool { inquiries.values.contains { $0.answer == nil } }

  func state(of field: RowLink) -> VerificationState {
    isInUse = true
    guard wanted.contains(field.stateKey), let question = field.serverQuestion else { return .notNeeded }
    switch inquiry(for: field.stateKey, about: question)?.answer {
    case nil: return .pending
    case .passed: return .passed
    case .failed: return .failed(field.messages.unverified)
    case .refused(let rule): return .refused(question.messages[min(rule, question.messages.count - 1)])
    }
  }

  func noteEdit(of key: ItemKey) { wanted.insert(key) }

  /// Asks about every one of `fields` that lacks an answer, edited or not.
  func demandAnswers(for fields: [RowLink], skipsPauses: Bool = true) {
    guard isInUse else { return }
    wanted.formUnion(fields.map(\.stateKey))
    update(for: fields, skipsPauses: skipsPauses)
  }

  /// Starts an inquiry for each wanted value that has none, and drops those about any other value.
  func update(for fields: [RowLink], skipsPauses: Bool = false) {
    guard isInUse else { return }
    var kept: [ItemKey: Inquiry] = [:]
    for field in fields {
      guard let question = field.serverQuestion, wanted.contains(field.stateKey) else { continue }
      let key: ItemKey = field.stateKey
      if let running = inquiry(for: key, about: question), !(skipsPauses && running.isPausing) {
        kept[key] = running
      } else {
        kept[key] = begin(for: key, about: question.value, after: skipsPauses ? .zero : question.pause)
      }
    }
    inquiries = kept
  }

  func forgetFailures() { inquiries = inquiries.filter { $0.value.answer != .failed } }

  /// Drops the answer about one field, or with nil about all.
  func forgetAnswer(for key: ItemKey?) {
    if let key { inquiries[key] = nil } else { inquiries = [:] }
  }

  /// Drops all that is known of a field that has gone for good.
  func forget(_ key: ItemKey) {
    wanted.remove(key)
    inquiries[key] = nil
  }

  func reset() { (wanted, inquiries) = ([], [:]) }

  private func inquiry(for key: ItemKey, about question: ServerQuestion) -> Inquiry? {
    inquiries[key].flatMap { ValueComparison.areSame($0.value, question.value) ? $0 : nil }
  }

  private func begin(for key: ItemKey, about value: Any, after pause: Duration) -> Inquiry {
    let inquiry = Inquiry(about: value)
    inquiry.isPausing = pause > .zero
    inquiry.task = Task { [weak self, weak inquiry] in
      if pause > .zero { try? await Task.sleep(for: pause) }
      // The question is looked up again, since its rules may have captured an index that has shifted.
      guard inquiry != nil, let question = self?.currentQuestion(for: key), inquiry != nil else { return }
      inquiry?.isPausing = false
      let answer: Answer
      do { answer = try await question.ask().map { .refused(rule: $0) } ?? .passed } catch {
        answer = .failed
      }
      guard inquiry != nil else { return }
      inquiry?.answer = answer
      self?.onAnswer()
    }
    return inquiry
  }

  private func currentQuestion(for key: ItemKey) -> ServerQuestion? {
    let fields: [RowLink] = currentFields()
    update(for: fields)
    return fields.lazy.filter { $0.stateKey == key }.compactMap(\.serverQuestion).last
  }
}
