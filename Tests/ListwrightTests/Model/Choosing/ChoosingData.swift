import SeededRandom

struct ChoosingRow: Identifiable, Equatable {
  let id: Int
  var revision = 0
  /// The title of the row's swipe action.
  var verb = "Pause"

  var line: String { "\(id) \(revision) \(verb)" }
}

/// An app's rows, and the ways in which they change while the user makes up their mind.
struct ChoosingData {
  /// How far a run of changes may take a row from its index.
  enum Reach: CaseIterable {
    /// Less than a page in all.
    case near
    /// Any distance, by removals alone, or by insertions and moves alone.
    case removals, additions
    /// Any distance, by both. A paged source cannot then tell a row that has gone from one that has moved.
    case mixed
  }

  private(set) var rows = (0..<240).map { ChoosingRow(id: $0) }
  private var nextID = 240

  /// Makes one change, more often than not to one of the rows in `favored`.
  mutating func change(_ reach: Reach, favoring favored: Set<Int>, _ random: inout SeededRandom) {
    let candidates = rows.indices.filter { favored.contains(rows[$0].id) }
    guard
      let index = (Int.random(in: 0..<3, using: &random) > 0 ? candidates.randomElement(using: &random) : nil)
        ?? rows.indices.randomElement(using: &random)
    else { return }
    let size = Int.random(in: 1...(reach == .near ? 2 : 45), using: &random)
    switch Int.random(in: 0..<6, using: &random) {
    case 0: rows[index].revision += 1
    case 1: rows[index].verb = rows[index].verb == "Pause" ? "Erase" : "Pause"
    case 2 where reach != .removals: insert(size, at: index)
    case 3 where reach == .near: rows.swapAt(index, max(0, index - size))
    case 3 where reach != .removals:
      size < 10 ? rows.reverse() : rows.swapAt(index, (index + size * 3) % rows.count)
    default:
      reach == .additions ? insert(size, at: 0) : rows.removeSubrange(index..<min(rows.count, index + size))
    }
  }

  /// Whether more chosen rows have gone than the count has fallen by. They might then be on a page that is not loaded.
  func hidesRemoval(of chosen: Set<Int>, since old: [ChoosingRow]) -> Bool {
    let gone = chosen.intersection(old.map(\.id)).subtracting(rows.map(\.id))
    return gone.count > max(0, old.count - rows.count)
  }

  mutating func remove(_ gone: [ChoosingRow]) {
    let ids = Set(gone.map(\.id))
    rows.removeAll { ids.contains($0.id) }
  }

  mutating func refill() { insert(max(0, 200 - rows.count), at: rows.count) }

  private mutating func insert(_ count: Int, at index: Int) {
    rows.insert(contentsOf: (nextID..<nextID + count).map { ChoosingRow(id: $0) }, at: index)
    nextID += count
  }
}
