/// Running totals of counts that change, as a Fenwick tree. Everything but creating it is O(log *n*).
struct CountTree {
  private(set) var total: Int
  private var nodes: [Int]

  init(_ counts: [Int] = []) {
    (total, nodes) = (counts.reduce(0, +), counts)
    for index in nodes.indices where index | (index + 1) < nodes.count {
      nodes[index | (index + 1)] += nodes[index]
    }
  }

  mutating func add(_ change: Int, at index: Int) {
    total += change
    var node = index
    while node < nodes.count {
      nodes[node] += change
      node |= node + 1
    }
  }

  func total(before index: Int) -> Int {
    var (sum, end) = (0, index)
    while end > 0 {
      sum += nodes[end - 1]
      end &= end - 1
    }
    return sum
  }

  /// The count in which a position below `total` falls, and how far into it.
  func locate(_ position: Int) -> (index: Int, offset: Int) {
    var (index, offset) = (0, position)
    var step = 1 << (Int.bitWidth - nodes.count.leadingZeroBitCount)
    while step > 0 {
      if index + step <= nodes.count, nodes[index + step - 1] <= offset {
        offset -= nodes[index + step - 1]
        index += step
      }
      step /= 2
    }
    return (index, offset)
  }
}
