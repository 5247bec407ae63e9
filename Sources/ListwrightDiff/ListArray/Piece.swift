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
    // Where this is not specialised, the array's subscript would copy each child.
    children.withUnsafeBufferPointer { children in
      var (child, rest) = (0, position)
      while child < children.count - 1, let piece = children.baseAddress?.advanced(by: child),
        rest >= piece.pointee.count
      {
        rest -= piece.pointee.count
        child += 1
      }
      return (child, rest)
    }
  }

  @inlinable
  subscript(position: Int) -> Element {
    get {
      guard height > 0 else { return elements[position] }
      let place = locate(position)
      return children[place.child][place.position]
    }
    // Swift 6.3 miscompiles a `_modify` that calls itself, where it is optimised but not specialised.
    _modify {
      var leaf = ContiguousArray<Element>()
      let offset = swapElements(ofLeafAt: position, with: &leaf)
      defer { _ = swapElements(ofLeafAt: position, with: &leaf) }
      yield &leaf[offset]
    }
  }

  /// Swaps the elements of the leaf that holds a position with others, and returns the position within that leaf.
  @inlinable
  mutating func swapElements(ofLeafAt position: Int, with others: inout ContiguousArray<Element>) -> Int {
    guard height > 0 else {
      swap(&elements, &others)
      return position
    }
    let place = locate(position)
    return children[place.child].swapElements(ofLeafAt: place.position, with: &others)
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

extension Piece {
  /// Creates a tree of any elements. It shares the pieces of a ``ListArray`` or of a slice of one.
  @inlinable
  init(contentsOf source: some Sequence<Element>) {
    if let pieces = source.pieces {
      self = pieces
      return
    }
    let all = Array(source)
    self = Self.root(
      of: Self.divide(all.count, by: Self.leafCapacity) { Piece(elements: ContiguousArray(all[$0])) })
  }

  /// Replaces a range of the tree of which this is the root.
  @inlinable
  mutating func replace(_ range: Range<Int>, with new: some Collection<Element>) {
    let newCount = new.count
    if range.isEmpty && newCount == 0 { return }
    if newCount <= Self.leafCapacity, replaceInLeaf(range, with: new, count: newCount, fewest: 0) { return }
    self = slice(0..<range.lowerBound).joined(to: Piece(contentsOf: new))
      .joined(to: slice(range.upperBound..<count))
  }

  /// Makes an edit in place if it lies within one leaf, and leaves that neither too full nor too empty.
  @inlinable
  mutating func replaceInLeaf(
    _ range: Range<Int>, with new: some Collection<Element>, count newCount: Int, fewest: Int
  ) -> Bool {
    guard range.upperBound <= count else { return false }
    let change = newCount - range.count
    if height == 0 {
      guard (fewest...Self.leafCapacity).contains(count + change) else { return false }
      elements.replaceSubrange(range, with: new)
    } else {
      let (child, start) = locate(range.lowerBound)
      guard
        children[child].replaceInLeaf(
          start..<start + range.count, with: new, count: newCount, fewest: Self.leafCapacity / 2)
      else { return false }
    }
    count += change
    return true
  }

  /// The tree of a range of the elements. It shares every piece but those near the ends of the range.
  @inlinable
  func slice(_ range: Range<Int>) -> Piece {
    if range.isEmpty { return Piece() }
    if range.count == count { return self }
    if height == 0 { return Piece(elements: ContiguousArray(elements[range])) }
    let (first, last) = (locate(range.lowerBound), locate(range.upperBound - 1))
    if first.child == last.child { return children[first.child].slice(first.position..<last.position + 1) }
    let isFirstWhole = first.position == 0
    let isLastWhole = last.position + 1 == children[last.child].count
    let whole = (isFirstWhole ? first.child : first.child + 1)..<(isLastWhole ? last.child + 1 : last.child)
    let head = isFirstWhole ? Piece() : children[first.child].suffix(from: first.position)
    let tail = isLastWhole ? Piece() : children[last.child].slice(0..<last.position + 1)
    return head.joined(to: Self.root(of: ContiguousArray(children[whole]))).joined(to: tail)
  }

  @inlinable
  func suffix(from position: Int) -> Piece { slice(position..<count) }

  /// The tree of this one's elements followed by another's.
  @inlinable
  func joined(to next: Piece) -> Piece {
    count == 0 ? next : next.count == 0 ? self : Self.root(of: Self.join(self, next))
  }

  /// One or two pieces, as high as the higher of those given, that hold the elements of both.
  @inlinable
  static func join(_ left: Piece, _ right: Piece) -> ContiguousArray<Piece> {
    if left.height > right.height {
      var children = left.children
      let last = children.removeLast()
      return branches(of: children + join(last, right))
    }
    if left.height < right.height {
      return branches(of: join(left, right.children[0]) + right.children.dropFirst())
    }
    if left.isHalfFull && right.isHalfFull { return [left, right] }
    if left.height > 0 { return branches(of: left.children + right.children) }
    let all = left.elements + right.elements
    return divide(all.count, by: leafCapacity) { Piece(elements: ContiguousArray(all[$0])) }
  }

  /// The tree over any number of pieces of one height.
  @inlinable
  static func root(of pieces: ContiguousArray<Piece>) -> Piece {
    pieces.count > 1 ? root(of: branches(of: pieces)) : pieces.first ?? Piece()
  }

  @inlinable
  static func branches(of pieces: ContiguousArray<Piece>) -> ContiguousArray<Piece> {
    guard pieces.count > branchCapacity else { return [Piece(children: pieces)] }
    return divide(pieces.count, by: branchCapacity) { Piece(children: ContiguousArray(pieces[$0])) }
  }

  /// Makes a piece for each of the fewest even parts of `0..<count` that are no longer than `capacity`.
  @inlinable
  static func divide(_ count: Int, by capacity: Int, make: (Range<Int>) -> Piece) -> ContiguousArray<Piece> {
    let parts = (count + capacity - 1) / capacity
    var pieces = ContiguousArray<Piece>()
    pieces.reserveCapacity(parts)
    var start = 0
    for part in 0..<parts {
      let end = start + (count - start) / (parts - part)
      pieces.append(make(start..<end))
      start = end
    }
    return pieces
  }
}
