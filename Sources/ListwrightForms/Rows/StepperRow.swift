/// A row with a whole number, and buttons that lower and raise it.
public struct StepperRow: ControlContent, CustomStringConvertible {
  /// The title and the value. What a cell sends is kept within `range`.
  public let control: FormControl<Int>
  /// The least and the greatest value.
  public let range: ClosedRange<Int>
  /// The value as text.
  public let label: String

  let advance: @MainActor (Int) -> Void

  /// Reports presses of the buttons: 1 for one step up, and -1 for one step down.
  @MainActor public func step(by steps: Int) {
    advance(steps)
  }

  /// The title, the label and any error.
  public var description: String { control.summary(value: label) }
}
