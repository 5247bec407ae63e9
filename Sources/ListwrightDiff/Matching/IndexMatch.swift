/// Which position of an old sequence became which position of a new one.
///
/// Repeated ids follow one policy, whichever way the match is computed: the ids that both sequences
/// start with pair up where they stand, then those that both end with, and in what lies between the
/// first occurrence of an id pairs with the first, the second with the second, and so on. Occurrences
/// left over are removed or inserted. In a ``ListArray``, the shared pieces pair up before all that.
@usableFromInline
package struct IndexMatch: Sendable {
  /// Positions that are consecutive in both sequences.
  @usableFromInline
  package struct Run: Equatable, Sendable {
    @usableFromInline package var old: Int
    @usableFromInline package var new: Int
    @usableFromInline package var count: Int
    /// Whether the run is a move. It is false for the runs of a longest subsequence that kept its order.
    @usableFromInline package var isMoved: Bool

    @inlinable
    package init(old: Int, new: Int, count: Int, isMoved: Bool = false) {
      self.old = old
      self.new = new
      self.count = count
      self.isMoved = isMoved
    }

    @inlinable package var oldRange: Range<Int> { old..<old + count }
    @inlinable package var newRange: Range<Int> { new..<new + count }
  }

  @usableFromInline package let oldCount: Int
  @usableFromInline package let newCount: Int
  /// Every matched pair, in maximal runs, ascending by `new`.
  @usableFromInline package let runs: [Run]
  /// The indices of `runs`, ascending by `old`; nil when nothing moved, since `runs` is then in that order.
  private let runIndicesByOld: [Int]?

  /// Matches each of `count` positions with itself.
  @usableFromInline
  package init(identity count: Int) {
    self.init(oldCount: count, newCount: count, pairs: count > 0 ? [Run(old: 0, new: 0, count: count)] : [])
  }

  /// Matches nothing.
  @usableFromInline
  package init(oldCount: Int, newCount: Int) {
    self.init(oldCount: oldCount, newCount: newCount, pairs: [])
  }

  /// Creates a match from maximal runs, ascending by `new` and not yet marked as moved, and marks as few
  /// items as possible as moved. Where there is a choice, the items that keep their index are left unmoved.
  ///
  /// - Complexity: O(*r* log *r*) for *r* runs.
  @usableFromInline
  init(oldCount: Int, newCount: Int, pairs: consuming [Run]) {
    self.oldCount = max(oldCount, 0)
    self.newCount = max(newCount, 0)
    var runs: [Run] = pairs
    runIndicesByOld = runs.markMoves(oldCount: oldCount) { $0.old == $0.new ? $0.count : 0 }
    self.runs = runs
  }

  /// Whether every position is matched with itself.
  package var isIdentity: Bool {
    oldCount == newCount && (runs.first?.count ?? 0) == oldCount
  }

  /// The old positions without a partner, ascending.
  @usableFromInline
  package var removed: [Range<Int>] {
    // Reading the runs in old order is slow, so it is skipped when every old position has a partner.
    guard runs.reduce(0, { $0 + $1.count }) < oldCount else { return [] }
    return Self.gaps(between: runs.indices.lazy.map { run(atOldRank: $0).oldRange }, upTo: oldCount)
  }

  /// The new positions without a partner, ascending.
  @usableFromInline
  package var inserted: [Range<Int>] {
    Self.gaps(between: runs.lazy.map(\.newRange), upTo: newCount)
  }

  /// The run that holds an old position, or nil if it was removed or is out of range.
  ///
  /// - Complexity: O(log *r*) for *r* runs.
  package func run(containingOld index: Int) -> Run? {
    search(for: index, in: \.oldRange, runAt: run(atOldRank:))
  }

  /// The run that holds a new position, or nil if it was inserted or is out of range.
  ///
  /// - Complexity: O(log *r*) for *r* runs.
  package func run(containingNew index: Int) -> Run? {
    search(for: index, in: \.newRange) { runs[$0] }
  }

  package func newIndex(ofOld index: Int) -> Int? {
    run(containingOld: index).map { $0.new + (index - $0.old) }
  }

  @usableFromInline
  package func oldIndex(ofNew index: Int) -> Int? {
    run(containingNew: index).map { $0.old + (index - $0.new) }
  }

  /// The nearest position that has a partner, after `index` if `step` is 1 and before it if `step` is -1.
  ///
  /// - Parameter inOld: Whether the positions are those of the old sequence, and not the new.
  /// - Complexity: O(log *r*) for *r* runs.
  package func matchedIndex(beside index: Int, step: Int, inOld: Bool) -> Int? {
    func range(_ rank: Int) -> Range<Int> { inOld ? run(atOldRank: rank).oldRange : runs[rank].newRange }
    let wanted = index + step
    var (low, high) = (0, runs.count)
    while low < high {
      let middle = (low + high) / 2
      if range(middle).upperBound <= wanted { low = middle + 1 } else { high = middle }
    }
    if low < runs.count && (step > 0 || range(low).contains(wanted)) {
      return max(wanted, range(low).lowerBound)
    }
    return step < 0 && low > 0 ? range(low - 1).upperBound - 1 : nil
  }

  /// The run that is at `rank` when the runs are sorted by old position.
  private func run(atOldRank rank: Int) -> Run {
    runs[runIndicesByOld?[rank] ?? rank]
  }

  private func search(for index: Int, in range: (Run) -> Range<Int>, runAt: (Int) -> Run) -> Run? {
    var low: Int = 0
    var high: Int = runs.count
    while low < high {
      let middle: Int = (low + high) / 2
      let run: Run = runAt(middle)
      if index < range(run).lowerBound {
        high = middle
      } else if index >= range(run).upperBound {
        low = middle + 1
      } else {
        return run
      }
    }
    return nil
  }

  private static func gaps(between ranges: some Sequence<Range<Int>>, upTo end: Int) -> [Range<Int>] {
    var gaps: [Range<Int>] = []
    var start: Int = 0
    for range in ranges {
      if start < range.lowerBound { gaps.append(start..<range.lowerBound) }
      start = range.upperBound
    }
    if start < end { gaps.append(start..<end) }
    return gaps
  }
}

extension IndexMatch {
  /// Matches two collections by id, reading none when both are the same storage or the same range.
  ///
  /// Two ``ListArray``s pair the pieces that they share unread, and the policy for repeats covers the rest.
  @inlinable @inline(__always)
  package init<Items: RandomAccessCollection>(
    from old: Items, to new: Items, id: (Items.Element) -> some Hashable
  ) {
    if old.sharesStorage(with: new) || (old as? Range<Int>).map({ $0 == new as? Range<Int> }) == true {
      self.init(identity: new.count)
    } else if let old = old.pieces, let new = new.pieces {
      self = IndexMatch(sharedBy: old, and: new).completed(from: old, to: new, id: id)
    } else {
      self = old.withBuffers(and: new) { IndexMatch($0, $1, id: id) } ?? IndexMatch(old, new, id: id)
    }
  }
}
