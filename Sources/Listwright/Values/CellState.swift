/// How a cell should look, apart from its content.
public struct CellState: Hashable, Sendable {
  /// Whether the item is in the list's selection.
  public package(set) var isSelected: Bool = false
  /// Whether the item is being pressed.
  public package(set) var isHighlighted: Bool = false
  /// Whether the keyboard's focus is on the item.
  public package(set) var isFocused: Bool = false
  /// What the item is to the cursor, in a section that has a ``RowResponder``. The cell then draws the focus itself.
  public package(set) var cursorRole: CursorRole?
  /// Whether the item is being dragged to a new place.
  public package(set) var isDragged: Bool = false
  /// Whether the list is in edit mode.
  public package(set) var isEditing: Bool = false
  /// Whether the pointer is over the cell.
  public package(set) var isHovered: Bool = false
  /// Whether a menu is open that acts on this item alone, and not on the selection.
  public package(set) var isMenuTarget: Bool = false
  /// Whether what is being dragged would be dropped onto this item.
  public package(set) var isDropTarget: Bool = false
  /// What to mark in the cell's text. It is nil unless the item has the list's `findText`.
  public package(set) var findMatch: FindMatch?
  /// Whether pinning holds a header, a footer or a sticky badge away from its own place.
  public package(set) var isStuck: Bool = false
  /// How far a collapsing header has shrunk, from 0 at its full height to 1 at its collapsed height.
  public package(set) var collapsedFraction: Double = 0
  /// The points by which a pull has stretched a collapsing header beyond its full height.
  public package(set) var stretch: Double = 0
  /// How far the cell should move its contents towards its leading side, under `scrollsSidewaysInCells`.
  public package(set) var sidewaysOffset: Double = 0
  /// The size that the cell has, or will have once it stops animating.
  public package(set) var targetSize: ListSize = .zero

  package init() {}
}

/// What a row is to the list's ``RowCursor``.
public enum CursorRole: Sendable {
  /// It is one of the cursor's rows.
  case inRange
  /// It is the one of those that keys act on.
  case current
  /// It is that row, and is being edited.
  case edited
}
