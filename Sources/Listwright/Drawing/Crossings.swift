/// Finds the rows that an animation is taking over or under one another.
///
/// Only these need a background. Giving one to every row that moves would hide a section's own at each insertion.
struct Crossings {
  private var rows: [(placement: Int, drawn: AxisRect, resting: AxisRect)] = []

  /// How many of the rows that start within one are compared with it. Rows that overlap more are in a heap, where each
  /// finds another long before that.
  private static var comparisonLimit: Int { 256 }

  mutating func add(placement: Int, drawn: AxisRect, resting: AxisRect) {
    rows.append((placement, drawn, resting))
  }

  /// Marks the rows that overlap now and will not at rest, and then forgets them all.
  @MainActor
  mutating func mark(in placements: inout [Placement]) {
    defer { rows.removeAll(keepingCapacity: true) }
    rows.sort { $0.drawn.start < $1.drawn.start }
    for (index, row) in rows.enumerated() {
      for other in rows[(index + 1)...].prefix(Self.comparisonLimit) {
        guard other.drawn.start < row.drawn.end else { break }
        guard Self.overlap(row.drawn, other.drawn), !Self.overlap(row.resting, other.resting) else {
          continue
        }
        placements[row.placement].isCrossing = true
        placements[other.placement].isCrossing = true
      }
    }
  }

  /// Neighbours that move together may share a point, through rounding.
  private static func overlap(_ first: AxisRect, _ second: AxisRect) -> Bool {
    min(first.end, second.end) - max(first.start, second.start) > 1
      && min(first.farSide, second.farSide) - max(first.side, second.side) > 1
  }
}
