/// A row with a few options side by side, of which at most one is chosen.
public struct SegmentedChoiceRow: ControlContent, CustomStringConvertible {
  /// The title, and the index of the chosen option. Nil, or an index that is out of range, is ignored if sent.
  public let control: FormControl<Int?>
  /// The options as text.
  public let options: [String]

  /// The title, the chosen option and any error.
  public var description: String { control.summary(value: control.value.map { options[$0] } ?? "") }
}
