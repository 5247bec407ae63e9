/// A set of small integers that finds the members on either side of one. Each operation is O(log₆₄ *n*).
///
/// A complete tree with 64 children to a node, numbered level by level from the root, whose leaves are the
/// integers. A node's word has a bit for each child with a member at or under it.
struct BitTree {
  private var words: [UInt64]
  private let firstLeaf: Int

  /// Makes an empty set for the integers in `0..<count`.
  init(count: Int) {
    var firstLeaf: Int = 1
    while firstLeaf * 63 + 1 < count { firstLeaf = firstLeaf * 64 + 1 }
    self.firstLeaf = firstLeaf
    words = Array(repeating: 0, count: (firstLeaf + count) / 64 + 1)
  }

  @inline(__always)
  mutating func insert(_ member: Int) {
    var node: Int = firstLeaf + member
    while node > 0 {
      words[parent(of: node)] |= bit(of: node)
      node = parent(of: node)
    }
  }

  @inline(__always)
  mutating func remove(_ member: Int) {
    var node: Int = firstLeaf + member
    repeat {
      words[parent(of: node)] &= ~bit(of: node)
      node = parent(of: node)
    } while node > 0 && words[node] == 0
  }

  @inline(__always)
  func member(before value: Int) -> Int? {
    nearest(to: value, siblings: { $0 &- 1 }, child: { 63 &- $0.leadingZeroBitCount })
  }

  @inline(__always)
  func member(after value: Int) -> Int? {
    nearest(to: value, siblings: { ~($0 | ($0 &- 1)) }, child: { $0.trailingZeroBitCount })
  }

  /// Climbs until one of the siblings on the wanted side has members, then descends to the nearest of them.
  ///
  /// Given a node's bit, `siblings` returns the mask of the siblings on the wanted side. Given a word,
  /// `child` returns the number of its nearest set bit.
  @inline(__always)
  private func nearest(to value: Int, siblings: (UInt64) -> UInt64, child: (UInt64) -> Int) -> Int? {
    var node: Int = firstLeaf + value
    var word: UInt64 = 0
    while word == 0 {
      guard node > 0 else { return nil }
      word = words[parent(of: node)] & siblings(bit(of: node))
      node = parent(of: node)
    }
    node = node &* 64 &+ 1 &+ child(word)
    while node < firstLeaf { node = node &* 64 &+ 1 &+ child(words[node]) }
    return node - firstLeaf
  }

  private func parent(of node: Int) -> Int { (node &- 1) >> 6 }

  private func bit(of node: Int) -> UInt64 { 1 &<< UInt64(truncatingIfNeeded: node &- 1) }
}
