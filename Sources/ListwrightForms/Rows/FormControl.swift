/// What every row that edits a value has, and the way back from its cell to the model.
///
/// A cell shows `value`, calls ``send(_:)`` when the user changes it, and is then configured again. It keeps
/// no value of its own.
public struct FormControl<Value> {
  /// The value to show.
  public let value: Value
  /// The error to show under the control, if there is one to show yet.
  public let error: String?

  let link: RowLink
  let write: @MainActor (Value) -> Void

  /// The control's name.
  public var title: String { link.title }
  /// Whether the control takes input.
  public var isEnabled: Bool { link.isEnabled }

  /// Reports the user's change. It does nothing once the row has gone or been disabled.
  @MainActor public func send(_ value: Value) {
    link.edit { write(value) }
  }

  /// Moves the keyboard's focus to another row of the form, on screen or not.
  ///
  /// - Returns: Whether there is such a row. If not, leave the key to the platform.
  @MainActor @discardableResult
  public func moveFocus(_ move: FocusMove) -> Bool {
    link.driver?.moveFocus(move, from: link) ?? false
  }

  /// The same control with another value and another way to write it, for a cell that edits a different type.
  func replacingValue<Shown>(with shown: Shown, write: @escaping @MainActor (Shown) -> Void) -> FormControl<
    Shown
  > {
    FormControl<Shown>(value: shown, error: error, link: link, write: write)
  }

  /// The title, the value as `text`, and the error.
  func summary(value text: String) -> String {
    title + (text.isEmpty ? "" : ": \(text)") + (error.map { " (\($0))" } ?? "")
  }
}
