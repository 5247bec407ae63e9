extension IndexMatch {
  /// The runs that did not move.
  var unmovedRuns: [Run] { runs.filter { !$0.isMoved } }

  /// Another choice of the runs that do not move. It needs no more moves than ``unmovedRuns``, and of all
  /// such choices it leaves the most `favoured` new positions unmoved.
  func unmovedRuns(favouring favoured: Set<Int>) -> [Run] {
    var runs: [Run] = runs.map { Run(old: $0.old, new: $0.new, count: $0.count) }
    _ = runs.markMoves(oldCount: oldCount) { $0.newRange.count(where: favoured.contains) }
    return runs.filter { !$0.isMoved }
  }

  /// The matched pairs of an old and a new position that pass a test, ascending by new position.
  ///
  /// - Parameter beforeEachBlock: Is given the indices of the next few runs, before their pairs are tested.
  /// - Complexity: O(*n*).
  @inlinable @inline(__always)
  func pairs(beforeEachBlock: (Range<Int>) -> Void, where isIncluded: (_ old: Int, _ new: Int) -> Bool)
    -> [MatchedPair<Int>]
  {
    var pairs: [MatchedPair<Int>] = []
    for (index, run) in runs.enumerated() {
      if index.isMultiple(of: 128) { beforeEachBlock(index..<min(index + 128, runs.count)) }
      let end: Int = run.new + run.count
      var old: Int = run.old
      var new: Int = run.new
      while new < end {
        if isIncluded(old, new) { pairs.append(MatchedPair(from: old, to: new)) }
        old &+= 1
        new &+= 1
      }
    }
    return pairs
  }

  /// The matched pairs that pass a test, ascending by new position.
  @inlinable @inline(__always)
  func pairs(where isIncluded: (_ old: Int, _ new: Int) -> Bool) -> [MatchedPair<Int>] {
    pairs(beforeEachBlock: { _ in }, where: isIncluded)
  }

  /// The match without some of its pairs, given ascending by new position, and with the fewest moves for the
  /// pairs that remain.
  @usableFromInline
  func dropping(_ dropped: [MatchedPair<Int>]) -> IndexMatch {
    guard !dropped.isEmpty else { return self }
    var dropped: ArraySlice<MatchedPair<Int>> = dropped[...]
    var kept = RunBuilder()
    for run in runs {
      var start: Int = 0
      while let pair = dropped.first, run.newRange.contains(pair.to) {
        kept.add(old: run.old + start, new: run.new + start, count: pair.to - run.new - start)
        start = pair.to - run.new + 1
        dropped.removeFirst()
      }
      kept.add(old: run.old + start, new: run.new + start, count: run.count - start)
    }
    return IndexMatch(oldCount: oldCount, newCount: newCount, pairs: kept.finish())
  }
}
