/// How many items the user can select.
public enum ListSelectionMode: Hashable, Sendable {
  /// None. A tap only runs the item's action.
  case none
  /// One at a time.
  case single
  /// Any number: with Shift and Control, or by tapping each with a finger.
  case multiple
}
