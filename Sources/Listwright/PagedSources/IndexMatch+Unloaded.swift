import ListwrightDiff

extension IndexMatch {
  /// Extends a match by id to the rows whose ids are not known on one side or on either.
  ///
  /// Such a row is taken to have moved as far as the nearest row that kept its order. If there is none, it keeps its
  /// index.
  ///
  /// - Complexity: Independent of the number of rows that are not loaded.
  func addingUnloadedRows(oldLoaded: [Range<Int>], newLoaded: [Range<Int>]) -> IndexMatch {
    let (oldMatched, newMatched) = (IndexRanges(runs.map(\.oldRange)), IndexRanges(runs.map(\.newRange)))
    let (oldKnown, newKnown) = (IndexRanges(oldLoaded), IndexRanges(newLoaded))
    let guesses = runsThroughGaps.flatMap { run -> [Run] in
      let back = Run(old: run.new, new: run.old, count: run.count)
      // Two rows that are both loaded, and that were not matched by id, are known to differ.
      let differing = newKnown.parts(carriedBy: back).flatMap(oldKnown.parts(within:))
      var free = IndexRanges([run.oldRange])
      for taken in differing + oldMatched.parts(within: run.oldRange) + newMatched.parts(carriedBy: back) {
        free.remove(taken)
      }
      return free.ranges.map {
        Run(old: $0.lowerBound, new: $0.lowerBound - run.old + run.new, count: $0.count)
      }
    }
    let known = runs.map { Run(old: $0.old, new: $0.new, count: $0.count) }
    return IndexMatch(oldCount: oldCount, newCount: newCount, joining: known + guesses)
  }

  /// Runs that continue each unmoved run into the gaps beside it, until they meet.
  private var runsThroughGaps: [Run] {
    let unmoved = runs.filter { !$0.isMoved }
    return (0...unmoved.count).flatMap { rank -> [Run] in
      let before = rank > 0 ? unmoved[rank - 1] : nil
      let after = rank < unmoved.count ? unmoved[rank] : nil
      let (oldStart, newStart) = (before?.oldRange.upperBound ?? 0, before?.newRange.upperBound ?? 0)
      let (oldEnd, newEnd) = (after?.old ?? oldCount, after?.new ?? newCount)
      let length = min(oldEnd - oldStart, newEnd - newStart)
      let tail = after == nil ? 0 : before == nil ? length : length / 2
      return [
        Run(old: oldStart, new: newStart, count: length - tail),
        Run(old: oldEnd - tail, new: newEnd - tail, count: tail),
      ].filter { $0.count > 0 }
    }
  }
}
