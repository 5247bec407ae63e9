/// A set of a few ids that is asked about very many others. One byte of a table rules out nearly all of them.
@usableFromInline
struct IDFilter<ID: Hashable> {
  @usableFromInline let ids: Set<ID>
  @usableFromInline let hasher: IDHasher
  /// Whether any of the ids has a hash that ends in the bits of each index.
  @usableFromInline var isUsed: [Bool]
  /// The least and the greatest of the ids, if they are `Int`s. Ids that count upwards then need no hashing.
  @usableFromInline let bounds: (low: Int, high: Int)

  @inlinable @inline(never)
  init(_ first: [ID], _ second: [ID]) {
    let ids = first + second
    let integers = ID.self == Int.self ? ids.map { unsafeBitCast($0, to: Int.self) } : []
    bounds = (integers.min() ?? .max, integers.max() ?? .min)
    // An id that is unequal to itself matches nothing, and many would pile up in one bucket.
    self.ids = Set(ids.lazy.filter { $0 == $0 })
    hasher = IDHasher(for: ID.self)
    let bits = min(Int.bitWidth - ids.count.leadingZeroBitCount + 8, 21)
    isUsed = Array(repeating: false, count: 1 << bits)
    for id in ids { isUsed[hasher.hash(id) & (isUsed.count - 1)] = true }
  }

  @inlinable @inline(__always)
  func contains(_ id: ID) -> Bool {
    if ID.self == Int.self {
      let value = unsafeBitCast(id, to: Int.self)
      guard value <= bounds.high, value >= bounds.low else { return false }
    }
    return isInTable(id)
  }

  @inlinable @inline(never)
  func isInTable(_ id: ID) -> Bool {
    isUsed[hasher.hash(id) & (isUsed.count &- 1)] && ids.contains(id)
  }
}
