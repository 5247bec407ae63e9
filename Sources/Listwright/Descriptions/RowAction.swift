/// Something that can be done to a row: a swipe button on touch, a context menu entry with a pointer, and an
/// action for assistive technologies.
@MainActor
public struct RowAction {
  /// The action's name, shown as plain text.
  public let title: String
  /// Whether the action removes something, and so is drawn as a warning.
  public let isDestructive: Bool
  package let perform: () -> Void

  /// Creates an action.
  public init(_ title: String, isDestructive: Bool = false, perform: @escaping () -> Void) {
    self.title = title
    self.isDestructive = isDestructive
    self.perform = perform
  }
}
