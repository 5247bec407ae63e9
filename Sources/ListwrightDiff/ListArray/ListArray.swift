/// An array whose copies share their storage piece by piece, so that an update costs only what has changed.
///
/// Changing an `Array` that a list still shows copies all of it, and the list then reads every id. Changing a
/// `ListArray` copies a few small pieces, and the list skips all the others.
///
/// ```swift
/// var lines = ListArray(history)
/// lines.removeFirst(16)
/// lines.append(contentsOf: fresh)
/// lines[lines.count - 1].text += token
/// list.show { ListSection("log", items: lines) }
/// ```
///
/// It is a value, and its indices count from zero. Reading or changing an element is O(log *n*). Inserting or
/// removing *k* elements anywhere is O(log *n* + *k*), and a `for` loop takes amortised O(1) for each element.
/// As with `Array`, an index that is out of range traps.
public struct ListArray<Element> {
  @usableFromInline var root: Piece<Element>

  /// Creates an empty array.
  @inlinable
  public init() {
    root = Piece()
  }

  /// Creates an array of the elements of a sequence.
  ///
  /// - Complexity: O(*n*), or O(log *n*) for a `ListArray` or a slice of one, whose pieces it shares.
  @inlinable
  public init(_ elements: some Sequence<Element>) {
    root = Piece(contentsOf: elements)
  }

  @inlinable
  func check(_ range: Range<Int>) {
    precondition(range.lowerBound >= 0 && range.upperBound <= root.count, "Range out of bounds")
  }
}

extension ListArray: RandomAccessCollection, MutableCollection {
  /// A position, counted from zero.
  public typealias Index = Int
  /// The positions of the elements.
  public typealias Indices = Range<Int>

  /// Always zero.
  @inlinable public var startIndex: Int { 0 }
  /// The number of elements.
  @inlinable public var endIndex: Int { root.count }

  /// The element at an index, which can be changed in place.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public subscript(index: Int) -> Element {
    get {
      precondition(index >= 0 && index < root.count, "Index out of range")
      return root[index]
    }
    _modify {
      precondition(index >= 0 && index < root.count, "Index out of range")
      yield &root[index]
    }
  }

  /// The elements in a range. As with `Array`, the slice that is assigned may have another length.
  ///
  /// - Complexity: O(1) to read, and that of ``replaceSubrange(_:with:)`` to assign.
  @inlinable
  public subscript(range: Range<Int>) -> Slice<ListArray> {
    get {
      check(range)
      return Slice(base: self, bounds: range)
    }
    set { replaceSubrange(range, with: newValue) }
  }
}

extension ListArray: RangeReplaceableCollection {
  /// Replaces the elements in a range. Every other way to insert or remove elements has the same cost.
  ///
  /// - Complexity: O(log *n* + *k*), for *k* elements removed and inserted. The pieces of a `ListArray` or of
  ///   a slice of one are shared and not copied.
  @inlinable
  public mutating func replaceSubrange(_ range: Range<Int>, with elements: some Collection<Element>) {
    check(range)
    root.replace(range, with: elements)
  }

  /// Adds the elements of a sequence at the end.
  ///
  /// - Complexity: O(log *n* + *k*), for *k* new elements.
  @inlinable
  public mutating func append(contentsOf elements: some Sequence<Element>) {
    replaceSubrange(endIndex..<endIndex, with: ListArray(elements))
  }

  /// Removes the elements that pass a test. If they are few, the pieces without any stay shared.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
    var removed: [Int] = []
    for (index, element) in enumerated() where try shouldBeRemoved(element) { removed.append(index) }
    if removed.count <= count / Piece<Element>.leafCapacity {
      for index in removed.reversed() { remove(at: index) }
    } else {
      var rest = removed[...]
      var kept: [Element] = []
      for (index, element) in enumerated() {
        if index == rest.first { rest.removeFirst() } else { kept.append(element) }
      }
      self = ListArray(kept)
    }
  }
}

extension ListArray: Sendable where Element: Sendable {}
