/// The direction in which a list is read.
public enum ListDirection: Hashable, Sendable {
  /// The leading edge is the left one.
  case leftToRight
  /// The leading edge is the right one, and every layout is mirrored.
  case rightToLeft
}
