import Foundation

/// One key of a sort, and its direction.
///
/// ```swift
/// query.order = [.descending(\.price), .ascending(\.name)]
/// ```
///
/// Text sorts as it does in a file manager, with `lib2` before `lib10`. In ascending order nil comes first, and then NaN.
///
/// On Linux, Foundation's order contradicts itself for a few texts that mix an accent with ß, Æ or another script.
/// Those are kept, in no fixed order.
public struct ListOrder<Item>: Equatable, Sendable {
  private let key: any SortKey<Item>
  private var isDescending: Bool = false

  init(_ key: some SortKey<Item>) {
    self.key = key
  }

  /// Puts the least value first.
  public static func ascending<Value: Comparable>(_ path: any KeyPath<Item, Value> & Sendable) -> ListOrder {
    ListOrder(ValueKey(path: path))
  }

  /// Puts missing values first, and then the least.
  public static func ascending<Value: Comparable>(_ path: any KeyPath<Item, Value?> & Sendable) -> ListOrder {
    ListOrder(OptionalKey(path: path))
  }

  /// Puts the greatest value first.
  public static func descending<Value: Comparable>(_ path: any KeyPath<Item, Value> & Sendable) -> ListOrder {
    ascending(path).reversed
  }

  /// Puts the greatest value first, and missing values last.
  public static func descending<Value: Comparable>(_ path: any KeyPath<Item, Value?> & Sendable) -> ListOrder
  {
    ascending(path).reversed
  }

  /// Sorts by a comparator of your own. A new sort calls it O(*n* log *n*) times, so a key path is faster.
  public static func using(_ comparator: some SortComparator<Item>) -> ListOrder {
    ListOrder(ComparatorKey(comparator: comparator))
  }

  /// The same key in the other direction. Items with equal keys still keep the order of the source.
  public var reversed: ListOrder {
    var order = self
    order.isDescending.toggle()
    return order
  }

  /// Whether both have the same key path or comparator, and the same direction.
  public static func == (left: ListOrder, right: ListOrder) -> Bool {
    left.isDescending == right.isDescending && left.key.identity == right.key.identity
  }

  var isNumber: Bool { key.isNumber }

  func compare(_ first: Item, _ second: Item) -> ComparisonResult {
    isDescending ? key.compare(second, first) : key.compare(first, second)
  }

  /// A number for the item at each position. The numbers ascend in this order, and are equal where the keys are.
  func codes(at positions: [Int32], in items: [Item], isCancelled: () -> Bool) -> [UInt64] {
    let codes = key.codes(at: positions, in: items, isCancelled: isCancelled)
    return isDescending ? codes.map { ~$0 } : codes
  }
}

extension Array {
  /// Compares two items by the first key in which they differ.
  func compare<Item>(_ first: Item, _ second: Item) -> ComparisonResult where Element == ListOrder<Item> {
    for order in self {
      let result = order.compare(first, second)
      if result != .orderedSame { return result }
    }
    return .orderedSame
  }

  /// The positions of some items, in the order of a stable sort. Each key is read only where those before it are equal.
  ///
  /// If it is cancelled, it returns them in any order.
  func sortedPositions<Item>(of items: [Item], isCancelled: () -> Bool) -> [Int32]
  where Element == ListOrder<Item> {
    var positions = [Int32](0..<Int32(items.count))
    var ties = items.count > 1 ? [items.indices] : []
    for order in self where !ties.isEmpty && !isCancelled() {
      let codes = order.codes(at: ties.flatMap { positions[$0] }, in: items, isCancelled: isCancelled)
      ties = positions.sort(within: ties, by: codes)
    }
    return positions
  }
}
