/// A node of the B-tree that holds a ``ListArray``: either a leaf of elements, or a branch of other pieces.
///
/// A piece is a value, so its arrays' own copy-on-write is what shares it between copies. Every leaf is at the
/// same depth, and every piece but the root is at least half full.
@frozen @usableFromInline
struct Piece<Element> {
  @inlinable static var leafCapacity: Int { 64 }
  @inlinable static var branchCapacity: Int { 16 }

  /// Empty in a branch.
  @usableFromInline var elements: ContiguousArray<Element> = []
  /// Empty in a leaf.
  @usableFromInline var children: ContiguousArray<Piece> = []
  /// How many elements are in or under this piece.
  @usableFromInline var count: Int = 0
  /// Zero for a leaf, and one more than its children's for a branch.
  @usableFromInline var height: Int = 0

  @inlinable
  init(elements: ContiguousArray<Element> = []) {
    self.elements = elements
    count = elements.count
  }

  /// Creates a branch from at least one piece, all of one height.
  @inlinable
  init(children: ContiguousArray<Piece>) {
    self.children = children
    for index in children.indices { count += children[index].count }
    height = children[0].height + 1
  }

  /// Where the piece's storage is. Two living pieces with the same address have the same elements.
  @inlinable
  var address: Int {
    height == 0
      ? elements.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
      : children.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
  }

  @inlinable
  var isHalfFull: Bool {
    height == 0 ? count >= Self.leafCapacity / 2 : children.count >= Self.branchCapacity / 2
  }

  /// The child that holds a position, and the position within it. The end belongs to the last child.
  @inlinable @inline(__always)
  func locate(_ position: Int) -> (child: Int, position: Int) {
    var (child, rest) = (0, position)
    while child < children.count - 1, rest >= children[child].count {
      rest -= children[child].count
      child += 1
    }
    return (child, rest)
  }

  @inlinable
  subscript(position: Int) -> Element {
    get {
      guard height > 0 else { return elements[position] }
      let place = locate(position)
      return children[place.child][place.position]
    }
    _modify {
      if height == 0 {
        yield &elements[position]
      } else {
        let place = locate(position)
        yield &children[place.child][place.position]
      }
    }
  }

  /// The elements of the leaf that holds a position, and the position of the first of them.
  @inlinable
  func leaf(at position: Int) -> (elements: ContiguousArray<Element>, start: Int) {
    guard height > 0 else { return (elements, 0) }
    let place = locate(position)
    let leaf = children[place.child].leaf(at: place.position)
    return (leaf.elements, leaf.start + position - place.position)
  }
}

extension Piece: Sendable where Element: Sendable {}
