/// How moves between sections constrain the order of the batches. Sections are named by their new index.
struct SectionDependencies {
  /// Whether two batches can hold the edits, for one choice of the sections to move.
  enum Split {
    case possible(editedFirst: Set<Int>)
    /// A chain of moved sections whose edits would have to be in both the first batch and the last. One of
    /// them must stay unmoved for two batches to be enough.
    case conflict([Int])
  }

  /// Whether an item moves from a removed section to an inserted one.
  private(set) var needsThreeBatches: Bool = false
  /// The surviving sections whose items are removed, inserted or moved.
  let edited: Set<Int>
  /// The surviving sections that take an item from a removed one.
  private var receivingFromRemoved: Set<Int> = []
  /// The surviving sections that give an item to an inserted one.
  private var givingToInserted: Set<Int> = []
  /// For each surviving section, the others that it exchanges items with. They are sorted, so that the same
  /// input always gives the same plan.
  private let neighbours: [Int: [Int]]

  /// Whether an item enters an inserted section or leaves a removed one.
  var needsSeveralBatches: Bool {
    needsThreeBatches || !receivingFromRemoved.isEmpty || !givingToInserted.isEmpty
  }

  init(_ match: SectionMatch) {
    edited = Set(match.sections.runs.flatMap(\.newRange).filter { !match.items[$0].isIdentity })
    var neighbours: [Int: Set<Int>] = [:]
    for transfer in match.transfers {
      let target: Int = transfer.to.section
      let isInserted: Bool = match.sections.oldIndex(ofNew: target) == nil
      switch (match.sections.newIndex(ofOld: transfer.from.section), isInserted) {
      case (nil, true): needsThreeBatches = true
      case (nil, false): receivingFromRemoved.insert(target)
      case (let source?, true): givingToInserted.insert(source)
      case (let source?, false):
        neighbours[source, default: []].insert(target)
        neighbours[target, default: []].insert(source)
      }
    }
    self.neighbours = neighbours.mapValues { $0.sorted() }
  }

  /// Which moved sections must have their items edited in the first of two batches.
  ///
  /// A moved section has one batch for its move and the other for all its item edits. So if one of its edits
  /// must be in the first batch, all of them must, and so must those of every moved section that it exchanges
  /// items with.
  func split(isMoved: (Int) -> Bool) -> Split {
    var queue: [Int] = receivingFromRemoved.filter(isMoved).sorted()
    var reachedFrom: [Int: Int] = Dictionary(uniqueKeysWithValues: queue.map { ($0, $0) })
    var next: Int = 0
    while next < queue.count {
      let section: Int = queue[next]
      next += 1
      if givingToInserted.contains(section) {
        return .conflict(Array(sequence(first: section) { reachedFrom[$0] == $0 ? nil : reachedFrom[$0] }))
      }
      for other in neighbours[section] ?? [] where isMoved(other) && reachedFrom[other] == nil {
        reachedFrom[other] = section
        queue.append(other)
      }
    }
    return .possible(editedFirst: Set(queue))
  }
}
