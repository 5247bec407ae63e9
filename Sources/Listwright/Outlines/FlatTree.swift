/// The nodes of a tree that show, in order. Its loops are inlinable so that they specialise for the app's nodes.
@usableFromInline
struct FlatTree<Node: Identifiable> {
  @usableFromInline var roots: [Node]
  @usableFromInline var expanded: Set<Node.ID>
  @usableFromInline var rows: [OutlineRow<Node>] = []
  @usableFromInline let children: (Node) -> [Node]
  @usableFromInline let isBranch: (Node) -> Bool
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

  @inlinable
  mutating func toggle(_ id: Node.ID) {
    if expanded.remove(id) == nil { expanded.insert(id) }
    guard let index = rows.firstIndex(where: { $0.id == id }) else { return }
    guard !hasRepeats, !rows[(index + 1)...].contains(where: { $0.id == id }) else { return reload() }
    let row: OutlineRow<Node> = rows[index]
    let end: Int = rows[(index + 1)...].firstIndex { $0.depth <= row.depth } ?? rows.count
    for hidden in rows[index..<end] where hidden.isExpanded { open.remove(hidden.id) }
    let replacement: [OutlineRow<Node>] = flatten([row.node], depth: row.depth)
    if hasRepeats { reload() } else { rows.replaceSubrange(index..<end, with: replacement) }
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
      let isBranch: Bool = isBranch(node)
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
