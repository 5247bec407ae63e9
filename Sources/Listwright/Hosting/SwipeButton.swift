/// The content of a button that a swipe reveals.
///
/// Each host has a stock cell for it. To use your own, register a cell with this as its `Content`. The list asks the
/// cell how broad it wants to be, and takes its taps.
public struct SwipeButton: Equatable, Sendable {
  /// The action's title.
  public let title: String
  /// The action's picture.
  public let image: ListImage?
  /// The action's colour. It is `.destructive` for a destructive action that names none, and nil for a plain one.
  public let color: ListColor?
  /// Whether the action can be chosen.
  public let isEnabled: Bool

  @MainActor
  init(_ action: RowAction) {
    (title, image, isEnabled) = (action.title, action.image, action.isEnabled)
    color = action.color ?? (action.isDestructive ? .destructive : nil)
  }
}
