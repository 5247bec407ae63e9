/// Reads a tree's elements by position. It keeps the latest leaf, so that reading a neighbour is O(1).
@frozen @usableFromInline
struct PieceReader<Element> {
  @usableFromInline let root: Piece<Element>
  @usableFromInline var leaf: ContiguousArray<Element> = []
  @usableFromInline var leafStart: Int = 0

  @inlinable
  init(_ root: Piece<Element>) {
    self.root = root
  }

  @inlinable @inline(__always)
  mutating func element(at position: Int) -> Element {
    if position < leafStart || position - leafStart >= leaf.count {
      (leaf, leafStart) = root.leaf(at: position)
    }
    return leaf[position - leafStart]
  }
}

extension PieceReader: Sendable where Element: Sendable {}
