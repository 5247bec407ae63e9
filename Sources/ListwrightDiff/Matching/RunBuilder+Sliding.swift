extension RunBuilder {
  /// Pairs two ranges that are one long run but for a short head on one side and short tails, as they are when
  /// a log drops its oldest lines and gains new ones. No table of all the ids is made.
  ///
  /// - Returns: False, having added nothing, if there is no such run, or if an id of the head also occurs in
  ///   it, since the repeats of that id then pair otherwise. An id of a tail may occur anywhere.
  @inlinable @inline(__always)
  mutating func addBySliding<ID: Hashable>(
    _ old: Range<Int>, _ new: Range<Int>, oldID: (Int) -> ID, newID: (Int) -> ID
  ) -> Bool {
    let shorter = min(old.count, new.count)
    let (oldFirst, newFirst) = (oldID(old.lowerBound), newID(new.lowerBound))
    var run = IndexMatch.Run(old: old.lowerBound, new: new.lowerBound, count: 0)
    for shift in 0..<shorter / 16 {
      if oldID(run.old + shift) == newFirst {
        run = IndexMatch.Run(old: run.old + shift, new: run.new, count: 1)
        break
      } else if newID(run.new + shift) == oldFirst {
        run = IndexMatch.Run(old: run.old, new: run.new + shift, count: 1)
        break
      }
    }
    // One look at the far end rules out nearly every other kind of edit, before the run is walked.
    let needed = shorter - shorter / 8
    guard run.count > 0, oldID(run.old + needed - 1) == newID(run.new + needed - 1) else { return false }
    let longest = min(old.upperBound - run.old, new.upperBound - run.new)
    let oldHead = Self.ids(at: old.lowerBound..<run.old, oldID)
    let newHead = Self.ids(at: new.lowerBound..<run.new, newID)
    let head = IDFilter(oldHead, newHead)
    var length = 0
    while length < longest {
      let id = newID(run.new &+ length)
      guard id == oldID(run.old &+ length) else { break }
      if head.contains(id) { return false }
      length &+= 1
    }
    run.count = length
    return length >= needed
      && add(
        run, in: old, new, oldRest: (oldHead, Self.ids(at: run.old + length..<old.upperBound, oldID)),
        newRest: (newHead, Self.ids(at: run.new + length..<new.upperBound, newID)))
  }

  // These two stay out of line, or `addBySliding` would be too large to inline and would call a closure for each id.
  @inlinable @inline(never)
  static func ids<ID>(at positions: Range<Int>, _ id: (Int) -> ID) -> [ID] {
    positions.map(id)
  }

  /// Adds a run, and pairs the ids before and after it. It returns false, having added nothing, if they are too many.
  @inlinable @inline(never)
  mutating func add<ID: Hashable>(
    _ run: IndexMatch.Run, in old: Range<Int>, _ new: Range<Int>, oldRest: (head: [ID], tail: [ID]),
    newRest: (head: [ID], tail: [ID])
  ) -> Bool {
    let (oldRest, newRest) = (oldRest.head + oldRest.tail, newRest.head + newRest.tail)
    guard max(oldRest.count, newRest.count) <= OccurrenceTable<ID>.limit else { return false }
    var rest = RunBuilder()
    rest.addByHashing(oldRest, from: old.lowerBound, newRest, from: new.lowerBound)
    add(run, among: rest.finish())
    return true
  }

  /// Adds a run, and others whose positions were counted as if it were not there.
  @usableFromInline
  mutating func add(_ run: IndexMatch.Run, among others: [IndexMatch.Run]) {
    var runs = [run]
    for other in others {
      for (old, new) in zip(other.oldRange, other.newRange) {
        runs.append(
          IndexMatch.Run(
            old: old < run.old ? old : old + run.count, new: new < run.new ? new : new + run.count, count: 1))
      }
    }
    add(unordered: runs)
  }
}
