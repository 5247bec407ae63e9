import ListwrightDiff

// Finds selected items again after they have left their place in an update.
extension SelectedItems {
  /// The selected items that may have gone to another section, and so must be looked for there.
  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] {
    removed(by: update).filter { update.mayHaveCrossings(fromSection: $0.section) }.flatMap {
      section, ranges in
      update.old[section].items.loadedRanges.flatMap(IndexRanges(ranges).parts(within:)).joined()
        .map { ItemPlace(section: section, item: $0) }
    }
  }

  /// Selects the items of `before` that have gone to another section, or that live on in a row with the same id.
  mutating func recover(_ before: SelectedItems, after update: Reconciliation, allowsSeveral: Bool) {
    for (old, new) in update.crossings where before.contains(old) { insert(new) }
    for place in before.repeatsOfRemovedItems(in: update) where allowsSeveral || isEmpty { insert(place) }
  }
}
