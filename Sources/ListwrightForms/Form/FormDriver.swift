/// The part of a form that does not depend on its model's type: which fields there are, and the focus.
///
/// It answers each question by evaluating the form's description again, so the answer is current even before
/// the list's next pass.
@MainActor
final class FormDriver {
  /// What is collected during one evaluation of the description.
  private struct Evaluation {
    /// Every field that the description created.
    var created: [RowLink] = []
    /// The fields that a section took, in the order in which they show.
    var placed: [RowLink] = []
    /// The form's fields, kept after the description first asks for them, as by reading `isValid`.
    var cachedFields: [RowLink]?
  }

  let edits: EditLog = EditLog()
  weak var list: (any ListPresenting)?
  /// Evaluates the app's description of the form.
  var makeContent: (() -> ListContent)?
  /// Submits the form if it has an action for that, and says whether the focus went to an error.
  var submitOnReturn: () -> Bool = { false }

  /// The evaluations in progress. There are two while a description asks about its own form.
  private var evaluations: [Evaluation] = []
  /// The last enabled field that takes typing, in the description that is on screen.
  private var lastTypingField: RowLink?

  /// The fields, in order.
  var fields: [RowLink] {
    // A description may read `isValid`, which needs the fields. A second, nested evaluation finds them.
    // Inside that one the form reports no fields, which ends the recursion.
    guard evaluations.count < 2 else { return [] }
    if let cachedFields = evaluations.last?.cachedFields { return cachedFields }
    let fields: [RowLink] = evaluate().fields
    if !evaluations.isEmpty { evaluations[0].cachedFields = fields }
    return fields
  }

  /// The description for the list to show.
  func content() -> ListContent? {
    let result: (content: ListContent?, fields: [RowLink]) = evaluate()
    lastTypingField = result.fields.last { $0.canTakeFocus(typingOnly: true) }
    for diagnostic in result.fields.compactMap(\.diagnostic) { list?.report(diagnostic) }
    return result.content
  }

  /// Connects a new field to this form, and reports it if it was created outside the description.
  func registerCreated(_ link: RowLink) {
    link.driver = self
    link.isFromDescription = !evaluations.isEmpty
    if link.isFromDescription { return evaluations[evaluations.count - 1].created.append(link) }
    list?.report(
      ListDiagnostic(
        item: link.title,
        cause: "The field was made outside the form's description, so it edits the model but is not checked.",
        fix: "Make it in the closure of show(in:_:), and not in a section controller."))
  }

  /// Records that a section of the description shows the field.
  func registerPlaced(_ link: RowLink) {
    if !evaluations.isEmpty { evaluations[evaluations.count - 1].placed.append(link) }
  }

  /// Whether the row is still in the form and enabled. A row created outside the description always passes.
  ///
  /// A cell may stay on screen for an animation after its row has gone. Writing through that row's key path
  /// could then index past the end of an array.
  func takesInput(from link: RowLink) -> Bool {
    !link.isFromDescription || fields.contains { $0.id == link.id && $0.isEnabled }
  }

  func hasField(after link: RowLink) -> Bool {
    lastTypingField != nil && lastTypingField?.key != link.key
  }

  func moveFocus(_ move: FocusMove, from link: RowLink) -> Bool {
    let order: [RowLink] = move == .next || move == .nextField ? fields : fields.reversed()
    let typingOnly: Bool = move == .nextField || move == .previousField
    return focus(
      order.drop { $0.key != link.key }.dropFirst().first { $0.canTakeFocus(typingOnly: typingOnly) })
  }

  func pressReturn(in link: RowLink) -> Bool {
    takesInput(from: link) && (moveFocus(.nextField, from: link) || submitOnReturn())
  }

  @discardableResult
  func focus(_ link: RowLink?) -> Bool {
    guard let link, let key = link.key else { return false }
    edits.recordFocus(on: link.id)
    list?.beginEditing(key.id, in: key.section)
    return true
  }

  private func evaluate() -> (content: ListContent?, fields: [RowLink]) {
    evaluations.append(Evaluation())
    let content: ListContent? = makeContent?()
    let evaluation: Evaluation = evaluations.removeLast()
    return (content, evaluation.placed + evaluation.created.filter { $0.key == nil })
  }
}

extension RowLink {
  fileprivate func canTakeFocus(typingOnly: Bool) -> Bool {
    isEnabled && key != nil && (takesTyping || !typingOnly)
  }

  fileprivate var diagnostic: ListDiagnostic? {
    guard let key else {
      return ListDiagnostic(
        item: title, cause: "The field is in no FormSection, so the form checks it but cannot focus it.",
        fix: "Put it in a FormSection or a StaticTable.")
    }
    return setupDiagnostic.map {
      ListDiagnostic(section: key.section, item: title, cause: $0.cause, fix: $0.fix)
    }
  }
}
