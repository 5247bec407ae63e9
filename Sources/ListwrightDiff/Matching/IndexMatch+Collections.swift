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
