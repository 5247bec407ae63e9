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

extension SparseSums {
  /// The values of the items that survived an update, at their new indices among `count`.
  ///
  /// - Complexity: O(log *n*) for each run.
  func reindexed(by surviving: [SurvivingRun], count: Int) -> SparseSums {
    if count == self.count && surviving.count == 1
      && surviving[0] == SurvivingRun(old: 0, new: 0, count: count)
    {
      return self
    }
    guard !isUnwritten else { return SparseSums(count: count) }
    var writer = Writer(count: count)
    forEachRun(of: surviving, count: count) { writer.append($0, of: self) }
    return writer.finish()
  }

  /// Calls `body` with the old and new index and the value of each survivor whose value is not zero.
  func forEachValue(
    surviving: [SurvivingRun], count: Int, _ body: (_ old: Int, _ new: Int, _ value: Int) -> Void
  ) {
    guard !isUnwritten else { return }
    forEachRun(of: surviving, count: count) { run in
      forEachSlice(in: run.old..<run.old + run.count) { old, values in
        for (offset, value) in values.enumerated() where value != 0 {
          body(old + offset, run.new + old - run.old + offset, Int(value))
        }
      }
    }
  }

  /// Calls `body`, in order, with each index whose value is not zero, and that value.
  func forEachValue(_ body: (_ index: Int, _ value: Int) -> Void) {
    forEachSlice(in: 0..<count) { index, values in
      for (offset, value) in values.enumerated() where value != 0 { body(index + offset, Int(value)) }
    }
  }

  /// Calls `body` with the runs that ascend, each cut to these indices and to `count` new ones.
  func forEachRun(of surviving: [SurvivingRun], count: Int, _ body: (SurvivingRun) -> Void) {
    var next = 0
    for run in surviving where run.new >= next && run.new < count && run.old >= 0 && run.old < self.count {
      let length = max(0, min(run.count, count - run.new, self.count - run.old))
      body(SurvivingRun(old: run.old, new: run.new, count: length))
      next = run.new + length
    }
  }

  /// Fills a `SparseSums` in ascending order. It buffers values and writes a leaf at a time, which is far
  /// quicker than writing them one by one.
  struct Writer {
    /// The shortest run whose nodes are shared. Copying a shorter one is quicker, and leaves fuller leaves.
    private static var shortestSharedRun: Int { 2_048 }

    private let count: Int
    /// What has been written comes in this order: `tree`, `leaves`, and `buffer` from `bufferStart` on.
    private var tree: SumNode = SumNode(zeros: 0)
    private var leaves: [SumNode] = []
    private var leavesEnd: Int = 0
    private var bufferStart: Int = 0
    private var usedCount: Int = 0
    private var buffer: [Int32] = [Int32](repeating: 0, count: SumNode.leafCapacity)

    init(count: Int) {
      self.count = count
    }

    /// Sets the value at an index, which must be greater than every index appended before.
    @inline(__always)
    mutating func append(_ value: Int, at index: Int) {
      if usedCount == 0 || index - bufferStart >= buffer.count { startLeaf(for: index) }
      buffer[index - bufferStart] = Int32(clamping: value)
      usedCount = index - bufferStart + 1
    }

    /// Takes the values of a run from `source`. The run must lie after every index appended before.
    ///
    /// - Complexity: O(log *n*), however long the run is.
    mutating func append(_ run: SurvivingRun, of source: SparseSums) {
      let range = run.old..<run.old + run.count
      guard run.count >= Self.shortestSharedRun else {
        return source.forEachSlice(in: range) { append($1, at: $0 - run.old + run.new) }
      }
      tree = finishedTree(upTo: run.new).joined(to: .root(of: [source.root.cut(to: range)]))
      leavesEnd = tree.count
    }

    mutating func finish() -> SparseSums {
      SparseSums(root: finishedTree(upTo: count))
    }

    private mutating func append(_ values: ArraySlice<Int32>, at index: Int) {
      var rest = values
      while !rest.isEmpty {
        let next = index + values.count - rest.count
        if usedCount == 0 || next - bufferStart >= buffer.count { startLeaf(for: next) }
        let part = rest.prefix(buffer.count - (next - bufferStart))
        usedCount = next - bufferStart + part.count
        buffer.replaceSubrange(next - bufferStart..<usedCount, with: part)
        rest = rest.dropFirst(part.count)
      }
    }

    @inline(never)
    private mutating func startLeaf(for index: Int) {
      flush(upTo: index)
      bufferStart = index - (index - leavesEnd) % buffer.count
    }

    /// Makes a leaf of the buffer, which ends at `limit` at the latest.
    private mutating func flush(upTo limit: Int) {
      guard usedCount > 0 else { return }
      addGap(upTo: bufferStart)
      let length = min(buffer.count, limit - bufferStart)
      leaves.append(SumNode(values: length == buffer.count ? buffer : Array(buffer[..<length])))
      leavesEnd += length
      buffer = [Int32](repeating: 0, count: SumNode.leafCapacity)
      usedCount = 0
    }

    private mutating func addGap(upTo end: Int) {
      if end > leavesEnd { leaves.append(SumNode(zeros: end - leavesEnd)) }
      leavesEnd = end
    }

    private mutating func finishedTree(upTo end: Int) -> SumNode {
      flush(upTo: end)
      addGap(upTo: end)
      defer { leaves = [] }
      return tree.joined(to: .root(of: leaves))
    }
  }
}
