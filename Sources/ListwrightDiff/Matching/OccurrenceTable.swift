/// Hands out the positions at which each id occurs, first to last.
///
/// It is an open-addressing hash table of positions in an array of ids. Its speed depends on how much memory
/// it touches, so a slot has only 32 bits.
@usableFromInline
struct OccurrenceTable<ID: Hashable> {
  @frozen @usableFromInline
  enum Availability: UInt8 {
    /// The first occurrence of its id that has not been taken.
    case firstFree
    /// An occurrence that comes after the first free one of its id.
    case laterFree
    case taken
  }

  /// The most ids that a table takes.
  @inlinable static var limit: Int { 100_000_000 }

  @usableFromInline let ids: [ID]
  /// A slot is zero when it is empty. Otherwise the bits under `positionMask` hold a position plus one, and
  /// the rest are from the id's hash, which rules out nearly every other id without reading it.
  @usableFromInline var slots: [UInt32]
  @usableFromInline let positionMask: UInt32
  @usableFromInline let hasher: IDHasher = IDHasher(for: ID.self)
  /// The state of each position. An extra entry at the end is always `taken`, so that the position after the
  /// last can be tested without a special case.
  @usableFromInline var availability: [Availability]
  /// For each position, the following one with the same id, or zero. Empty while no id repeats.
  @usableFromInline var nextOccurrences: [UInt32] = []

  @inlinable
  init(_ ids: [ID]) {
    self.ids = ids
    let count: Int = ids.count
    positionMask = UInt32.max >> UInt32(count).leadingZeroBitCount
    slots = Array(repeating: 0, count: 1 << (Int.bitWidth - (2 * count).leadingZeroBitCount))
    availability = Array(repeating: .firstFree, count: count + 1)
    availability[count] = .taken
    for position in (0..<count).reversed() {
      let id: ID = ids[position]
      // An id that is unequal to itself, such as NaN, matches nothing, and many would fill one long chain.
      guard id == id else { continue }
      let hash: Int = hasher.hash(id)
      let slot: Int = slot(hash: hash) { $0 == id }
      if slots[slot] != 0 {
        if nextOccurrences.isEmpty { nextOccurrences = Array(repeating: 0, count: count) }
        let later: Int = self.position(in: slot)
        nextOccurrences[position] = UInt32(later)
        availability[later] = .laterFree
      }
      slots[slot] = tag(of: hash) | UInt32(truncatingIfNeeded: position + 1)
    }
  }

  /// Whether `position`, which may be one past the last, is the first free occurrence of `id`.
  @inlinable @inline(__always)
  func isFirstFree(_ position: Int, of id: ID) -> Bool {
    availability[position] == .firstFree && ids[position] == id
  }

  /// The first free occurrence of `id`.
  @inlinable @inline(__always)
  mutating func firstFree(of id: ID) -> Int? {
    let slot: Int = slot(hash: hasher.hash(id)) { $0 == id }
    guard slots[slot] != 0 else { return nil }
    var position: Int = position(in: slot)
    while availability[position] == .taken {
      guard let later = occurrence(after: position) else { return nil }
      // The slot is updated to point at the later occurrence, so that no taken one is passed twice.
      slots[slot] += UInt32(later - position)
      position = later
    }
    return position
  }

  /// For each id, the position that its hash suggests, or one past the last. No stored id is read to confirm it.
  @inlinable
  func guessPositions(of wanted: ArraySlice<ID>) -> [Int] {
    wanted.map(hasher.hash).map { hash in
      let slot: Int = slot(hash: hash) { _ in true }
      return slots[slot] == 0 ? ids.count : position(in: slot)
    }
  }

  /// Marks as taken a position that is the first free occurrence of its id.
  @inlinable @inline(__always)
  mutating func take(_ position: Int) {
    availability[position] = .taken
    if let later = occurrence(after: position) { availability[later] = .firstFree }
  }

  @inlinable @inline(__always)
  func occurrence(after position: Int) -> Int? {
    nextOccurrences.isEmpty || nextOccurrences[position] == 0 ? nil : Int(nextOccurrences[position])
  }

  @inlinable @inline(__always)
  func position(in slot: Int) -> Int {
    Int(slots[slot] & positionMask) - 1
  }

  /// Bits from the top of a hash, since those at the bottom choose the slot.
  @inlinable @inline(__always)
  func tag(of hash: Int) -> UInt32 {
    UInt32(truncatingIfNeeded: hash >> (Int.bitWidth - 32)) & ~positionMask
  }

  /// The slot that holds a wanted id with this hash, or the empty one where it belongs.
  @inlinable @inline(__always)
  func slot(hash: Int, isWanted: (ID) -> Bool) -> Int {
    let mask: Int = slots.count - 1
    var slot: Int = hash & mask
    while slots[slot] != 0 {
      if slots[slot] & ~positionMask == tag(of: hash), isWanted(ids[position(in: slot)]) { break }
      slot = (slot + 1) & mask
    }
    return slot
  }
}
