/// A row with options of which any number can be chosen.
public struct MultipleChoiceRow: ControlContent, CustomStringConvertible {
  /// The title, and the indices of the chosen options.
  public let control: FormControl<Set<Int>>
  /// The options as text.
  public let options: [String]

  let change: @MainActor (Int, Bool) -> Void

  /// Reports that the user has chosen one option or taken it back. Unlike sending the whole set, it cannot undo a
  /// change that the cell has not been shown yet. An index that is out of range is ignored.
  @MainActor public func setOption(_ index: Int, isChosen: Bool) {
    if options.indices.contains(index) { change(index, isChosen) }
  }

  /// The title, the chosen options and any error.
  public var description: String {
    control.summary(value: control.value.sorted().map { options[$0] }.joined(separator: ", "))
  }
}
