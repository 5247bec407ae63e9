extension SparseSums {
  /// The values of the items that survived an update, at their new indices among `count`.
  ///
  /// - Complexity: O(log *n*) for each run.
  func reindexed(by surviving: [SurvivingRun], count: Int) -> SparseSums {
    if count == self.count && surviving.count == 1
      && surviving[0] == SurvivingRun(old: 0, new: 0, count: count)
    {
      return self
    }
    guard !isUnwritten else { return SparseSums(count: count) }
    var writer = Writer(count: count)
    forEachRun(of: surviving, count: count) { writer.append($0, of: self) }
    return writer.finish()
  }

  /// Calls `body` with the old and new index and the value of each survivor whose value is not zero.
  func forEachValue(
    surviving: [SurvivingRun], count: Int, _ body: (_ old: Int, _ new: Int, _ value: Int) -> Void
  ) {
    guard !isUnwritten else { return }
    forEachRun(of: surviving, count: count) { run in
      forEachSlice(in: run.old..<run.old + run.count) { old, values in
        for (offset, value) in values.enumerated() where value != 0 {
          body(old + offset, run.new + old - run.old + offset, Int(value))
        }
      }
    }
  }

  /// Calls `body`, in order, with each index whose value is not zero, and that value.
  func forEachValue(_ body: (_ index: Int, _ value: Int) -> Void) {
    forEachSlice(in: 0..<count) { index, values in
      for (offset, value) in values.enumerated() where value != 0 { body(index + offset, Int(value)) }
    }
  }

  /// Calls `body` with the runs that ascend, each cut to these indices and to `count` new ones.
  func forEachRun(of surviving: [SurvivingRun], count: Int, _ body: (SurvivingRun) -> Void) {
    var next = 0
    for run in surviving where run.new >= next && run.new < count && run.old >= 0 && run.old < self.count {
      let length = max(0, min(run.count, count - run.new, self.count - run.old))
      body(SurvivingRun(old: run.old, new: run.new, count: length))
      next = run.new + length
    }
  }
}
