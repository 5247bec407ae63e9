/// The cells that are still to be made around the viewport, with the nearest first.
@MainActor
struct CellQueue {
  struct Entry {
    let placed: PlacedElement
    /// Its index among the filler's candidates.
    let candidateIndex: Int
    /// How far from the viewport the layout has it, and how far from that a cell is wanted.
    let distance: Double
    let reach: Double
    /// The length that its cell takes. It is nil until the cell is ready.
    var length: Double?
  }

  /// The elements on one side of the viewport. A row that outgrows its estimate pushes the later ones out of reach.
  private struct Lane {
    var entries: [Entry] = []
    var position: Int = 0
    var growth: LineGrowth = LineGrowth(listBreadth: 0)
    let grows: Bool

    /// Goes on to the next entry that needs a cell, and returns its true distance.
    mutating func advance() -> Double? {
      while position < entries.count {
        let (entry, frame) = (entries[position], entries[position].placed.frame)
        let isInFlow = grows && entry.placed.layout.layer.takesRoom
        if isInFlow { growth.move(to: frame) }
        if let length = entry.length {
          if isInFlow { growth.add(length, for: frame) }
        } else if entry.distance + growth.distance <= entry.reach {
          return entry.distance + growth.distance
        }
        position += 1
      }
      return nil
    }
  }

  private var before: Lane = Lane(grows: true)
  private var after: Lane = Lane(grows: true)
  private var beside: Lane = Lane(grows: false)

  /// How much shorter than their estimates the ready rows on one side are, once the queue has been gone through.
  func shrinkage(towards edge: ListEdge) -> Double {
    max(0, -(edge == .start ? before : after).growth.distance)
  }

  mutating func removeAll(listBreadth: Double) {
    func empty(_ lane: inout Lane) {
      lane.entries.removeAll(keepingCapacity: true)
      (lane.position, lane.growth) = (0, LineGrowth(listBreadth: listBreadth))
    }
    empty(&before)
    empty(&after)
    empty(&beside)
  }

  /// Entries must be added in reading order, and then put in order with `finishAdding`.
  mutating func add(_ entry: Entry, on side: ViewportSide) {
    switch side {
    case .before: before.entries.append(entry)
    case .after: after.entries.append(entry)
    case .near, .far: if entry.length == nil { beside.entries.append(entry) }
    }
  }

  mutating func finishAdding() {
    before.entries.reverse()
    beside.entries.sort { $0.distance < $1.distance }
  }

  /// The nearest entry that needs a cell. It stays the nearest until `didPrepare` is called.
  mutating func next() -> (entry: Entry, side: ViewportSide)? {
    let (start, end, across) = (
      before.advance() ?? .infinity, after.advance() ?? .infinity, beside.advance() ?? .infinity
    )
    let least = min(start, end, across)
    guard least.isFinite else { return nil }
    if end == least { return (after.entries[after.position], .after) }
    return start == least
      ? (before.entries[before.position], .before) : (beside.entries[beside.position], .far)
  }

  /// Takes the length of the entry that `next` gave for a side.
  mutating func didPrepare(on side: ViewportSide, length: Double) {
    switch side {
    case .before: before.entries[before.position].length = length
    case .after: after.entries[after.position].length = length
    case .near, .far: beside.entries[beside.position].length = length
    }
  }
}
