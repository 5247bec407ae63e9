/// A sequence of slots, some of them marked, that can say where a slot is. A slot is a small number that stands for a row.
///
/// The slots lie in chunks of a few hundred, and each knows its chunk. That takes about 8 bytes a slot, and a step is
/// O(log *n*). Splitting or dropping a chunk, which few steps do, also renumbers the chunks.
struct SlotSequence {
  typealias Slot = Int32

  private struct Chunk {
    /// Each is twice a slot, plus one if that is marked.
    var entries: [UInt32] = []
    var markedCount: Int = 0
    /// Its index in `order`.
    var place: Int = 0
  }

  private static let chunkLength: Int = 256

  private var chunks: [Chunk] = []
  /// The indices of the chunks that are in use, in the order of the sequence. None is empty.
  private var order: [Int] = []
  private var unusedChunks: [Int] = []
  private var chunkOfSlot: [Int32]
  private var counts: CountTree = CountTree()
  private var markedCounts: CountTree = CountTree()

  /// Creates a sequence of the slots below `slots.count`, each once, with none marked.
  init(_ slots: [Slot] = []) {
    chunkOfSlot = Array(repeating: 0, count: slots.count)
    for start in stride(from: 0, to: slots.count, by: Self.chunkLength) {
      addChunk(
        slots[start..<min(start + Self.chunkLength, slots.count)].map { UInt32($0) * 2 }, at: order.count)
    }
    renumber()
  }

  var count: Int { counts.total }
  /// A number above every slot.
  var slotLimit: Int { chunkOfSlot.count }

  subscript(position: Int) -> Slot {
    let (place, offset) = counts.locate(position)
    return Slot(chunks[order[place]].entries[offset] / 2)
  }

  func position(of slot: Slot) -> Int {
    let (chunk, offset) = find(slot)
    return counts.total(before: chunks[chunk].place) + offset
  }

  /// Whether a slot is marked, and how many marked slots come before it.
  func mark(of slot: Slot) -> (isSet: Bool, rank: Int) {
    let (chunk, offset) = find(slot)
    let entries = chunks[chunk].entries
    let before = markedCounts.total(before: chunks[chunk].place) + Self.markedCount(of: entries[..<offset])
    return (entries[offset] & 1 == 1, before)
  }

  @inline(__always)
  func visitAll(_ body: (_ slot: Int, _ isMarked: Bool) -> Void) {
    for chunk in order { for entry in chunks[chunk].entries { body(Int(entry / 2), entry & 1 == 1) } }
  }

  mutating func setMark(of slot: Slot, to isSet: Bool) {
    let (chunk, offset) = find(slot)
    let change = (isSet ? 1 : 0) - Int(chunks[chunk].entries[offset] & 1)
    chunks[chunk].entries[offset] = UInt32(slot) * 2 + (isSet ? 1 : 0)
    chunks[chunk].markedCount += change
    markedCounts.add(change, at: chunks[chunk].place)
  }

  /// Sets every mark anew, in the order of the sequence.
  @inline(__always)
  mutating func setMarks(where isSet: (_ slot: Int) -> Bool) {
    for chunk in order {
      let entries = chunks[chunk].entries.map { $0 & ~1 | (isSet(Int($0 / 2)) ? 1 : 0) }
      (chunks[chunk].entries, chunks[chunk].markedCount) = (entries, Self.markedCount(of: entries[...]))
    }
    renumber()
  }

  /// Inserts a slot that is not in the sequence, unmarked.
  mutating func insert(_ slot: Slot, at position: Int) {
    while slot >= chunkOfSlot.count { chunkOfSlot.append(0) }
    guard count > 0 else {
      addChunk([UInt32(slot) * 2], at: 0)
      return renumber()
    }
    let (place, offset) = counts.locate(max(position - 1, 0))
    let chunk = order[place]
    chunks[chunk].entries.insert(UInt32(slot) * 2, at: position == 0 ? 0 : offset + 1)
    chunkOfSlot[Int(slot)] = Int32(chunk)
    counts.add(1, at: place)
    guard chunks[chunk].entries.count == 2 * Self.chunkLength else { return }
    let (head, tail) = (
      chunks[chunk].entries[..<Self.chunkLength], chunks[chunk].entries[Self.chunkLength...]
    )
    chunks[chunk] = Chunk(entries: Array(head), markedCount: Self.markedCount(of: head))
    addChunk(Array(tail), at: place + 1)
    renumber()
  }

  /// Removes a slot that is not marked.
  mutating func remove(_ slot: Slot) {
    let (chunk, offset) = find(slot)
    chunks[chunk].entries.remove(at: offset)
    counts.add(-1, at: chunks[chunk].place)
    guard chunks[chunk].entries.isEmpty else { return }
    unusedChunks.append(order.remove(at: chunks[chunk].place))
    chunks[chunk] = Chunk()
    renumber()
  }

  private func find(_ slot: Slot) -> (chunk: Int, offset: Int) {
    let chunk = Int(chunkOfSlot[Int(slot)])
    return (chunk, chunks[chunk].entries.firstIndex { $0 / 2 == slot } ?? 0)
  }

  private static func markedCount(of entries: ArraySlice<UInt32>) -> Int {
    entries.reduce(0) { $0 &+ Int($1 & 1) }
  }

  private mutating func addChunk(_ entries: [UInt32], at place: Int) {
    let index = unusedChunks.popLast() ?? chunks.count
    if index == chunks.count { chunks.append(Chunk()) }
    chunks[index] = Chunk(entries: entries, markedCount: Self.markedCount(of: entries[...]))
    for entry in entries { chunkOfSlot[Int(entry / 2)] = Int32(index) }
    order.insert(index, at: place)
  }

  private mutating func renumber() {
    for (place, chunk) in order.enumerated() { chunks[chunk].place = place }
    counts = CountTree(order.map { chunks[$0].entries.count })
    markedCounts = CountTree(order.map { chunks[$0].markedCount })
  }
}
