import ListwrightDiff

/// The items that a query was given. An array or a `ListArray` is kept as it is, and anything else is copied.
enum QuerySource<Item> {
  case array([Item])
  case pieces(ListArray<Item>)

  init<Items: Sequence<Item>>(_ items: Items) {
    let hasPieces = Items.self == ListArray<Item>.self || Items.self == Slice<ListArray<Item>>.self
    self = hasPieces ? .pieces(ListArray(items)) : .array(Array(items))
  }

  var count: Int {
    switch self {
    case .array(let items): items.count
    case .pieces(let items): items.count
    }
  }

  var array: [Item] {
    switch self {
    case .array(let items): items
    case .pieces(let items): Array(items)
    }
  }

  /// Whether the items can change while this holds them, as instances of a class can.
  var changesInPlace: Bool {
    guard count > 0 else { return false }
    return type(of: (self[0] as? any NestedRow)?.content ?? self[0] as Any) is AnyClass
  }

  subscript(position: Int) -> Item {
    switch self {
    case .array(let items): items[position]
    case .pieces(let items): items[position]
    }
  }

  func items(at positions: [Int]) -> [Item] {
    // Copying a whole `ListArray` in order costs about as much as looking up an eighth of it.
    if case .pieces(let items) = self, positions.count <= count / 8 { return positions.map { items[$0] } }
    return positions.map { [items = array] in items[$0] }
  }

  /// Where these items differ from earlier ones, or nil if more than `limit` do.
  func changes(since old: QuerySource, limit: Int) -> ChangedRanges? {
    switch (old, self) {
    case (.array(let old), .array(let new)): ChangedRanges(from: old, to: new, limit: limit)
    case (.pieces(let old), .pieces(let new)): ChangedRanges(from: old, to: new, limit: limit)
    default: nil
    }
  }

  /// Whether each item in some ranges passes a filter.
  func verdicts(in ranges: [Range<Int>], of filter: ((Item) -> Bool)?) -> [Bool] {
    guard let filter else { return Array(repeating: true, count: ranges.reduce(0) { $0 + $1.count }) }
    switch self {
    case .array(let items): return ranges.flatMap { items[$0].map(filter) }
    case .pieces(let items):
      guard ranges == [items.indices] else { return ranges.flatMap { items[$0].map(filter) } }
      var verdicts: [Bool] = []
      for item in items { verdicts.append(filter(item)) }
      return verdicts
    }
  }
}

extension QuerySource: Sendable where Item: Sendable {}
