import ListwrightTesting

/// A stretch of one axis, measured from the viewport's start.
struct Span: Hashable {
  /// Two positions count as the same within this, since frames are rounded to pixels.
  static let tolerance = 0.51
  /// Anything smaller than this is an error of arithmetic.
  static let roundingError = 0.001

  var start: Double
  var end: Double

  var length: Double { end - start }

  func overlap(with other: Span) -> Double { max(0, min(end, other.end) - max(start, other.start)) }

  func contains(_ other: Span) -> Bool {
    other.start > start - Self.tolerance && other.end < end + Self.tolerance
  }

  func isAbout(_ other: Span) -> Bool { contains(other) && other.contains(self) }

  /// Where `span` starts once it is aligned in this one.
  func start(aligning span: Span, at alignment: ScrollAlignment) -> Double {
    switch alignment {
    case .start: start
    case .center: (start + end - span.length) / 2
    case .end: end - span.length
    case .nearest: max(start, min(span.start, end - span.length))
    }
  }

  func moved(by distance: Double) -> Span { Span(start: start + distance, end: end + distance) }

  func starting(at position: Double) -> Span { Span(start: position, end: position + length) }
}
