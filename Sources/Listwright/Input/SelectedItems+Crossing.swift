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

  /// Follows an update, also to another section or to a row with the same id. It returns whether any item left its place.
  @discardableResult
  mutating func carry(through update: Reconciliation, allowsSeveral: Bool = true) -> Bool {
    let (before, hasLostItems) = (self, !removed(by: update).isEmpty)
    follow(update)
    guard hasLostItems else { return false }
    for (old, new) in update.crossings where before.contains(old) { insert(new) }
    for place in before.repeatsOfRemovedItems(in: update) where allowsSeveral || isEmpty { insert(place) }
    return true
  }
}
