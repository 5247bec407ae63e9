extension AxisRect {
  /// The midpoint along the list's axis.
  var mainMid: Double { start + length / 2 }
  /// The midpoint across the list's axis.
  var crossMid: Double { side + breadth / 2 }

  /// The stretch that the rectangle covers along the list's axis.
  package var mainSpan: Span { Span(start: start, end: end) }
  /// The stretch that the rectangle covers across the list's axis.
  var crossSpan: Span { Span(start: side, end: farSide) }

  func grown(along: Double, across: Double) -> AxisRect {
    AxisRect(
      start: start - along, side: side - across, length: length + 2 * along, breadth: breadth + 2 * across)
  }

  func moved(along: Double, across: Double = 0) -> AxisRect {
    AxisRect(start: start + along, side: side + across, length: length, breadth: breadth)
  }

  /// Whether some part of this rectangle lies within `other`. Sharing an edge does not count, except that a
  /// rectangle of no length or no breadth shows when it lies on the leading edge.
  func shows(in other: AxisRect) -> Bool {
    overlapsAlong(other) && overlapsAcross(other)
  }

  /// Whether the rectangles overlap or share an edge.
  func touches(_ other: AxisRect) -> Bool {
    touchesAlong(other) && side <= other.farSide && farSide >= other.side
  }

  func touchesAlong(_ other: AxisRect) -> Bool { start <= other.end && end >= other.start }

  /// The smallest rectangle that holds both.
  func union(_ other: AxisRect) -> AxisRect {
    let (start, side) = (min(start, other.start), min(side, other.side))
    return AxisRect(
      start: start, side: side, length: max(end, other.end) - start,
      breadth: max(farSide, other.farSide) - side)
  }

  func overlapsAlong(_ other: AxisRect) -> Bool {
    start < other.end - Tolerance.rounding && (end > other.start + Tolerance.rounding || start >= other.start)
  }

  func overlapsAcross(_ other: AxisRect) -> Bool {
    side < other.farSide - Tolerance.rounding
      && (farSide > other.side + Tolerance.rounding || side >= other.side)
  }
}

/// A stretch of one axis.
package struct Span: Equatable {
  package var start: Double
  package var end: Double

  package init(start: Double, end: Double) {
    (self.start, self.end) = (start, end)
  }

  var length: Double { end - start }
}
