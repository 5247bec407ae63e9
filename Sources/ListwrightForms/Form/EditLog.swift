import Observation

/// What the user has done to a form's fields, beyond the values that reached the model.
@MainActor @Observable
final class EditLog {
  /// A number as it was typed. The field shows it while the model's number, as text, is `modelValue`.
  struct Draft {
    var text: String
    var modelValue: String?
    var errorMessage: String?
  }

  /// The fields that the user has edited and then left. Only these show their errors, so that an error does
  /// not interrupt typing.
  private var finishedFields: Set<AnyHashable> = []
  /// The field that has been edited and not yet left.
  @ObservationIgnored private var fieldBeingEdited: AnyHashable?
  /// These need not be observed: each change comes with a call of `recordEdit`, which observers do see.
  @ObservationIgnored private var drafts: [AnyHashable: Draft] = [:]
  /// Changes with every edit, so that observers describe the form again even if the model refused the edit.
  /// That puts the model's value back in the cell.
  private var editCount: Int = 0

  func showsError(_ id: AnyHashable) -> Bool {
    // Reading `editCount` makes the description that calls this observe every edit.
    editCount > 0 && finishedFields.contains(id)
  }

  func recordEdit(_ id: AnyHashable, isFinished: Bool) {
    editCount += 1
    recordFocus(on: id)
    fieldBeingEdited = id
    if isFinished { finishEditing(id) }
  }

  /// Finishes the field that was being edited, if the focus has gone to another.
  func recordFocus(on id: AnyHashable) {
    if let previous = fieldBeingEdited, previous != id { finishEditing(previous) }
  }

  func finishEditing(_ id: AnyHashable) {
    guard id == fieldBeingEdited else { return }
    fieldBeingEdited = nil
    finishedFields.insert(id)
  }

  /// The field's draft, unless something else has changed the model since.
  func draft(_ id: AnyHashable, for modelValue: String?) -> Draft? {
    if drafts[id]?.modelValue != modelValue { drafts[id] = nil }
    return drafts[id]
  }

  func setDraft(_ draft: Draft, for id: AnyHashable) {
    drafts[id] = draft
  }

  func reset() {
    drafts = [:]
    finishedFields = []
    fieldBeingEdited = nil
    editCount = 0
  }
}
