/// Records in which batch each element of one sequence is removed, inserted or moved. The elements are either
/// the sections, or the items of one section.
///
/// Unmoved runs keep their order throughout. Every other old element departs in some batch, and every other
/// new one arrives in some batch. A move is a departure and an arrival in the same batch.
struct Timeline {
  /// Where an element of the sequence comes from. An unmoved element counts as new.
  enum Origin {
    case old(Int)
    case new(Int)

    func element<Element>(old: [Element], new: [Element]) -> Element {
      switch self {
      case .old(let index): old[index]
      case .new(let index): new[index]
      }
    }
  }

  /// The departure and the arrival of an unmoved element. It compares as earlier than every batch, so the
  /// old element counts as gone and the new one as present from the start.
  private static var beforeFirstBatch: Int8 { -1 }

  /// The unmoved runs, followed by an empty run that marks the end of both sequences.
  private let unmoved: [IndexMatch.Run]
  /// The batch in which each old element departs.
  var departures: [Int8]
  /// The batch in which each new element arrives.
  var arrivals: [Int8]

  /// Creates a timeline in which every element outside the `unmoved` runs departs or arrives in `batch`.
  init(oldCount: Int, newCount: Int, unmoved: [IndexMatch.Run], batch: Int8) {
    self.unmoved = unmoved + [IndexMatch.Run(old: oldCount, new: newCount, count: 0)]
    departures = Array(repeating: batch, count: oldCount)
    arrivals = Array(repeating: batch, count: newCount)
    for run in unmoved {
      for index in run.oldRange { departures[index] = Self.beforeFirstBatch }
      for index in run.newRange { arrivals[index] = Self.beforeFirstBatch }
    }
  }

  /// The sequence just before `batch` is applied.
  ///
  /// - Complexity: O(*n*).
  func order(before batch: Int8) -> [Origin] { order(after: batch - 1) }

  /// The sequence once `batch` is applied.
  ///
  /// - Complexity: O(*n*).
  func order(after batch: Int8) -> [Origin] {
    var order: [Origin] = []
    order.reserveCapacity(max(departures.count, arrivals.count))
    var old: Int = 0
    var new: Int = 0
    for run in unmoved {
      for index in old..<run.old where departures[index] > batch { order.append(.old(index)) }
      old = run.oldRange.upperBound
      for index in new..<run.newRange.upperBound where arrivals[index] <= batch { order.append(.new(index)) }
      new = run.newRange.upperBound
    }
    return order
  }

  /// The old index of an element if it departs in `batch`.
  func departure(of origin: Origin, in batch: Int8) -> Int? {
    guard case .old(let index) = origin, departures[index] == batch else { return nil }
    return index
  }

  /// The new index of an element if it arrives in `batch`.
  func arrival(of origin: Origin, in batch: Int8) -> Int? {
    guard case .new(let index) = origin, arrivals[index] == batch else { return nil }
    return index
  }
}
