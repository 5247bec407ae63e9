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
  /// The choices that have held one of their own options.
  @ObservationIgnored private var choicesOnceOffered: Set<ItemKey> = []
  @ObservationIgnored private(set) var hasBeenSubmitted: Bool = false

  /// Has the form described again.
  func noteChange() { revision &+= 1 }

  func isFinished(_ key: @autoclosure () -> ItemKey) -> Bool {
    !finishedFields.isEmpty && finishedFields.contains(key())
  }

  func holdsPartialText(_ key: ItemKey) -> Bool { drafts[key]?.isPartial == true }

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
  func draft(
    for key: @autoclosure () -> ItemKey, whileModelIs fingerprint: @autoclosure () -> String?,
    in model: any AnyModelSnapshot
  ) -> Draft? {
    guard !drafts.isEmpty, let index = drafts.index(forKey: key()) else { return nil }
    let draft: Draft = drafts.values[index]
    if draft.fingerprint == fingerprint(), draft.arrayOutline.map({ $0 == model.arrayOutline }) != false {
      return draft
    }
    drafts.remove(at: index)
    return nil
  }

  /// Call it within an edit, which has the form described again.
  func setDraft(_ draft: Draft?, for key: ItemKey) {
    drafts[key] = draft
  }

  /// The label of a choice's value if the row has stopped offering it. A value that the record came with is let be.
  func withdrawnOption(_ standing: OptionStanding, in key: ItemKey) -> String? {
    switch standing {
    case .empty: break
    case .offered: choicesOnceOffered.insert(key)
    case .notOffered(let label): if choicesOnceOffered.contains(key) { return label }
    }
    return nil
  }

  /// Drops what is known of a field that has gone for good, so that a later one with its id starts clean.
  func forget(_ key: ItemKey) {
    drafts[key] = nil
    finishedFields.remove(key)
    choicesOnceOffered.remove(key)
    if fieldBeingEdited == key { fieldBeingEdited = nil }
  }

  func reset() {
    drafts = [:]
    finishedFields = []
    choicesOnceOffered = []
    hasBeenSubmitted = false
    fieldBeingEdited = nil
    recordID = UUID()
    noteChange()
  }
}

/// Text as it was typed, in a field that reads a value from it.
struct Draft {
  var text: String
  /// The field shows the text for as long as the model's value has this fingerprint.
  var fingerprint: String?
  /// Why the text cannot be read, if it cannot.
  var errorMessage: String?
  /// In a row that may stand for an index, the model's arrays when the text was typed. Once they differ, the row may
  /// show another element, even if that has an equal value.
  var arrayOutline: [AnyHashable]?
  /// Whether the field goes back to showing the model's value once it is left.
  var endsWithEditing: Bool = false
  /// What the model held before, while the text is only the start of the option that it has chosen.
  var displaced: Any?

  /// Whether the model holds more than the text says, as Nigeria is more than "Niger".
  var isPartial: Bool { displaced != nil }
}
