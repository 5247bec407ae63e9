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
