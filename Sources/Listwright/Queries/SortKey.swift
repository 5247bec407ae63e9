import Foundation

/// What a ``ListOrder`` sorts by, in ascending order.
protocol SortKey<Item>: Sendable {
  associatedtype Item

  /// Two keys with equal identities give the same order.
  var identity: AnyHashable { get }
  /// Whether many are sorted without comparing them, which is several times as fast.
  var isNumber: Bool { get }
  func compare(_ first: Item, _ second: Item) -> ComparisonResult
  /// A number for the item at each position. The numbers compare as the items do.
  func codes(at positions: [Int32], in items: [Item], isCancelled: () -> Bool) -> [UInt64]
}

struct ValueKey<Item, Value: Comparable>: SortKey {
  let path: any KeyPath<Item, Value> & Sendable
  var isForGroups: Bool = false

  var identity: AnyHashable { [AnyHashable(path), isForGroups] }
  var isNumber: Bool { KeyValues<Value>.areNumbers }

  func compare(_ first: Item, _ second: Item) -> ComparisonResult {
    KeyValues(isForGroups: isForGroups).compare(first[keyPath: path], second[keyPath: path])
  }

  func codes(at positions: [Int32], in items: [Item], isCancelled: () -> Bool) -> [UInt64] {
    KeyValues(isForGroups: isForGroups).codes(
      of: items.values(of: path, at: positions), isCancelled: isCancelled)
  }
}

struct OptionalKey<Item, Value: Comparable>: SortKey {
  let path: any KeyPath<Item, Value?> & Sendable
  var isForGroups: Bool = false

  var identity: AnyHashable { [AnyHashable(path), isForGroups] }
  var isNumber: Bool { KeyValues<Value>.areNumbers }

  func compare(_ first: Item, _ second: Item) -> ComparisonResult {
    switch (first[keyPath: path], second[keyPath: path]) {
    case (let first?, let second?): KeyValues(isForGroups: isForGroups).compare(first, second)
    case (nil, nil): .orderedSame
    case (nil, _): .orderedAscending
    case (_, nil): .orderedDescending
    }
  }

  func codes(at positions: [Int32], in items: [Item], isCancelled: () -> Bool) -> [UInt64] {
    let values = items.values(of: path, at: positions)
    var codes = KeyValues(isForGroups: isForGroups).codes(
      of: values.compactMap { $0 }, isCancelled: isCancelled)
    // Nil takes the code zero, so the others must have room to move up by one.
    if codes.contains(.max) {
      codes = KeyValues(isForGroups: false).ranks(of: codes, isCancelled: isCancelled)
    }
    var present = codes.makeIterator()
    return values.map { $0 == nil ? 0 : (present.next() ?? 0) + 1 }
  }
}

struct ComparatorKey<Comparator: SortComparator>: SortKey {
  typealias Item = Comparator.Compared

  let comparator: Comparator

  var identity: AnyHashable { comparator }
  var isNumber: Bool { false }

  func compare(_ first: Item, _ second: Item) -> ComparisonResult { comparator.compare(first, second) }

  func codes(at positions: [Int32], in items: [Item], isCancelled: () -> Bool) -> [UInt64] {
    [Int32](0..<Int32(positions.count)).ranks(isCancelled: isCancelled) {
      comparator.compare(items[Int(positions[$0])], items[Int(positions[$1])])
    }
  }
}

extension Array {
  fileprivate func values<Value>(of path: KeyPath<Element, Value>, at positions: [Int32]) -> [Value] {
    positions.map { self[Int($0)][keyPath: path] }
  }
}
