import Foundation

/// Connects a row's control to its form, and holds what the form needs to know about the control whatever the
/// type of its value. Each evaluation of the description creates new links.
///
/// A row is made before its section, so what depends on the section's id is filled in by `resolve()` afterwards.
class RowLink {
  let id: AnyHashable
  let title: String
  let isEnabled: Bool
  /// It is nil for a row that belongs to no form.
  let driver: FormDriver?
  let conventions: FormConventions?
  let traits: RowTraits
  /// Stands for the model that the form was last reset to.
  let recordID: UUID?

  /// The section that has taken the row, if one has.
  private var section: SectionName?
  /// The id that the section gives the row in place of its own, as a static table does.
  private var idInSection: AnyHashable?
  /// The row's place among the fields that its evaluation created.
  private(set) var ordinal: Int = 0
  /// Whether the row was created inside the form's description. If so, evaluating the description again tells
  /// whether the row still exists.
  private(set) var isFromDescription: Bool = false
  /// Whether the description had read the model when it made the row, so that the row's rules may have captured values.
  private(set) var mayHoldModelValues: Bool = true
  /// Whether the edit in progress has stored a value.
  var hasStored: Bool = false

  /// The text as it was typed, in a field that reads its value from text.
  var draft: Draft?
  var shownError: String?
  var verification: VerificationState = .notNeeded

  init(
    _ title: String, id: AnyHashable? = nil, isEnabled: Bool, driver: FormDriver? = nil,
    conventions: FormConventions? = nil, traits: RowTraits = RowTraits(), recordID: UUID? = nil
  ) {
    (self.traits, self.recordID) = (traits, recordID)
    self.id = id ?? AnyHashable(title)
    self.title = title
    self.isEnabled = isEnabled
    self.driver = driver
    self.conventions = conventions
  }

  var messages: FormMessages { conventions?.messages ?? FormMessages() }

  final var isPlaced: Bool { section != nil }

  /// Where the row is, once a section has taken it.
  final var key: ItemKey? { section?.key(of: idInSection ?? id) }

  /// The name under which the form keeps the row's draft and its error.
  @MainActor var stateKey: ItemKey { key ?? ItemKey(id, in: NoSection()) }

  /// The key path of the value that the row edits. A button has none.
  var path: AnyKeyPath? { nil }

  /// Whether the key path passes through an object, which can change without the form's model being set.
  var passesThroughObject: Bool { false }

  /// The value that the row edits, as of its description. A button has none.
  var editedValue: Any? { nil }

  /// Whether the value changes at each key, and not when the user picks another.
  var holdsFreeText: Bool { traits.takesTyping }

  /// Brings the edited value up to date, in a row that the form cannot describe again. Its key path must still be valid.
  @MainActor func readValueAgain() {}

  /// What the text or the form's own rules find wrong, whether or not that shows yet. The rules run at each read.
  @MainActor var localError: String? { nil }

  /// That, or else what came of asking the server.
  @MainActor var errorMessage: String? { localError ?? verification.message }

  /// Whether the row is checked, and holds text that cannot be read as a value.
  var holdsUnreadableText: Bool { false }

  /// What to ask the server, if the row has a `verify` rule and its value passes the others.
  @MainActor var serverQuestion: ServerQuestion? { nil }

  final func joinDescription(as ordinal: Int, afterModelWasRead: Bool) {
    (isFromDescription, self.ordinal, mayHoldModelValues) = (true, ordinal, afterModelWasRead)
  }

  @MainActor final func place(in section: SectionName, as id: AnyHashable?) {
    (self.section, idInSection) = (section, id)
    if !isFromDescription { resolve() }
  }

  /// Reads what the form remembers about the row.
  @MainActor func resolve() {}

  /// Makes a change that the user asked for, unless the row has gone or been disabled. `change` is given the row
  /// as the form describes it now, whose key path is right even if the row has shifted since this link was made.
  @MainActor func edit(_ change: (RowLink) -> Void) {
    guard isEnabled else { return }
    if let driver { driver.edit(from: self, change) } else { change(self) }
  }
}

/// What the description says of a row, whatever the type of its value.
struct RowTraits {
  var takesTyping: Bool = false
  /// It is false for an enabled row whose buttons are all disabled.
  var hasEnabledControl: Bool = true
  var contentType: FieldContentType?
  /// What is wrong with the way that the app described the row.
  var setupDiagnostic: ListDiagnostic?
  /// The element or the array that a row of a repeating group acts on.
  var subject: Any?
}

/// Stands for the section of something that is in no `FormSection`.
struct NoSection: Hashable {}

/// A section's id. The links of its rows share this object, since a copy of the id for each of them would be slow.
final class SectionName {
  private let template: ItemKey

  init(_ id: AnyHashable) { template = ItemKey(id, in: id) }

  func key(of row: AnyHashable) -> ItemKey {
    // `ItemKey.init` would wrap both ids again, at the cost of two dynamic casts.
    var key: ItemKey = template
    key.id = row
    return key
  }
}
