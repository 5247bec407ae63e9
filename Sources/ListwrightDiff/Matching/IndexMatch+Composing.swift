extension IndexMatch {
  /// Creates a match from runs that come in any order, and joins those that continue one another.
  ///
  /// No old or new position may be in two runs.
  @usableFromInline
  package init(oldCount: Int, newCount: Int, joining runs: [Run]) {
    var builder = RunBuilder()
    builder.add(unordered: runs)
    self.init(oldCount: oldCount, newCount: newCount, pairs: builder.finish())
  }

  /// The match from this one's old sequence to the new sequence of `next`, whose old sequence is this one's new.
  ///
  /// - Complexity: O(*r* log *r*) in the runs of both.
  package func followed(by next: IndexMatch) -> IndexMatch {
    var joined: [Run] = []
    for later in next.runs {
      var position = later.old
      while let start = matchedIndex(beside: position - 1, step: 1, inOld: false),
        start < later.oldRange.upperBound,
        let earlier = run(containingNew: start)
      {
        position = min(earlier.newRange.upperBound, later.oldRange.upperBound)
        joined.append(
          Run(
            old: earlier.old + start - earlier.new, new: later.new + start - later.old,
            count: position - start))
      }
    }
    return IndexMatch(oldCount: oldCount, newCount: next.newCount, joining: joined)
  }
}
