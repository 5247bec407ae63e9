/// A row of a tree, which a query keeps beneath its parent.
protocol NestedRow {
  var depth: Int { get }
  var content: Any { get }
}

extension OutlineRow: NestedRow {
  var content: Any { node }
}

extension SortedRows {
  /// The rows of a tree, each sorted among its siblings, with those that are shown and their ancestors. It is nil for
  /// any other items.
  ///
  /// - Complexity: O(*n*).
  var nested: ListArray<Item>? {
    func depths<Row: NestedRow>(of items: [Item], as type: Row.Type) -> [Int] {
      (items as? [Row] ?? []).map { $0.depth }
    }
    guard !isGrouped, let type = Item.self as? any NestedRow.Type else { return nil }
    let items = source.array
    // The top level has the parent `root`.
    let (depths, root) = (depths(of: items, as: type), items.count)
    var (parents, ancestors): ([Int], [Int]) = ([], [])
    for depth in depths {
      while let last = ancestors.last, depths[last] >= depth { ancestors.removeLast() }
      parents.append(ancestors.last ?? root)
      ancestors.append(parents.count - 1)
    }
    var isKept = verdicts + [true]
    for position in items.indices.reversed() where isKept[position] { isKept[parents[position]] = true }

    var firstChildren = [Int?](repeating: nil, count: root + 1)
    var nextSiblings = firstChildren
    for position in sortedPositions.reversed().map(Int.init) where isKept[position] {
      nextSiblings[position] = firstChildren[parents[position]]
      firstChildren[parents[position]] = position
    }
    // A tree may be too deep to recurse through, so the rows that come next wait on a stack.
    var (waiting, rows): ([Int?], [Item]) = ([firstChildren[root]], [])
    while let next = waiting.popLast() {
      guard let position = next else { continue }
      rows.append(items[position])
      waiting += [nextSiblings[position], firstChildren[position]]
    }
    return ListArray(rows)
  }
}
