/// A row with a slider.
public struct SliderRow: ControlContent, CustomStringConvertible {
  /// The title, and a value within `range`. What a cell sends is rounded to a step and kept within `range`.
  public let control: FormControl<Double>
  /// The slider's ends, which are finite and differ.
  public let range: ClosedRange<Double>
  /// How far a key moves the slider. It is positive.
  public let increment: Double
  /// The value as text.
  public let label: String

  /// The title, the label and any error.
  public var description: String { control.summary(value: label) }
}
