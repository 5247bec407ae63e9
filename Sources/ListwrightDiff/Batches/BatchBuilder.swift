/// Works out from a schedule the edits of each batch, and the data that the view shows between batches.
struct BatchBuilder {
  /// One section, whether it is removed, inserted or survives.
  struct SectionRecord {
    let old: Int?
    let new: Int?
    /// When its items are edited, or nil if they are only ever inserted or removed with the section.
    var items: Timeline?
  }

  let match: SectionMatch
  private(set) var sections: Timeline
  /// The new position of each item that changes section, by its old one.
  private(set) var destinations: [ItemPosition: ItemPosition] = [:]
  /// The new sections in order, and then the removed ones.
  private var records: [SectionRecord] = []
  private var recordIndexOfOld: [Int]

  init(_ match: SectionMatch, schedule: BatchSchedule) {
    self.match = match
    sections = Timeline(
      oldCount: match.sections.oldCount, newCount: match.sections.newCount, unmoved: schedule.unmovedSections,
      batch: 0)
    recordIndexOfOld = Array(repeating: 0, count: match.sections.oldCount)
    for (new, items) in match.items.enumerated() {
      records.append(SectionRecord(old: match.sections.oldIndex(ofNew: new), new: new))
      guard let old = records[new].old else { continue }
      recordIndexOfOld[old] = new
      // A surviving section has an arrival only if it moves.
      if sections.arrivals[new] == 0 {
        sections.departures[old] = schedule.batch(moving: new)
        sections.arrivals[new] = schedule.batch(moving: new)
      }
      if !items.isIdentity {
        records[new].items = Timeline(
          oldCount: items.oldCount, newCount: items.newCount, unmoved: items.unmovedRuns,
          batch: schedule.batch(editing: new))
      }
    }
    for old in match.sections.removed.joined() {
      recordIndexOfOld[old] = records.count
      records.append(SectionRecord(old: old, new: nil))
    }
    destinations.reserveCapacity(match.transfers.count)
    for transfer in match.transfers { add(transfer, schedule: schedule) }
  }

  func record(of origin: Timeline.Origin) -> SectionRecord {
    switch origin {
    case .old(let index): records[recordIndexOfOld[index]]
    case .new(let index): records[index]
    }
  }

  /// What the data source holds once `batch` is applied.
  func sections<Model, Item>(
    after batch: Int8, old: [DiffSection<Model, Item>], new: [DiffSection<Model, Item>]
  ) -> [DiffSection<Model, Item>] {
    sections.order(after: batch).map { origin in
      var section: DiffSection<Model, Item> = origin.element(old: old, new: new)
      let record: SectionRecord = record(of: origin)
      guard let order = record.items?.order(after: batch) else { return section }
      let before: [Item] = record.old.map { old[$0].items } ?? []
      let after: [Item] = record.new.map { new[$0].items } ?? []
      section.items = order.map { $0.element(old: before, new: after) }
      return section
    }
  }

  private mutating func add(_ transfer: MatchedPair<ItemPosition>, schedule: BatchSchedule) {
    let source: Int = recordIndexOfOld[transfer.from.section]
    let target: Int = transfer.to.section
    // A surviving section that an item leaves or enters is edited, so it has a timeline already. Only removed
    // and inserted sections lack one here. Their other items are removed or inserted with the section.
    if records[source].items == nil {
      sections.departures[transfer.from.section] = schedule.lastBatch
      records[source].items = Timeline(
        oldCount: match.oldItemCounts[transfer.from.section], newCount: 0, unmoved: [],
        batch: schedule.lastBatch)
    }
    if records[target].items == nil {
      records[target].items = Timeline(
        oldCount: 0, newCount: match.items[target].newCount, unmoved: [], batch: 0)
    }
    let batch: Int8 = schedule.batch(transferringFrom: records[source].new, to: target)
    records[source].items?.departures[transfer.from.item] = batch
    records[target].items?.arrivals[transfer.to.item] = batch
    destinations[transfer.from] = transfer.to
  }
}
