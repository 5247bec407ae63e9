/// How an inserted row enters and a removed one leaves. Each fades as well.
public enum RowTransition: Hashable, Sendable {
  /// It stays in its place.
  case fade
  /// It slides out from under the row before it, and back.
  case slide
  /// It slides in from the trailing side of the list, and back.
  case slideAcross
  /// It opens from no height, and closes to none.
  case unfold
}
