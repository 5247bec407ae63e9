extension ListArray {
  /// Gives the elements in order, in amortised O(1) each.
  public struct Iterator: IteratorProtocol {
    @usableFromInline var reader: PieceReader<Element>
    @usableFromInline var position: Int = 0

    @inlinable
    init(_ root: Piece<Element>) {
      reader = PieceReader(root)
    }

    /// The next element, or nil after the last.
    @inlinable @inline(__always)
    public mutating func next() -> Element? {
      guard position < reader.root.count else { return nil }
      position += 1
      return reader.element(at: position - 1)
    }
  }

  /// An iterator over the elements.
  ///
  /// - Complexity: O(1).
  @inlinable
  public func makeIterator() -> Iterator { Iterator(root) }
}

extension ListArray.Iterator: Sendable where Element: Sendable {}
