import Foundation
import Observation

/// What the user has done to a form's fields, beyond the values that reached the model.
@MainActor @Observable
final class EditLog {
  /// Every description reads this, so changing it has the form described again. It changes with each edit, even one
  /// that the model refused, which puts the model's value back in the cell.
  private(set) var revision: Int = 0
  /// Stands for the model that the form was last reset to.
  @ObservationIgnored private(set) var recordID: UUID = UUID()
  /// The fields that the user has edited and then left. Only these show their errors, so that an error does
  /// not interrupt typing.
  @ObservationIgnored private var finishedFields: Set<ItemKey> = []
  /// The field that has been edited and not yet left.
  @ObservationIgnored private var fieldBeingEdited: ItemKey?
  @ObservationIgnored private var drafts: [ItemKey: Draft] = [:]
  @ObservationIgnored private(set) var hasBeenSubmitted: Bool = false

  /// Has the form described again.
  func noteChange() { revision &+= 1 }

  func isFinished(_ key: @autoclosure () -> ItemKey) -> Bool {
    !finishedFields.isEmpty && finishedFields.contains(key())
  }

  func recordEdit(_ key: ItemKey, isFinished: Bool) {
    noteChange()
    recordFocus(on: key)
    fieldBeingEdited = key
    if isFinished { finishEditing(key) }
  }

  /// Finishes each of the fields, edited or not.
  func recordSubmission(of keys: [ItemKey]) {
    hasBeenSubmitted = true
    for key in keys { recordEdit(key, isFinished: true) }
  }

  /// Finishes the field that was being edited, if the focus has gone to another.
  func recordFocus(on key: ItemKey) {
    if let previous = fieldBeingEdited, previous != key { finishEditing(previous) }
  }

  func finishEditing(_ key: ItemKey) {
    guard key == fieldBeingEdited else { return }
    fieldBeingEdited = nil
    let endsDraft: Bool = drafts[key]?.endsWithEditing == true
    if endsDraft { drafts[key] = nil }
    if finishedFields.insert(key).inserted || endsDraft { noteChange() }
  }

  /// The field's draft, unless something else has changed the model since.
  func draft(for key: @autoclosure () -> ItemKey, whileModelIs fingerprint: @autoclosure () -> String?)
    -> Draft?
  {
    guard !drafts.isEmpty, let index = drafts.index(forKey: key()) else { return nil }
    if drafts.values[index].fingerprint == fingerprint() { return drafts.values[index] }
    drafts.remove(at: index)
    return nil
  }

  /// Call it within an edit, which has the form described again.
  func setDraft(_ draft: Draft?, for key: ItemKey) {
    drafts[key] = draft
  }

  /// Drops what is known of a field that has gone for good, so that a later one with its id starts clean.
  func forget(_ key: ItemKey) {
    drafts[key] = nil
    finishedFields.remove(key)
    if fieldBeingEdited == key { fieldBeingEdited = nil }
  }

  func reset() {
    drafts = [:]
    finishedFields = []
    hasBeenSubmitted = false
    fieldBeingEdited = nil
    recordID = UUID()
    noteChange()
  }
}
