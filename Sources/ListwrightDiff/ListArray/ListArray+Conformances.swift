extension ListArray: ExpressibleByArrayLiteral {
  /// Creates an array from a literal.
  @inlinable
  public init(arrayLiteral elements: Element...) {
    self.init(elements)
  }
}

extension ListArray: Equatable where Element: Equatable {
  /// Whether both have equal elements in the same order.
  ///
  /// - Complexity: O(*n*). Pieces that both have at the same place are not read, so it is O(log *n*) for a
  ///   copy in which one element has been changed.
  @inlinable
  public static func == (left: ListArray, right: ListArray) -> Bool {
    guard left.count == right.count else { return false }
    let shared = IndexMatch(sharedBy: left.root, and: right.root).withoutShiftedRuns
    var (lefts, rights) = (PieceReader(left.root), PieceReader(right.root))
    return shared.inserted.joined().allSatisfy { lefts.element(at: $0) == rights.element(at: $0) }
  }
}

extension ListArray: Hashable where Element: Hashable {
  /// Hashes the count and every element.
  @inlinable
  public func hash(into hasher: inout Hasher) {
    hasher.combine(count)
    for element in self { hasher.combine(element) }
  }
}

extension ListArray: Encodable where Element: Encodable {
  /// Encodes the elements as an `Array` does.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.unkeyedContainer()
    for element in self { try container.encode(element) }
  }
}

extension ListArray: Decodable where Element: Decodable {
  /// Decodes the elements as an `Array` does.
  public init(from decoder: any Decoder) throws {
    self.init(try [Element](from: decoder))
  }
}

extension ListArray: CustomStringConvertible {
  /// The elements, written as an `Array` writes them.
  public var description: String { Array(self).description }
}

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
