/// A row that takes one line of typing: text, a secret or a number.
///
/// A cell sends the whole text after each key. It must write `control.value` to its field only where the two
/// differ, so that the caret and an input method's unfinished text stay as they are.
public struct FieldRow: ControlContent, CustomStringConvertible {
  /// What a field is for, which chooses its keyboard.
  public enum Kind: Hashable, Sendable {
    /// Any text.
    case text
    /// Text with a keyboard of its own, and no spelling correction.
    case email, url, phone
    /// Text that is hidden as it is typed.
    case secure
    /// A number, with or without a fraction.
    case wholeNumber, number
  }

  /// The title, and the text as it was typed.
  public let control: FormControl<String>
  /// What shows while the field is empty.
  public let placeholder: String
  /// What the field is for.
  public let kind: Kind
  /// What to show beside the text, such as a currency's symbol.
  public internal(set) var unit: String?

  /// The title, the text and any error. A secret is left out.
  public var description: String {
    control.summary(
      value: kind == .secure ? String(repeating: "•", count: control.value.count) : control.value)
  }
}
