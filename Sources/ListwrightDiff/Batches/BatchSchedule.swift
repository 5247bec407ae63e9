/// Which sections move, and the batch in which each edit happens. Sections are named by their new index.
///
/// Sections are inserted in the first batch, and one that items leave is removed in the last. With three
/// batches, sections move in the first and items are edited in the second. With two it is the same, except
/// that some moved sections are edited first and moved second.
struct BatchSchedule {
  /// The most choices of unmoved sections that the search for two batches tries. The full search can take
  /// exponential time.
  static let searchLimit: Int = 64

  let unmovedSections: [IndexMatch.Run]
  /// The number of the last batch, counting from zero.
  private(set) var lastBatch: Int8 = 0
  private var isMoved: [Bool]
  /// The moved sections whose items are edited in the first of two batches, and which move in the second.
  private var editedFirst: Set<Int> = []

  /// Puts every edit in one batch.
  init(_ match: SectionMatch, unmovedSections: [IndexMatch.Run]) {
    self.unmovedSections = unmovedSections
    isMoved = Array(repeating: true, count: match.sections.newCount)
    for section in unmovedSections.lazy.flatMap(\.newRange) { isMoved[section] = false }
  }

  /// The schedule with the fewest batches, among those with the fewest moves.
  static func shortest(for match: SectionMatch) -> BatchSchedule {
    let dependencies = SectionDependencies(match)
    var schedule = BatchSchedule(match, unmovedSections: match.sections.unmovedRuns)
    if !dependencies.needsSeveralBatches,
      let oneBatch = schedule.keepingUnmoved(dependencies.edited, in: match)
    {
      return oneBatch
    }
    var triesLeft: Int = searchLimit
    if !dependencies.needsThreeBatches,
      let twoBatches = schedule.searchForTwoBatches(
        dependencies, keeping: [], in: match, triesLeft: &triesLeft)
    {
      return twoBatches
    }
    schedule.lastBatch = 2
    return schedule
  }

  func batch(moving section: Int) -> Int8 {
    editedFirst.contains(section) ? 1 : 0
  }

  func batch(editing section: Int) -> Int8 {
    editedFirst.contains(section) ? 0 : min(lastBatch, 1)
  }

  /// The batch for an item that changes section. `source` is nil for a removed section.
  func batch(transferringFrom source: Int?, to target: Int) -> Int8 {
    guard let source else { return max(lastBatch - 1, 0) }
    return min(batch(editing: source), batch(editing: target))
  }

  /// A one-batch schedule that moves none of `sections` and no more sections than this one, if there is one.
  private func keepingUnmoved(_ sections: Set<Int>, in match: SectionMatch) -> BatchSchedule? {
    guard sections.contains(where: { isMoved[$0] }) else { return self }
    let other = BatchSchedule(match, unmovedSections: match.sections.unmovedRuns(favouring: sections))
    return sections.contains { other.isMoved[$0] } ? nil : other
  }

  /// Looks for a schedule of two batches in which the `kept` sections do not move. After a conflict it tries
  /// again with each section of the conflict kept as well, until `triesLeft` runs out.
  private func searchForTwoBatches(
    _ dependencies: SectionDependencies, keeping kept: Set<Int>, in match: SectionMatch, triesLeft: inout Int
  ) -> BatchSchedule? {
    triesLeft -= 1
    guard var schedule = keepingUnmoved(kept, in: match) else { return nil }
    switch dependencies.split(isMoved: { schedule.isMoved[$0] }) {
    case .possible(let editedFirst):
      schedule.lastBatch = 1
      schedule.editedFirst = editedFirst
      return schedule
    case .conflict(let sections):
      for section in sections where triesLeft > 0 {
        if let found = searchForTwoBatches(
          dependencies, keeping: kept.union([section]), in: match, triesLeft: &triesLeft)
        {
          return found
        }
      }
      return nil
    }
  }
}
