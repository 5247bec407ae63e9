/// One end of a list.
public enum ListEdge: Hashable, Sendable {
  /// Where the first section is.
  case start
  /// Where the last section is.
  case end

  var opposite: ListEdge { self == .start ? .end : .start }
}
