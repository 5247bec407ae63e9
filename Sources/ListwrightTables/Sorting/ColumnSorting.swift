import Foundation

/// How a column sorts, both as Foundation's comparator and as a query's key. The two give the same order.
struct ColumnSorting<Item> {
  private(set) var comparator: KeyPathComparator<Item>
  private(set) var order: ListOrder<Item>

  init(_ comparator: KeyPathComparator<Item>) {
    (self.comparator, order) = (comparator, .using(comparator))
  }

  init<Value: Comparable>(_ value: any KeyPath<Item, Value> & Sendable) {
    order = .ascending(value)
    comparator =
      Self.sendable(value, as: String.self).map { KeyPathComparator($0, comparator: NaturalOrder()) }
      ?? (Value.self is any BinaryInteger.Type
        ? KeyPathComparator(value) : KeyPathComparator(value, comparator: ValueOrder<Value>()))
  }

  init<Value: Comparable>(_ value: any KeyPath<Item, Value?> & Sendable) {
    order = .ascending(value)
    comparator =
      Self.sendable(value, as: String?.self).map { KeyPathComparator($0, comparator: NaturalOrder()) }
      ?? KeyPathComparator(value, comparator: ValueOrder<Value>())
  }

  /// The order of a value that is `Comparable` or a `Bool`. Any other has none.
  static func natural<Value>(_ value: any KeyPath<Item, Value> & Sendable) -> ColumnSorting? {
    func sorting<Known: Comparable>(as type: Known.Type) -> ColumnSorting? {
      sendable(value, as: type).map { Self($0) }
    }
    if let type = Value.self as? any Comparable.Type { return sorting(as: type) }
    return sendable(value, as: Bool.self).map { Self(KeyPathComparator($0, comparator: SwitchOrder())) }
  }

  static func natural<Value>(optional value: any KeyPath<Item, Value?> & Sendable) -> ColumnSorting? {
    func sorting<Known: Comparable>(as type: Known.Type) -> ColumnSorting? {
      sendable(value, as: Known?.self).map { Self($0) }
    }
    if let type = Value.self as? any Comparable.Type { return sorting(as: type) }
    return sendable(value, as: Bool?.self).map { Self(KeyPathComparator($0, comparator: SwitchOrder())) }
  }

  var reversed: ColumnSorting {
    var sorting = self
    sorting.comparator.order = comparator.order == .forward ? .reverse : .forward
    sorting.order = order.reversed
    return sorting
  }

  /// The key path as one to another type, if it is one.
  private static func sendable<Value, Other>(_ path: any KeyPath<Item, Value> & Sendable, as type: Other.Type)
    -> (any KeyPath<Item, Other> & Sendable)?
  {
    // A conditional cast cannot name Sendable. The two types are the same here, so the cast changes nothing.
    Value.self == type ? unsafeBitCast(path, to: (any KeyPath<Item, Other> & Sendable).self) : nil
  }
}

/// Puts off before on.
private struct SwitchOrder: SortComparator {
  var order: SortOrder = .forward

  func compare(_ first: Bool, _ second: Bool) -> ComparisonResult {
    first == second ? .orderedSame : second == (order == .forward) ? .orderedAscending : .orderedDescending
  }
}
