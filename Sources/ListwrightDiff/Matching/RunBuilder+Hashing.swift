extension RunBuilder {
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
