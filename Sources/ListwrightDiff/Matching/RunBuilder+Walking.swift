extension RunBuilder {
  /// The most items that a walk may skip. Each costs a comparison with every other item, so past a handful it
  /// is cheaper to hash.
  @inlinable static var skipLimit: Int { 6 }

  /// Pairs two ranges that agree except for a few items, by walking both side by side and skipping those
  /// items. No id is hashed.
  ///
  /// - Returns: False, having added nothing, if too many items must be skipped, or if the id of a skipped
  ///   item also occurs in a run. The walk may then have paired the repeats of that id in the wrong order.
  @inlinable @inline(__always)
  mutating func addByWalking<ID: Equatable>(
    _ old: Range<Int>, _ new: Range<Int>, oldID: (Int) -> ID, newID: (Int) -> ID
  ) -> Bool {
    guard abs(old.count - new.count) <= Self.skipLimit else { return false }
    var runs: [IndexMatch.Run] = []
    var oldSkipped: [Int] = []
    var newSkipped: [Int] = []
    var oldRest: Range<Int> = old
    var newRest: Range<Int> = new
    while !oldRest.isEmpty || !newRest.isEmpty {
      let allowance: Int = Self.skipLimit - oldSkipped.count - newSkipped.count
      guard var run = Self.nextAgreement(oldRest, newRest, within: allowance, oldID: oldID, newID: newID)
      else { return false }
      oldSkipped += oldRest.lowerBound..<run.old
      newSkipped += newRest.lowerBound..<run.new
      let longest: Int = min(old.upperBound - run.old, new.upperBound - run.new)
      while run.count < longest, oldID(run.old + run.count) == newID(run.new + run.count) { run.count += 1 }
      runs.append(run)
      oldRest = run.old + run.count..<old.upperBound
      newRest = run.new + run.count..<new.upperBound
    }

    var idsToCheck: [ID] = []
    for position in oldSkipped { idsToCheck.append(oldID(position)) }
    var moved: [IndexMatch.Run] = []
    for position in newSkipped {
      let id: ID = newID(position)
      if let partner = oldSkipped.firstIndex(where: { oldID($0) == id }) {
        moved.append(IndexMatch.Run(old: oldSkipped.remove(at: partner), new: position, count: 1))
      } else {
        idsToCheck.append(id)
      }
    }
    for id in idsToCheck {
      for run in runs {
        for index in run.oldRange where oldID(index) == id { return false }
      }
    }
    add(unordered: runs + moved)
    return true
  }

  /// The nearest place where the ranges agree again or both end, skipping at most `allowance` items.
  @inlinable @inline(__always)
  static func nextAgreement<ID: Equatable>(
    _ old: Range<Int>, _ new: Range<Int>, within allowance: Int, oldID: (Int) -> ID, newID: (Int) -> ID
  ) -> IndexMatch.Run? {
    for skipped in 0...allowance {
      for skippedOld in 0...skipped where skippedOld < old.count && skipped - skippedOld < new.count {
        let from: Int = old.lowerBound + skippedOld
        let to: Int = new.lowerBound + skipped - skippedOld
        if oldID(from) == newID(to) { return IndexMatch.Run(old: from, new: to, count: 1) }
      }
    }
    guard old.count <= allowance - new.count else { return nil }
    return IndexMatch.Run(old: old.upperBound, new: new.upperBound, count: 0)
  }

  @usableFromInline
  mutating func add(unordered runs: [IndexMatch.Run]) {
    for run in runs.sorted(by: { $0.new < $1.new }) { add(old: run.old, new: run.new, count: run.count) }
  }
}
