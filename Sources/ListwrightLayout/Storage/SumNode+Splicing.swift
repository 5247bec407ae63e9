extension SumNode {
  /// The tree over any number of nodes of one height.
  static func root(of nodes: [SumNode]) -> SumNode {
    guard nodes.count == 1 else { return nodes.isEmpty ? SumNode(zeros: 0) : root(of: branches(of: nodes)) }
    return nodes[0].children.count == 1 ? root(of: nodes[0].children) : nodes[0]
  }

  /// The fewest branches that hold some nodes, evenly filled.
  static func branches(of nodes: [SumNode]) -> [SumNode] {
    guard nodes.count > branchCapacity else { return [SumNode(children: nodes)] }
    let parts = (nodes.count + branchCapacity - 1) / branchCapacity
    return (0..<parts).map {
      SumNode(children: Array(nodes[nodes.count * $0 / parts..<nodes.count * ($0 + 1) / parts]))
    }
  }

  /// The node, of the same height, for a range that is not empty. It shares all but the nodes at the ends.
  ///
  /// Those may be left nearly empty. That makes no tree higher, and a join merges them with their neighbours.
  func cut(to range: Range<Int>) -> SumNode {
    if range.count == count { return self }
    if isLeaf { return isGap ? SumNode(zeros: range.count) : SumNode(values: Array(values[range])) }
    let (first, last) = (locate(range.lowerBound), locate(range.upperBound - 1))
    var kept = Array(children[first.child...last.child])
    kept[kept.count - 1] = kept[kept.count - 1].cut(to: 0..<last.index + 1)
    kept[0] = kept[0].cut(to: first.index..<kept[0].count)
    return SumNode(children: kept)
  }

  /// The tree of this one's values followed by another's.
  ///
  /// - Complexity: O(log *n*).
  func joined(to next: SumNode) -> SumNode {
    Self.root(of: count == 0 ? [next] : next.count == 0 ? [self] : Self.join(self, next))
  }

  /// One or two nodes, as high as the higher of those given. The nodes that meet are merged at every level.
  private static func join(_ left: SumNode, _ right: SumNode) -> [SumNode] {
    let height = max(left.height, right.height)
    guard height > 0 else {
      if left.isGap && right.isGap { return [SumNode(zeros: left.count + right.count)] }
      guard left.count + right.count <= leafCapacity else { return [left, right] }
      var values = [Int32](repeating: 0, count: left.count + right.count)
      values.replaceSubrange(0..<left.values.count, with: left.values)
      values.replaceSubrange(left.count..<left.count + right.values.count, with: right.values)
      return [SumNode(values: values)]
    }
    let lefts = left.height == height ? left.children : [left]
    let rights = right.height == height ? right.children : [right]
    var nodes: [SumNode] = []
    nodes.reserveCapacity(lefts.count + rights.count)
    nodes += lefts.dropLast()
    nodes += join(lefts[lefts.count - 1], rights[0])
    nodes += rights.dropFirst()
    return branches(of: nodes)
  }
}
