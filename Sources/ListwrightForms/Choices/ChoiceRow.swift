/// A row with a menu of options, of which one is chosen.
public struct ChoiceRow: ControlContent, CustomStringConvertible {
  /// The title, and the index of the chosen option. An index that is out of range is ignored if sent.
  public let control: FormControl<Int>
  /// The options as text. There is always one at `control.value`: a placeholder stands for no choice.
  public let options: [String]

  /// The title, the chosen option and any error.
  public var description: String { control.summary(value: options[control.value]) }
}
