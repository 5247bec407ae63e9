extension ItemChanges {
  /// Compares two collections, matching items by their `id`.
  ///
  /// An instance of a class that is in both counts as updated, since it may have been changed in place.
  ///
  /// - Complexity: O(*n*) expected if few items moved, and O(*n* log *n*) expected however many did. O(1) if
  ///   both are the same contiguous storage of values, which counts as unchanged. The pieces that two ``ListArray``s
  ///   share count as unchanged too, and are skipped.
  @inlinable
  public init<Item: Identifiable & Equatable>(
    from old: some RandomAccessCollection<Item>, to new: some RandomAccessCollection<Item>
  ) {
    self.init(from: old, to: new, id: { $0.id })
  }

  /// Compares two collections, matching items by the given id, such as `\.name` or `\.self`.
  ///
  /// An instance of a class that is in both counts as updated, since it may have been changed in place.
  ///
  /// - Complexity: O(*n*) expected if few items moved, and O(*n* log *n*) expected however many did. O(1) if
  ///   both are the same contiguous storage of values, which counts as unchanged. The pieces that two ``ListArray``s
  ///   share count as unchanged too, and are skipped.
  @inlinable @inline(__always)
  public init<Item: Equatable>(
    from old: some RandomAccessCollection<Item>, to new: some RandomAccessCollection<Item>,
    id: (Item) -> some Hashable
  ) {
    if Item.changesInPlace {
      self.init(from: old, to: new, id: id, isEqual: { $0.isUnchanged(in: $1) })
    } else if old.sharesStorage(with: new) {
      self.init(IndexMatch(identity: 0), updates: [])
    } else if let old = old.pieces, let new = new.pieces {
      self = Self.comparingPieces(old, new, skipsShared: true, id: id) { $0 == $1 }
    } else {
      self.init(from: old, to: new, id: id, isEqual: { $0 == $1 })
    }
  }

  /// Compares two collections of any items.
  ///
  /// - Parameters:
  ///   - old: The items before.
  ///   - new: The items after.
  ///   - id: Says which item is which.
  ///   - isEqual: Given an old item and the new one with its id, says whether the content is the same.
  ///     Without it, every item that is in both collections is an update.
  /// - Complexity: O(*n*) expected if few items moved, and O(*n* log *n*) expected however many did.
  @inlinable @inline(__always) @_disfavoredOverload
  public init<Item>(
    from old: some RandomAccessCollection<Item>, to new: some RandomAccessCollection<Item>,
    id: (Item) -> some Hashable, isEqual: (Item, Item) -> Bool = { _, _ in false }
  ) {
    if let old = old.pieces, let new = new.pieces {
      self = Self.comparingPieces(old, new, skipsShared: false, id: id, isEqual: isEqual)
      return
    }
    self =
      old.withBuffers(and: new) { Self.comparing($0, $1, id: id, isEqual: isEqual) }
      ?? Self.comparing(old, new, id: id, isEqual: isEqual)
  }

  @inlinable @inline(__always)
  static func comparing<Item>(
    _ old: some RandomAccessCollection<Item>, _ new: some RandomAccessCollection<Item>,
    id: (Item) -> some Hashable, isEqual: (Item, Item) -> Bool
  ) -> ItemChanges {
    let match = IndexMatch(old, new, id: id)
    let runs = match.runs
    let updates = match.pairs(
      beforeEachBlock: { preload($0) { id(old[offset: runs[$0].old]) } },
      where: { !isEqual(old[offset: $0], new[offset: $1]) })
    return ItemChanges(match, updates: updates)
  }

  /// Compares two trees. The content of the pieces that they share is compared only without `skipsShared`.
  @inlinable @inline(__always)
  static func comparingPieces<Item>(
    _ old: Piece<Item>, _ new: Piece<Item>, skipsShared: Bool, id: (Item) -> some Hashable,
    isEqual: (Item, Item) -> Bool
  ) -> ItemChanges {
    let shared = IndexMatch(sharedBy: old, and: new)
    let match = shared.completed(from: old, to: new, id: id)
    var (olds, news) = (PieceReader(old), PieceReader(new))
    var updates: [MatchedPair<Int>] = []
    var runs = match.runs[...]
    for position in (skipsShared ? shared.inserted : [0..<new.count]).joined() {
      while let run = runs.first, run.newRange.upperBound <= position { runs.removeFirst() }
      guard let run = runs.first, run.new <= position else { continue }
      let source = run.old + position - run.new
      if !isEqual(olds.element(at: source), news.element(at: position)) {
        updates.append(MatchedPair(from: source, to: position))
      }
    }
    return ItemChanges(match, updates: updates)
  }
}

extension Equatable {
  /// Whether a value can change while an old collection still holds it, as an instance of a class can.
  @inlinable
  static var changesInPlace: Bool { Self.self is AnyClass }

  /// Whether the content is known to be the same. An instance equals itself whatever has been done to it, so that
  /// proves nothing.
  @inlinable @inline(__always)
  func isUnchanged(in new: Self) -> Bool {
    if Self.changesInPlace && (self as AnyObject) === (new as AnyObject) { return false }
    return self == new
  }
}
