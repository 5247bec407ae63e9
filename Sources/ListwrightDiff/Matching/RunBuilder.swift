/// Collects matched pairs, ascending by new position, into maximal runs.
@usableFromInline
struct RunBuilder {
  @usableFromInline var finishedRuns: [IndexMatch.Run] = []
  /// The run that the next pair may extend. It is not yet in `finishedRuns`.
  @usableFromInline var currentRun: IndexMatch.Run = IndexMatch.Run(old: 0, new: 0, count: 0)

  @inlinable
  init() {}

  @inlinable @inline(__always)
  mutating func add(old: Int, new: Int, count: Int = 1) {
    if old == currentRun.old + currentRun.count, new == currentRun.new + currentRun.count {
      currentRun.count += count
    } else if count > 0 {
      if currentRun.count > 0 { finishedRuns.append(currentRun) }
      currentRun = IndexMatch.Run(old: old, new: new, count: count)
    }
  }

  @inlinable
  consuming func finish() -> [IndexMatch.Run] {
    if currentRun.count > 0 { finishedRuns.append(currentRun) }
    return finishedRuns
  }
}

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

  /// How many new ids are paired before choosing again whether to look up their positions in advance.
  @inlinable static var blockLength: Int { 256 }

  /// Pairs any two ranges, each new id with the first old occurrence of it that is still free.
  /// Pairs nothing if either is past the table's limit.
  @inlinable @inline(__always)
  mutating func addByHashing<ID: Hashable>(
    _ old: Range<Int>, _ new: Range<Int>, oldID: (Int) -> ID, newID: (Int) -> ID
  ) {
    guard max(old.count, new.count) <= OccurrenceTable<ID>.limit else { return }
    addByHashing(old.map(oldID), from: old.lowerBound, new.map(newID), from: new.lowerBound)
  }

  /// Does the pairing. It takes arrays and not closures, because it is too large for the optimiser to inline
  /// closures into it.
  @inlinable
  mutating func addByHashing<ID: Hashable>(_ old: [ID], from oldStart: Int, _ new: [ID], from newStart: Int) {
    var table = OccurrenceTable<ID>(old)
    var expected: Int = 0
    var isShuffled: Bool = false
    for start in stride(from: 0, to: new.count, by: Self.blockLength) {
      let block: Range<Int> = start..<min(start + Self.blockLength, new.count)
      // Usually an item follows the same item as before, so the position after the last match is tried first,
      // which saves hashing the id. If that mostly failed in the previous block, the whole block is looked up
      // in a separate loop, which lets the processor overlap its waits for memory.
      let guesses: [Int] = isShuffled ? table.guessPositions(of: new[block]) : []
      preload(guesses.indices) { old[min(guesses[$0], old.count - 1)] }
      let runCount: Int = finishedRuns.count
      for index in block {
        var position: Int = isShuffled ? guesses[index - start] : expected
        if !table.isFirstFree(position, of: new[index]) {
          guard let found = table.firstFree(of: new[index]) else { continue }
          position = found
        }
        table.take(position)
        add(old: oldStart + position, new: newStart + index)
        expected = position + 1
      }
      isShuffled = finishedRuns.count - runCount > Self.blockLength / 2
      // If most runs are short, reserve all the room now. Growing by doubling would touch twice the memory.
      if finishedRuns.count > block.upperBound / 2 { finishedRuns.reserveCapacity(new.count + 2) }
    }
  }
}
