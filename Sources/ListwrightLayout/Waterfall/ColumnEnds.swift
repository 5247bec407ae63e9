/// Where the next item would start in each column of a waterfall, in pixels. An item's pitch is its length
/// plus the line spacing.
struct ColumnEnds {
  private(set) var nextStarts: [Int]

  init(columns: Int) {
    nextStarts = [Int](repeating: 0, count: columns)
  }

  var longest: Int { nextStarts.max() ?? 0 }

  mutating func restore(_ saved: ArraySlice<Int>) {
    for (column, start) in saved.enumerated() { nextStarts[column] = start }
  }

  /// Places an item at the end of the shortest column, or of the first such column if several are equal. A
  /// full-width item goes below all the columns.
  mutating func place(pitch: Int, isFullWidth: Bool) -> (column: Int, start: Int) {
    if isFullWidth {
      let start: Int = longest
      for column in nextStarts.indices { nextStarts[column] = start + pitch }
      return (0, start)
    }
    var shortest: Int = 0
    for column in 1..<nextStarts.count where nextStarts[column] < nextStarts[shortest] { shortest = column }
    nextStarts[shortest] += pitch
    return (shortest, nextStarts[shortest] - pitch)
  }

  /// How many items of one positive pitch would start before `limit`.
  func count(before limit: Int, pitch: Int) -> Int {
    nextStarts.reduce(0) { $0 + Self.count(from: $1, before: limit, pitch: pitch) }
  }

  /// Does what placing `count` items of one positive pitch would, in O(columns × log count).
  mutating func skip(_ count: Int, pitch: Int) {
    guard count > 0, let shortest = nextStarts.min() else { return }
    // The search ends where one column would hold all the items. That also keeps the counts from overflowing.
    let lastStart: Int = (shortest..<(shortest + count * pitch)).partitionPoint {
      self.count(before: $0 + 1, pitch: pitch) >= count
    }
    var remaining: Int = count - self.count(before: lastStart, pitch: pitch)
    for column in nextStarts.indices {
      nextStarts[column] += Self.count(from: nextStarts[column], before: lastStart, pitch: pitch) * pitch
      if remaining > 0 && nextStarts[column] == lastStart {
        nextStarts[column] += pitch
        remaining -= 1
      }
    }
  }

  private static func count(from start: Int, before limit: Int, pitch: Int) -> Int {
    limit > start ? (limit - start + pitch - 1) / pitch : 0
  }
}
