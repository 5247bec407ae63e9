extension IndexMatch {
  /// Matches two collections by id, with positions counted from zero.
  @inlinable @inline(__always)
  init<Item>(
    _ old: some RandomAccessCollection<Item>, _ new: some RandomAccessCollection<Item>,
    id: (Item) -> some Hashable
  ) {
    self.init(
      oldCount: old.count, newCount: new.count, oldID: { id(old[offset: $0]) },
      newID: { id(new[offset: $0]) })
  }

  /// Matches two sequences by id. `oldID` and `newID` take positions counted from zero.
  ///
  /// No id is hashed when the sequences differ by one inserted or removed stretch, or by a few items.
  ///
  /// - Complexity: O(*n* + *r* log *r*) expected, for *n* items in *r* runs.
  @inlinable @inline(__always)
  package init<ID: Hashable>(oldCount: Int, newCount: Int, oldID: (Int) -> ID, newID: (Int) -> ID) {
    let shorter: Int = min(oldCount, newCount)
    guard shorter > 0 else {
      self.init(oldCount: oldCount, newCount: newCount)
      return
    }
    var prefix: Int = 0
    while prefix < shorter, oldID(prefix) == newID(prefix) { prefix += 1 }
    var suffix: Int = 0
    while suffix < shorter - prefix, oldID(oldCount - 1 - suffix) == newID(newCount - 1 - suffix) {
      suffix += 1
    }

    let old: Range<Int> = prefix..<oldCount - suffix
    let new: Range<Int> = prefix..<newCount - suffix
    var pairs = RunBuilder()
    pairs.add(old: 0, new: 0, count: prefix)
    if !old.isEmpty, !new.isEmpty, !pairs.addByWalking(old, new, oldID: oldID, newID: newID),
      !pairs.addBySliding(old, new, oldID: oldID, newID: newID)
    {
      pairs.addByHashing(old, new, oldID: oldID, newID: newID)
    }
    pairs.add(old: old.upperBound, new: new.upperBound, count: suffix)
    self.init(oldCount: oldCount, newCount: newCount, pairs: pairs.finish())
  }
}
