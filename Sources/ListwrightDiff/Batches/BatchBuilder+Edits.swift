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
