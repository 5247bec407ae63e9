/// A row that names an element of a repeating group, with buttons that move and remove it.
public struct ElementRow: ControlContent, CustomStringConvertible {
  /// The title. Sending does nothing.
  public let control: FormControl<Void>
  /// Whether another element comes before this one.
  public let canMoveUp: Bool
  /// Whether another element comes after this one.
  public let canMoveDown: Bool
  /// Whether the element may be removed.
  public let canRemove: Bool

  /// Moves the element by some places, or with nil removes it.
  let change: @MainActor (Int?) -> Void

  /// Moves the element towards the end, or with a negative count towards the start. It stops at either.
  @MainActor public func move(by places: Int) { change(places) }

  /// Removes the element, if `canRemove` is true. The focus goes to the row that follows.
  @MainActor public func remove() { change(nil) }

  /// The title and any error.
  public var description: String { control.summary(value: "") }
}
