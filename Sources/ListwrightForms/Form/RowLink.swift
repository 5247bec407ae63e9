/// Connects a row's control to its form, and holds what the form needs to know about the control whatever the
/// type of its value. Each evaluation of the description creates new links.
@MainActor
final class RowLink {
  let id: AnyHashable
  let title: String
  let isEnabled: Bool
  weak var driver: FormDriver?
  /// Where the row is, once a section has taken it.
  var key: ItemKey?
  /// Whether the row was created inside the form's description. If so, evaluating the description again tells
  /// whether the row still exists.
  var isFromDescription: Bool = false
  var takesTyping: Bool = false
  /// What is wrong with the value, whether or not that shows yet.
  var errorMessage: String?
  /// What is wrong with the way that the app described the row.
  var setupDiagnostic: ListDiagnostic?

  init(_ title: String, id: AnyHashable? = nil, isEnabled: Bool) {
    self.id = id ?? AnyHashable(title)
    self.title = title
    self.isEnabled = isEnabled
  }

  /// Makes a change that the user asked for, unless the row has gone or been disabled.
  func edit(_ change: () -> Void) {
    guard isEnabled, driver?.takesInput(from: self) != false else { return }
    change()
    driver?.edits.recordEdit(id, isFinished: !takesTyping)
  }
}
