/// Takes the keys and the clicks of a section whose rows have parts of their own, as the rows of a table have cells.
///
/// The list keeps the rows that the user is working on in a ``RowCursor``, and the responder keeps the parts.
@MainActor
public protocol RowResponder: AnyObject {
  /// Returns whether it has used the input. If it has not, the list does what it does in any other section.
  func respond(to input: RowInput, at cursor: RowCursor) -> Bool

  /// A sentence to show beside the cursor's row, and how far from the row's leading side it begins. The list asks in
  /// every pass.
  func note(at cursor: RowCursor) -> (text: String, distance: Double)?
}

/// What the user has done in a section that has a ``RowResponder``. A distance is from the row's leading side.
public enum RowInput: Sendable {
  /// A key that types nothing. Left and Right are swapped in a right-to-left list, so Right always leads onwards.
  case key(Keystroke)
  /// A key that types text. The text is empty if an input method has yet to compose it.
  case text(String)
  /// A click or a tap. It is a repeat if it makes a double click, or is a finger's tap on the cursor's row. An assistive
  /// technology may give no distance.
  case click(row: Int, distance: Double?, extends: Bool, isRepeat: Bool)
  /// The pointer has been dragged here since the last click.
  case drag(row: Int, distance: Double)
  /// The user has clicked something else while a row is being edited.
  case leave
}

struct ResponderSetting: FeatureSetting {
  let featureName: String = "selecting or editing of cells"
  let responder: any RowResponder
}

extension ItemSection {
  /// Offers the section's keys and clicks to a responder first, except in edit mode.
  public func responder(_ responder: any RowResponder) -> Self {
    changing { $0.handlers.extras.featureSettings.append(ResponderSetting(responder: responder)) }
  }
}

extension SectionDescription {
  var responder: (any RowResponder)? { setting(ResponderSetting.self)?.responder }
}
