/// A row that takes several lines of typing.
///
/// A cell sends the whole text after each key, and writes `control.value` to its view only where the two differ.
public struct TextAreaRow: ControlContent, CustomStringConvertible {
  /// The title and the text.
  public let control: FormControl<String>
  /// What shows while the field is empty.
  public let placeholder: String
  /// The fewest and the most lines that the field is tall. Both are at least 1.
  public let lines: ClosedRange<Int>

  /// How tall the field is when its wrapped text is `textHeight` tall.
  package func height(forTextHeight textHeight: Double, lineHeight: Double) -> Double {
    min(max(textHeight, Double(lines.lowerBound) * lineHeight), Double(lines.upperBound) * lineHeight)
  }

  /// The title, the text and any error.
  public var description: String { control.summary(value: control.value) }
}
