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

extension BatchBuilder {
  /// Where each section and item that moves in a batch is before it, keyed by its position in the new list.
  private struct MoveSources {
    var sections: [Int: Int] = [:]
    var items: [ItemPosition: ItemPosition] = [:]
  }

  /// The edits of one batch, in the positions that the view has before and after it.
  func edits(in batch: Int8) -> SectionEdits {
    var edits = SectionEdits()
    let sources: MoveSources = addDepartures(in: batch, to: &edits)
    addArrivals(in: batch, from: sources, to: &edits)
    return edits
  }

  private func addDepartures(in batch: Int8, to edits: inout SectionEdits) -> MoveSources {
    var sources = MoveSources()
    for (section, origin) in sections.order(before: batch).enumerated() {
      let record: SectionRecord = record(of: origin)
      if sections.departure(of: origin, in: batch) != nil {
        if let new = record.new {
          sources.sections[new] = section
        } else {
          edits.sectionRemovals.append(section)
        }
      }
      guard let items = record.items, items.departures.contains(batch) else { continue }
      for (item, origin) in items.order(before: batch).enumerated() {
        guard let index = items.departure(of: origin, in: batch) else { continue }
        let position = ItemPosition(section: section, item: item)
        if let destination = destination(ofOld: index, in: record) {
          sources.items[destination] = position
        } else if record.new != nil {
          edits.itemRemovals.append(position)
        }
      }
    }
    return sources
  }

  private func addArrivals(in batch: Int8, from sources: MoveSources, to edits: inout SectionEdits) {
    for (section, origin) in sections.order(after: batch).enumerated() {
      let record: SectionRecord = record(of: origin)
      if let new = sections.arrival(of: origin, in: batch) {
        if let source = sources.sections[new] {
          edits.sectionMoves.append(MatchedPair(from: source, to: section))
        } else {
          edits.sectionInsertions.append(section)
        }
      }
      guard let new = record.new, let items = record.items, items.arrivals.contains(batch) else { continue }
      for (item, origin) in items.order(after: batch).enumerated() {
        guard let index = items.arrival(of: origin, in: batch) else { continue }
        let position = ItemPosition(section: section, item: item)
        if let source = sources.items[ItemPosition(section: new, item: index)] {
          edits.itemMoves.append(MatchedPair(from: source, to: position))
        } else if record.old != nil {
          edits.itemInsertions.append(position)
        }
      }
    }
  }

  /// The place in the new list of an old item, or nil if it is removed.
  private func destination(ofOld index: Int, in record: SectionRecord) -> ItemPosition? {
    if let section = record.new, let item = match.items[section].newIndex(ofOld: index) {
      return ItemPosition(section: section, item: item)
    }
    return record.old.flatMap { destinations[ItemPosition(section: $0, item: index)] }
  }
}
