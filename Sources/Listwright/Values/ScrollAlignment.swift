/// Where in the viewport a scroll request puts an item. Insets and pinned views are kept clear of it.
public enum ScrollAlignment: Hashable, Sendable {
  /// The item's start meets the viewport's.
  case start
  /// The item's middle meets the viewport's.
  case center
  /// The item's end meets the viewport's.
  case end
  /// The list moves the least that shows the whole item, or its start if it is too long to fit.
  case nearest

  /// The offset that aligns `span` of the content within `area`, which is measured from the viewport's start.
  func offset(showing span: Span, in area: Span, from current: Double) -> Double {
    let atStart = span.start - area.start
    let atEnd = span.end - area.end
    return switch self {
    case .start: atStart
    case .center: (atStart + atEnd) / 2
    case .end: atEnd
    case .nearest: min(max(current, atEnd), atStart)
    }
  }
}
