/// Compares elements by their bytes. Equal bytes are equal values, as long as both elements keep alive what they point to.
///
/// A copy need not carry over the padding between an element's properties. So elements whose bytes differ are copied once
/// more, into memory that has been zeroed, and compared there.
final class ElementBytes<Element> {
  private let scratch: UnsafeMutablePointer<Element> = .allocate(capacity: 2)
  private let size: Int = MemoryLayout<Element>.size

  deinit { scratch.deallocate() }

  /// How many of the first `count` elements of both slices are copies.
  func commonLength(of first: ArraySlice<Element>, and second: ArraySlice<Element>, upTo count: Int) -> Int {
    first.withUnsafeBufferPointer { first in
      second.withUnsafeBufferPointer { second in
        guard let first = first.baseAddress, let second = second.baseAddress, first != second else {
          return count
        }
        for index in 0..<count where !areCopies(first + index, second + index) { return index }
        return count
      }
    }
  }

  /// A hash that the first element of a slice shares with its copies.
  func hash(ofFirst elements: ArraySlice<Element>) -> Int {
    var hasher = Hasher()
    elements.withUnsafeBufferPointer { elements in
      guard let element = elements.baseAddress else { return }
      copy(element, to: scratch)
      hasher.combine(bytes: UnsafeRawBufferPointer(start: scratch, count: size))
      scratch.deinitialize(count: 1)
    }
    return hasher.finalize()
  }

  private func areCopies(_ first: UnsafePointer<Element>, _ second: UnsafePointer<Element>) -> Bool {
    if haveSameBytes(first, second, count: size) { return true }
    copy(first, to: scratch)
    copy(second, to: scratch + 1)
    defer { scratch.deinitialize(count: 2) }
    return haveSameBytes(scratch, scratch + 1, count: size)
  }

  /// This is how an array copies its elements, so it leaves out the same padding.
  private func copy(_ element: UnsafePointer<Element>, to place: UnsafeMutablePointer<Element>) {
    UnsafeMutableRawBufferPointer(start: place, count: size).initializeMemory(as: UInt8.self, repeating: 0)
    place.initialize(from: element, count: 1)
  }
}

private func haveSameBytes(_ first: UnsafeRawPointer, _ second: UnsafeRawPointer, count: Int) -> Bool {
  func agree<Unit: FixedWidthInteger & BitwiseCopyable>(at offset: Int, as type: Unit.Type) -> Bool {
    first.loadUnaligned(fromByteOffset: offset, as: type)
      == second.loadUnaligned(fromByteOffset: offset, as: type)
  }
  return (0..<count / 8).allSatisfy { agree(at: $0 * 8, as: UInt64.self) }
    && (count / 8 * 8..<count).allSatisfy { agree(at: $0, as: UInt8.self) }
}
