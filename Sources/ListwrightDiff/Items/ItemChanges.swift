/// What turns one collection into another: removals, insertions, the fewest moves, and updates.
///
/// An id says which item is which, and equality says whether its content changed. Indices count from zero,
/// whatever the collections' own indices are.
///
/// Repeated ids are allowed. Those that both collections start with pair up where they stand, then those
/// that both end with, and in between the first occurrence pairs with the first, the second with the second,
/// and so on. An id that is unequal to itself, such as NaN, matches nothing.
///
/// If more than 100,000,000 items lie between the first difference and the last, they may all be reported as
/// removed and inserted.
///
/// To update a UICollectionView or a UITableView, use a ``BatchPlan``.
///
/// ```swift
/// let changes = ItemChanges(from: ["fig", "kiwi"], to: ["kiwi", "lime"], id: \.self)
/// // changes.removals is [0], and changes.insertions is [1].
/// ```
///
/// Of several ways to make the fewest moves, it prefers to leave still the items that keep their index. Between two
/// ``ListArray``s, the pieces that they share pair up first, with the items beside them whose ids agree.
///
/// No id is hashed when the collections differ by one inserted or removed stretch, or by a few items. When a short
/// stretch goes from one end and another comes at the other, as in a capped log, the comparison takes two passes and
/// makes no table of all the ids.
public struct ItemChanges: Hashable, Sendable {
  /// The old indices of the items that are gone, ascending.
  public let removals: [Int]
  /// The new indices of the items that were not there, ascending.
  public let insertions: [Int]
  /// The fewest moves that order the items that are in both, ascending by new index.
  ///
  /// Every other item keeps its order and fills the indices that insertions and moves leave free.
  public let moves: [MatchedPair<Int>]
  /// The items that are in both with unequal content, moved or not, ascending by new index.
  public let updates: [MatchedPair<Int>]

  /// Whether nothing changed.
  public var isEmpty: Bool {
    removals.isEmpty && insertions.isEmpty && moves.isEmpty && updates.isEmpty
  }

  @usableFromInline
  init(_ match: IndexMatch, updates: [MatchedPair<Int>]) {
    removals = Self.indices(in: match.removed)
    insertions = Self.indices(in: match.inserted)
    var moves: [MatchedPair<Int>] = []
    moves.reserveCapacity(match.runs.reduce(0) { $0 + ($1.isMoved ? $1.count : 0) })
    for run in match.runs where run.isMoved {
      for step in 0..<run.count { moves.append(MatchedPair(from: run.old + step, to: run.new + step)) }
    }
    self.moves = moves
    self.updates = updates
  }

  private static func indices(in ranges: [Range<Int>]) -> [Int] {
    var indices: [Int] = []
    indices.reserveCapacity(ranges.reduce(0) { $0 + $1.count })
    for range in ranges { indices += range }
    return indices
  }
}

/// Where one item or section was, and where it is.
@frozen
public struct MatchedPair<Position: Hashable & Sendable>: Hashable, Sendable {
  /// The position before the change.
  public let from: Position
  /// The position after the change.
  public let to: Position

  /// Pairs a position before a change with one after it.
  @inlinable
  public init(from: Position, to: Position) {
    self.from = from
    self.to = to
  }
}
