/// Finds which of many frames touch a stretch of the list's axis. The frames may overlap, and be in any order.
struct FrameIndex {
  let frames: [AxisRect]
  /// The items, ordered by where they start. A range of this array is a node of a tree, whose root is its middle.
  private let order: [Int]
  /// For each root, the furthest end of any frame in its range.
  private var reach: [Double]

  init(_ frames: [AxisRect]) {
    self.frames = frames
    order = frames.indices.sorted { frames[$0].start < frames[$1].start }
    reach = [Double](repeating: 0, count: frames.count)
    _ = computeReach(of: frames.indices)
  }

  /// The furthest end of any frame.
  var end: Double { reach.isEmpty ? 0 : reach[reach.count / 2] }

  /// At most `limit` of the items that touch `stretch`, ascending.
  ///
  /// - Complexity: O(*k* log *n*) for *k* results.
  func items(touching stretch: ClosedRange<Double>, limit: Int) -> [Int] {
    var found: [Int] = []
    func visit(_ range: Range<Int>) {
      let root = range.lowerBound + range.count / 2
      guard !range.isEmpty, reach[root] >= stretch.lowerBound else { return }
      visit(range.lowerBound..<root)
      guard frames[order[root]].start <= stretch.upperBound, found.count < limit else { return }
      if frames[order[root]].end >= stretch.lowerBound { found.append(order[root]) }
      visit(root + 1..<range.upperBound)
    }
    visit(frames.indices)
    return found.sorted()
  }

  private mutating func computeReach(of range: Range<Int>) -> Double {
    guard !range.isEmpty else { return 0 }
    let root = range.lowerBound + range.count / 2
    reach[root] = max(
      frames[order[root]].end, computeReach(of: range.lowerBound..<root),
      computeReach(of: root + 1..<range.upperBound))
    return reach[root]
  }
}
