extension SparseSums {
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
