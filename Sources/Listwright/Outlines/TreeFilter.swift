/// Which nodes of a tree a filter keeps: those that match, and the branches that have a match inside.
@usableFromInline
struct TreeFilter<Node: Identifiable> {
  let matches: (Node) -> Bool
  /// The branches in which a match was found.
  private(set) var ancestors: Set<Node.ID> = []
  /// The branches that lay past the limit of the search, with their ancestors. They may hold a match, so they are kept.
  private var unread: Set<Node.ID> = []

  /// Reads a tree a level at a time, collapsed branches too, until it has seen `limit` nodes.
  init(_ matches: @escaping (Node) -> Bool, in tree: FlatTree<Node>, limit: Int) {
    self.matches = matches
    var (branches, parents, holders): ([Node], [Node.ID: [Node.ID]], [Node.ID]) = ([], [:], [])
    var (next, count) = (0, 0)
    func read(_ nodes: [Node], in parent: Node.ID?) {
      count += nodes.count
      if let parent, nodes.contains(where: matches) { holders.append(parent) }
      for node in nodes where tree.isBranch(node) {
        if parents[node.id] == nil { branches.append(node) }
        parents[node.id, default: []] += parent.map { [$0] } ?? []
      }
    }
    func withAncestors(_ ids: [Node.ID]) -> Set<Node.ID> {
      var (all, waiting): (Set<Node.ID>, [Node.ID]) = ([], ids)
      while let id = waiting.popLast() { if all.insert(id).inserted { waiting += parents[id] ?? [] } }
      return all
    }
    read(tree.roots, in: nil)
    while next < branches.count, count < limit {
      read(tree.children(branches[next]), in: branches[next].id)
      next += 1
    }
    (ancestors, unread) = (withAncestors(holders), withAncestors(branches[next...].map(\.id)))
  }

  @usableFromInline
  func keeps(_ node: Node) -> Bool { keepsChildren(of: node) || matches(node) }

  @usableFromInline
  func keepsChildren(of node: Node) -> Bool { ancestors.contains(node.id) || unread.contains(node.id) }
}
