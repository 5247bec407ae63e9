/// The nodes of a tree that show, in order. Its loops are inlinable so that they specialise for the app's nodes.
@usableFromInline
struct FlatTree<Node: Identifiable> {
  @usableFromInline var roots: [Node]
  @usableFromInline var expanded: Set<Node.ID>
  @usableFromInline var rows: [OutlineRow<Node>] = []
  @usableFromInline let children: (Node) -> [Node]
  @usableFromInline let isBranch: (Node) -> Bool
  @usableFromInline var filter: TreeFilter<Node>?
  /// The ids of the rows that are expanded now.
  @usableFromInline var open: Set<Node.ID> = []
  /// Whether an expanded id shows twice, so that a change in one place can affect another.
  @usableFromInline var hasRepeats: Bool = false

  @usableFromInline
  init(
    roots: [Node], expanded: Set<Node.ID>, children: @escaping (Node) -> [Node],
    isBranch: @escaping (Node) -> Bool
  ) {
    self.roots = roots
    self.expanded = expanded
    self.children = children
    self.isBranch = isBranch
  }

  @inlinable
  mutating func reload() {
    open = []
    hasRepeats = false
    rows = flatten(roots, depth: 0)
  }

  /// Reads again the descendants of the nodes that have been expanded or collapsed, in one pass over the rows.
  @inlinable
  mutating func update(toggled: Set<Node.ID>) {
    guard !hasRepeats, let ranges = subtrees(of: toggled) else { return reload() }
    guard !ranges.isEmpty else { return }
    for index in ranges.joined() where rows[index].isExpanded { open.remove(rows[index].id) }
    var (next, copied) = ([OutlineRow<Node>](), 0)
    next.reserveCapacity(rows.count)
    for range in ranges {
      let row = rows[range.lowerBound]
      next += rows[copied..<range.lowerBound]
      next += flatten([row.node], depth: row.depth)
      copied = range.upperBound
    }
    next += rows[copied...]
    if hasRepeats { reload() } else { rows = next }
  }

  /// The rows of some nodes with their descendants, in order and without overlap. It is nil if one shows twice.
  @inlinable
  func subtrees(of ids: Set<Node.ID>) -> [Range<Int>]? {
    var (ranges, seen) = ([Range<Int>](), Set<Node.ID>())
    // One toggle is the usual case, and comparing every row's id is much cheaper than hashing it.
    let only = ids.count == 1 ? ids.first : nil
    for index in rows.indices where only.map({ $0 == rows[index].id }) ?? ids.contains(rows[index].id) {
      guard seen.insert(rows[index].id).inserted else { return nil }
      guard index >= ranges.last?.upperBound ?? 0 else { continue }
      let end = rows[(index + 1)...].firstIndex { $0.depth <= rows[index].depth }
      ranges.append(index..<(end ?? rows.count))
    }
    return ranges
  }

  /// The ids of the branches around the shallowest node that has an id, or nil if that is not among the first `limit`.
  func ancestors(of id: Node.ID, searching limit: Int) -> [Node.ID]? {
    var (branches, seen, count): ([(node: Node, parent: Int?)], Set<Node.ID>, Int) = ([], [], 0)
    var (level, parent): ([Node], Int?) = (roots, nil)
    while count < limit {
      if level.contains(where: { $0.id == id }) {
        return parent.map { sequence(first: $0) { branches[$0].parent }.map { branches[$0].node.id } } ?? []
      }
      count += level.count
      for node in level where isBranch(node) && seen.insert(node.id).inserted {
        branches.append((node, parent))
      }
      let next = (parent ?? -1) + 1
      guard next < branches.count else { break }
      (level, parent) = (children(branches[next].node), next)
    }
    return nil
  }

  /// Lists `nodes` and their expanded descendants. It does not recurse, since a tree may be deeper than the
  /// thread's stack allows.
  @inlinable
  mutating func flatten(_ nodes: [Node], depth: Int) -> [OutlineRow<Node>] {
    var flat: [OutlineRow<Node>] = []
    var levels: [IndexingIterator<[Node]>] = [nodes.makeIterator()]
    while !levels.isEmpty {
      guard let node = levels[levels.count - 1].next() else {
        levels.removeLast()
        continue
      }
      if filter?.keeps(node) == false { continue }
      let isBranch: Bool = isBranch(node) && filter?.keepsChildren(of: node) != false
      let isWanted: Bool = isBranch && expanded.contains(node.id)
      let isExpanded: Bool = isWanted && open.insert(node.id).inserted
      if isWanted && !isExpanded { hasRepeats = true }
      flat.append(
        OutlineRow(node: node, depth: depth + levels.count - 1, isBranch: isBranch, isExpanded: isExpanded))
      if isExpanded { levels.append(children(node).makeIterator()) }
    }
    return flat
  }
}
