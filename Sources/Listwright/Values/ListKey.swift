/// A key that a list responds to.
public enum ListKey: Hashable, Sendable {
  /// Moves the focus to the nearest item in that direction.
  case up, down, left, right
  /// Moves the focus to the first or the last item.
  case home, end
  /// Moves the focus by a viewport.
  case pageUp, pageDown
  /// Does what a tap on the focused item does, and activates it.
  case `return`
  /// Toggles the focused item's selection, or in a list without selection does what a tap does.
  case space
  /// Cancels a drag, closes a swiped row, or else clears the selection.
  case escape
}
