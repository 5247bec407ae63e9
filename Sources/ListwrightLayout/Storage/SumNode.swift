/// A node of the tree in a `SparseSums`: a branch, a leaf of values, or a gap, which is a leaf of any length
/// that is all zeros and stores nothing.
///
/// A node is a value, so its arrays' own copy-on-write shares it between trees. Every leaf is at the same depth.
struct SumNode {
  static var leafCapacity: Int { 128 }
  static var branchCapacity: Int { 16 }

  /// How many indices the node covers.
  let count: Int
  private(set) var sum: Int = 0
  private(set) var values: [Int32] = []
  private(set) var children: [SumNode] = []

  init(zeros count: Int) {
    self.count = count
  }

  init(values: [Int32]) {
    self.values = values
    count = values.count
    sum = Self.sum(of: values[...])
  }

  init(children: [SumNode]) {
    var count = 0
    for index in children.indices {
      count += children[index].count
      sum += children[index].sum
    }
    self.count = count
    self.children = children
  }

  var isLeaf: Bool { children.isEmpty }
  var isGap: Bool { children.isEmpty && values.isEmpty }
  var height: Int { isLeaf ? 0 : children[0].height + 1 }

  var byteCount: Int {
    values.capacity * MemoryLayout<Int32>.stride + children.capacity * MemoryLayout<SumNode>.stride
      + children.reduce(0) { $0 + $1.byteCount }
  }

  /// The child of a branch that covers an index, the index within it, and the sum of the children before it.
  @inline(__always)
  func locate(_ index: Int) -> (child: Int, index: Int, sum: Int) {
    var (child, rest, sum) = (0, index, 0)
    while rest >= children[child].count {
      rest &-= children[child].count
      sum &+= children[child].sum
      child &+= 1
    }
    return (child, rest, sum)
  }

  func value(at index: Int) -> Int32 {
    guard !isLeaf else { return values.isEmpty ? 0 : values[index] }
    let place = locate(index)
    return children[place.child].value(at: place.index)
  }

  func sum(before index: Int) -> Int {
    guard !isLeaf else { return values.isEmpty ? 0 : Self.sum(of: values[..<index]) }
    let place = locate(index)
    return place.sum + children[place.child].sum(before: place.index)
  }

  /// Calls `body`, in order, with each stored slice of a range that is not empty. The node begins at `start`.
  func forEachSlice(in range: Range<Int>, start: Int, _ body: (_ index: Int, ArraySlice<Int32>) -> Void) {
    let first = max(range.lowerBound - start, 0)
    guard !isLeaf else {
      if !isGap { body(start + first, values[first..<min(range.upperBound - start, count)]) }
      return
    }
    let place = locate(first)
    var next = start + first - place.index
    for child in place.child..<children.count {
      guard next < range.upperBound else { return }
      children[child].forEachSlice(in: range, start: next, body)
      next += children[child].count
    }
  }

  /// Adds to the value at an index. This node may be left with too many children, for its owner to divide.
  mutating func add(_ change: Int, at index: Int) {
    if isGap {
      let parts = openingGap(at: index)
      self = parts.count == 1 ? parts[0] : SumNode(children: parts)
    }
    sum += change
    guard !isLeaf else {
      values[index] = Int32(Int(values[index]) + change)
      return
    }
    var place = locate(index)
    if children[place.child].isGap {
      children.replaceSubrange(
        place.child...place.child, with: children[place.child].openingGap(at: place.index))
      place = locate(index)
    }
    children[place.child].add(change, at: place.index)
    if children[place.child].children.count > Self.branchCapacity {
      children.replaceSubrange(
        place.child...place.child, with: Self.branches(of: children[place.child].children))
    }
  }

  /// A gap as a leaf of values around an index, and the gaps that remain on either side of that.
  private func openingGap(at index: Int) -> [SumNode] {
    let start = index - index % Self.leafCapacity
    let length = min(Self.leafCapacity, count - start)
    let leaf = SumNode(values: Array(repeating: 0, count: length))
    return [SumNode(zeros: start), leaf, SumNode(zeros: count - start - length)].filter { $0.count > 0 }
  }

  /// A leaf's sum cannot overflow, and leaving the check out lets the loop use vectors.
  private static func sum(of values: ArraySlice<Int32>) -> Int {
    values.reduce(0) { $0 &+ Int($1) }
  }
}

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
