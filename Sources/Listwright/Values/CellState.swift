/// How a cell should look, apart from its content.
public struct CellState: Hashable, Sendable {
  /// Whether the item is in the list's selection.
  public package(set) var isSelected: Bool = false
  /// Whether the item is being pressed.
  public package(set) var isHighlighted: Bool = false
  /// Whether the keyboard's focus is on the item.
  public package(set) var isFocused: Bool = false
  /// Whether the item is being dragged to a new place.
  public package(set) var isDragged: Bool = false
  /// The size that the cell has, or will have once it stops animating.
  public package(set) var targetSize: ListSize = .zero

  package init() {}
}
