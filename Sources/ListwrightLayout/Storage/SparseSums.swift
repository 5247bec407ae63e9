/// A very long array of integers, all zero at first, that knows the sum before any index.
///
/// It is a tree whose leaves are made when first written to, and whose copies share their nodes. Making one is
/// O(1), reading and writing are O(log n), and a written value takes about five bytes when its neighbours are
/// written too.
struct SparseSums {
  private(set) var root: SumNode

  init(count: Int) {
    root = SumNode(zeros: count)
  }

  init(root: SumNode) {
    self.root = root
  }

  var count: Int { root.count }
  var total: Int { root.sum }

  /// Whether no value is stored.
  var isUnwritten: Bool { root.isGap }

  /// The bytes in use, apart from the allocator's own.
  var byteCount: Int { root.byteCount }

  /// The value at an index below `count`. Values are clamped to 32 bits.
  subscript(index: Int) -> Int {
    get { index < count ? Int(root.value(at: index)) : 0 }
    set {
      let change = Int(Int32(clamping: newValue)) - self[index]
      guard change != 0 else { return }
      root.add(change, at: index)
      if root.children.count > SumNode.branchCapacity { root = .root(of: root.children) }
    }
  }

  /// The sum of the values before an index, which may be `count`.
  func sum(before index: Int) -> Int {
    index < count ? root.sum(before: index) : total
  }

  /// The last index that passes a test, or 0, with the sum before it.
  ///
  /// The test is given an index and the sum before it. Once it fails, it must fail for every later index.
  func lastIndex(where passes: (_ index: Int, _ sum: Int) -> Bool) -> (index: Int, sum: Int) {
    var (index, sum, node) = (0, 0, root)
    while !node.isLeaf {
      var child = 0
      while child + 1 < node.children.count,
        passes(index + node.children[child].count, sum + node.children[child].sum)
      {
        index += node.children[child].count
        sum += node.children[child].sum
        child += 1
      }
      node = node.children[child]
    }
    guard !node.isGap else {
      return (max(index, (index..<index + node.count).partitionPoint { !passes($0, sum) } - 1), sum)
    }
    for value in node.values.dropLast() {
      guard passes(index + 1, sum + Int(value)) else { break }
      index += 1
      sum += Int(value)
    }
    return (index, sum)
  }

  /// Calls `body`, in order, with each slice of `range` that may hold a value other than zero.
  func forEachSlice(in range: Range<Int>, _ body: (_ index: Int, ArraySlice<Int32>) -> Void) {
    let range = range.clamped(to: 0..<count)
    if !range.isEmpty { root.forEachSlice(in: range, start: 0, body) }
  }
}
