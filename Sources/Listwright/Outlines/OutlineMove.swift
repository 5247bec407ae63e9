/// Where a drag puts some nodes of an ``Outline``, each with all that is inside it.
public struct OutlineMove<Node: Identifiable> {
  /// The nodes that move, in the order in which they were shown. None is inside another.
  public let nodes: [Node]
  /// The branch that they go into, or nil for the top level. It is never one of them, nor inside one.
  public let parent: Node?
  /// The child of that branch that they go in front of, or nil for its end.
  public let successor: Node?

  /// Makes the move in a tree. Nothing changes unless each node that it names is there exactly once, and in such a place.
  ///
  /// - Complexity: O(*n*) in the nodes of the tree.
  public func apply(to roots: inout [Node], children: WritableKeyPath<Node, [Node]>) {
    let moving = Set(nodes.map(\.id))
    let named = moving.union([parent?.id, successor?.id].compactMap { $0 })
    // The search does not enter a node that moves, so a parent inside one is never found.
    var (found, entered): ([Node.ID: (path: [Int], node: Node)], Set<Node.ID>) = ([:], [])
    var (levels, path): ([[Node]], [Int]) = ([roots], [-1])
    while let level = levels.last {
      path[path.count - 1] += 1
      guard path[path.count - 1] < level.count else {
        levels.removeLast()
        path.removeLast()
        continue
      }
      let node = level[path[path.count - 1]]
      if named.contains(node.id), found.updateValue((path, node), forKey: node.id) != nil { return }
      guard !moving.contains(node.id), entered.insert(node.id).inserted else { continue }
      levels.append(node[keyPath: children])
      path.append(-1)
    }
    let target = parent.flatMap { found[$0.id]?.path } ?? []
    guard found.count == named.count,
      successor.flatMap({ found[$0.id]?.path.dropLast() }).map(Array.init) ?? target == target
    else { return }

    let moved = nodes.compactMap { found[$0.id]?.node }
    func change(_ list: inout [Node], at rest: ArraySlice<Int>, isTarget: Bool) {
      if let index = rest.first {
        return change(&list[index][keyPath: children], at: rest.dropFirst(), isTarget: isTarget)
      }
      list.removeAll { moving.contains($0.id) }
      if isTarget {
        list.insert(contentsOf: moved, at: list.firstIndex { $0.id == successor?.id } ?? list.count)
      }
    }
    // Changing a list renumbers only what is inside it, so the inner lists go first.
    let lists = Set(moving.compactMap { found[$0].map { Array($0.path.dropLast()) } } + [target])
    for list in lists.sorted(by: { $0.count > $1.count }) {
      change(&roots, at: list[...], isTarget: list == target)
    }
  }
}

/// What `onMove(in:)` tells `OutlineDrag`.
struct OutlineMoveSetting: FeatureSetting {
  /// The rows of a move, with their types erased.
  typealias Rows = (moved: [Any], parent: Any?, successor: Any?)

  let featureName: String = "moving of an outline's nodes"
  let indent: Double
  let shape: (Any) -> (depth: Int, isBranch: Bool)?
  let allows: (Rows) -> Bool
  let perform: (Rows) -> Void
}

extension ItemSection {
  /// Lets the user drag an outline's nodes to other places in its tree. How far the pointer goes across the row chooses
  /// the parent.
  ///
  /// ```swift
  /// ListSection("folders", items: outline.rows)
  ///   .onMove(in: outline) { move in move.apply(to: &outline.roots, children: \.subfolders) }
  /// ```
  ///
  /// A selected node takes the other selected ones along. Alt and an arrow move a node among its siblings, into the branch
  /// before it, or out of its parent.
  ///
  /// Only a branch can be a parent, so give the outline `isBranch:` if an empty folder is one. If an update has changed
  /// the place by the time of the drop, nothing runs. In a section that also `dragsOut`, the drag is the platform's, so
  /// take it with `onDrop`.
  ///
  /// - Parameters:
  ///   - outline: The outline that the rows come from. It expands the branch that the nodes go into.
  ///   - indent: How far your cells indent each level, in points.
  ///   - isAllowed: Vetoes a place.
  ///   - perform: Called when the nodes are dropped somewhere new. Change the tree.
  public func onMove<Node>(
    in outline: Outline<Node>, indent: Double = 20,
    allowing isAllowed: @escaping (OutlineMove<Node>) -> Bool = { _ in true },
    perform: @escaping (OutlineMove<Node>) -> Void
  ) -> Self where Item == OutlineRow<Node> {
    func move(_ rows: OutlineMoveSetting.Rows) -> OutlineMove<Node> {
      func node(_ row: Any) -> Node? { Self.typed(row)?.node }
      return OutlineMove(
        nodes: rows.moved.compactMap(node), parent: rows.parent.flatMap(node),
        successor: rows.successor.flatMap(node))
    }
    return changing { section in
      let setting = OutlineMoveSetting(
        indent: section.handlers.extras.checked(indent, in: 1...1_000, name: "An outline's indent"),
        shape: Self.erasing { ($0.depth, $0.isBranch) }, allows: { isAllowed(move($0)) },
        perform: { rows in
          let move = move(rows)
          if let id = move.parent?.id, !outline.expanded.contains(id) { outline.toggle(id) }
          perform(move)
        })
      section.handlers.extras.featureSettings.append(setting)
    }
  }
}
