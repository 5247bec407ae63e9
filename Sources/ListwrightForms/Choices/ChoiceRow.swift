/// A row with a menu of options, of which one is chosen.
public struct ChoiceRow: ControlContent, CustomStringConvertible {
  /// The title, and the index of the chosen option. An index that is out of range is ignored if sent.
  public let control: FormControl<Int>
  /// The options as text. There is always one at `control.value`: a placeholder stands for no choice.
  public let options: [String]

  /// Reports a pick from a menu that may have opened before the options changed. It does nothing if that option has
  /// gone, or cannot be told from another.
  @MainActor package func choose(_ index: Int, among shown: [String]) {
    guard shown != options else { return control.send(index) }
    guard shown.indices.contains(index),
      [shown, options].allSatisfy({ $0.count { $0 == shown[index] } == 1 }),
      let current = options.firstIndex(of: shown[index])
    else { return }
    control.send(current)
  }

  /// The title, the chosen option and any error.
  public var description: String { control.summary(value: options[control.value]) }
}

/// A row with a few options side by side, of which at most one is chosen.
public struct SegmentedChoiceRow: ControlContent, CustomStringConvertible {
  /// The title, and the index of the chosen option. Nil, or an index that is out of range, is ignored if sent.
  public let control: FormControl<Int?>
  /// The options as text.
  public let options: [String]

  /// The title, the chosen option and any error.
  public var description: String { control.summary(value: control.value.map { options[$0] } ?? "") }
}
