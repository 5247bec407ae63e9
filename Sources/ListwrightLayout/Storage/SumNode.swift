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
