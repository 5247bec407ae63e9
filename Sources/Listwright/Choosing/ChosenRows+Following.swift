import ListwrightDiff

// Carries chosen rows through an update. Nothing joins them, and a row that cannot be identified leaves.
extension ChosenRows {
  /// The rows that may have gone to another section, and so must be looked for there.
  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] {
    sectionsAffected(by: update).filter { update.mayHaveCrossings(fromSection: $0.section) }.flatMap {
      section, chosen in
      let removed = update.removedItems(fromSection: section).flatMap(chosen.parts(within:))
      return update.old[section].items.loadedParts(of: removed).joined().map {
        ItemPlace(section: section, item: $0)
      }
    }
  }

  /// The same rows in a new description. Those that were chosen before they were loaded leave if they turn out not to
  /// be selectable.
  ///
  /// - Complexity: O(*r* log *r*) in the ranges and the runs of the sections that have changed.
  func carried(through update: Reconciliation) -> ChosenRows {
    let affected = sectionsAffected(by: update)
    var rows = self
    for (section, _) in affected { rows[section] = IndexRanges() }
    let crossed = Dictionary(grouping: update.crossings.keys.filter(contains), by: \.section)
    for (section, all) in affected {
      let chosen =
        crossed[section].map { all.subtracting(IndexRanges($0.map { $0.item..<$0.item + 1 })) } ?? all
      let old = update.old[section].items
      var foundCount = 0
      if let next = update.sectionMatch.newIndex(ofOld: section) {
        let new = update.new[next]
        let (found, isWhole) = new.items.identify(chosen, of: old, by: update.itemMatch(forSection: next))
        rows[next] =
          new.items.hasSameRows(as: old) ? new.removingLocked(from: found, loadedSince: old) : found
        (foundCount, rows.hasLostRows) = (found.count, rows.hasLostRows || !isWhole)
      }
      // Rows that have left a slice may be in another that is not loaded, unless the source has lost as many.
      if let slice = old.paged, slice.slicing != nil,
        chosen.count - foundCount > max(0, slice.table.count - slice.store.shown.count),
        update.mayHaveCrossings(fromSection: section)
      {
        rows.hasLostRows = true
      }
    }
    for (old, new) in update.crossings where contains(old) { rows.insert(new) }
    return rows
  }

  private func sectionsAffected(by update: Reconciliation) -> [(section: Int, chosen: IndexRanges)] {
    let changed =
      update.replacedSections?.compactMap { index in sections[index].map { (index, $0) } }
      ?? sections.map { ($0, $1) }
    // The rows of a paged source can all be replaced without any of them seeming to move.
    return changed.filter { section, _ in update.isStructural || update.old[section].items.hasPlaceholders }
  }
}

extension Reconciliation {
  /// Where a chosen row is now, or nil if it has gone or cannot be identified. `destination(of:)` may guess.
  func identifiedDestination(of place: ItemPlace) -> ItemPlace? {
    ChosenRows(place).carried(through: self).first
  }
}

extension SectionDescription {
  /// Leaves out the rows that `earlier` had not loaded, and that the app does not let the user select.
  func removingLocked(from chosen: IndexRanges, loadedSince earlier: any ItemStore) -> IndexRanges {
    guard let isSelectable = handlers.isSelectable else { return chosen }
    let unasked = IndexRanges(items.loadedParts(of: chosen.ranges)).subtracting(
      IndexRanges(earlier.loadedRanges))
    let locked = unasked.ranges.joined().filter { isSelectable(items.item(at: $0)) == false }
    return chosen.subtracting(IndexRanges(locked.map { $0..<$0 + 1 }))
  }
}
