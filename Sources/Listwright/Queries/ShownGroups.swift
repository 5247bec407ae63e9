import ListwrightDiff

/// The items that pass a query's filter, in its order, cut into groups. Positions count through all the groups.
struct ShownGroups<Item> {
  /// None is empty. Without a key there is at most one.
  private(set) var groups: [ListArray<Item>] = []
  private let key: ListOrder<Item>?
  private var counts: CountTree = CountTree()

  /// Cuts sorted items where the key changes. A group takes the storage of an earlier one that had the very same items.
  init(_ items: [Item] = [], by key: ListOrder<Item>? = nil, reusing earlier: [ListArray<Item>] = []) {
    self.key = key
    var (start, candidates) = (0, earlier[...])
    while start < items.count {
      let first = items[start]
      let end = (start + 1..<items.count).firstFailing { belong(items[$0], first) }
      var group = end - start == items.count ? ListArray(items) : ListArray(items[start..<end])
      candidates = candidates.drop { key?.compare($0[0], first) == .orderedAscending }
      if let old = candidates.first, old.count == group.count,
        ChangedRanges(from: old, to: group, limit: 0) != nil
      {
        group = old
      }
      groups.append(group)
      start = end
    }
    recount()
  }

  mutating func replace(at position: Int, with item: Item) {
    let (group, offset) = counts.locate(position)
    groups[group][offset] = item
  }

  mutating func remove(at position: Int) {
    let (group, offset) = counts.locate(position)
    groups[group].remove(at: offset)
    counts.add(-1, at: group)
    guard groups[group].isEmpty else { return }
    groups.remove(at: group)
    recount()
  }

  mutating func insert(_ item: Item, at position: Int) {
    var (group, offset) = position < counts.total ? counts.locate(position) : (groups.count, 0)
    if offset == 0, group > 0, belong(groups[group - 1][0], item) {
      (group, offset) = (group - 1, groups[group - 1].count)
    } else if offset == 0, group == groups.count || !belong(groups[group][0], item) {
      groups.insert([item], at: group)
      return recount()
    }
    groups[group].insert(item, at: offset)
    counts.add(1, at: group)
  }

  private func belong(_ first: Item, _ second: Item) -> Bool {
    key.map { $0.compare(first, second) == .orderedSame } ?? true
  }

  private mutating func recount() { counts = CountTree(groups.map(\.count)) }
}

extension ShownGroups: Sendable where Item: Sendable {}
