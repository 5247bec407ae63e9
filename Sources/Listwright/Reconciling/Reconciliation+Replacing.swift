import ListwrightDiff

// What stands in the place of an item after an update, whatever has become of the item itself.
extension Reconciliation {
  /// The item that now stands between the neighbours that `owner` had, or the nearest one. It is a section if that
  /// has no items, and nil if the whole list has none.
  func replacement(for owner: ItemOrSection) -> ItemOrSection? {
    guard new.contains(where: { $0.items.count > 0 }) else { return nil }
    var section = sectionMatch.position(replacing: owner.section)
    var item = 0
    if section == new.count {
      (section, item) = (section - 1, .max)
    } else if sectionMatch.oldIndex(ofNew: section) == owner.section, let oldItem = owner.item {
      item = itemMatch(forSection: section).position(replacing: oldItem)
    }
    let count = new[section].items.count
    return ItemOrSection(section: section, item: count > 0 ? min(item, count - 1) : nil)
  }

  /// The item that now has the index that `place` had, or the last item if the list has become shorter.
  ///
  /// The index is counted within the section if that is still in its place and long enough, and otherwise from
  /// the start of the list.
  func place(atIndexOf place: ItemPlace, staysInSection: Bool) -> ItemPlace? {
    if let section = sectionMatch.newIndex(ofOld: place.section) {
      let count = new[section].items.count
      if staysInSection {
        return count > 0 ? ItemPlace(section: section, item: min(place.item, count - 1)) : nil
      }
      if place.item < count && crossings.isEmpty && !sectionMatch.runs.contains(where: \.isMoved) {
        return ItemPlace(section: section, item: place.item)
      }
    }
    var index = old[..<place.section].reduce(place.item) { $0 + $1.items.count }
    var last: ItemPlace?
    for (section, description) in new.enumerated() where description.items.count > 0 {
      if index < description.items.count { return ItemPlace(section: section, item: index) }
      index -= description.items.count
      last = ItemPlace(section: section, item: description.items.count - 1)
    }
    return last
  }

  /// The item that takes over from a removed one: the next in the list, or the last if none follows.
  func successor(ofRemoved place: ItemPlace) -> ItemPlace? {
    var section = sectionMatch.position(replacing: place.section)
    var item = 0
    if let same = sectionMatch.newIndex(ofOld: place.section) {
      (section, item) = (same, itemMatch(forSection: same).position(replacing: place.item))
    }
    for index in section..<new.count where new[index].items.count > (index == section ? item : 0) {
      return ItemPlace(section: index, item: index == section ? item : 0)
    }
    return new.lastIndex { $0.items.count > 0 }.map { ItemPlace(section: $0, item: new[$0].items.count - 1) }
  }
}

extension IndexMatch {
  /// The new position that stands where an old one did, between the neighbours that kept their order. It is
  /// `newCount` if that is past the end.
  ///
  /// - Complexity: O(*r*) in the runs.
  func position(replacing index: Int) -> Int {
    let before: Run? = runs.last { !$0.isMoved && $0.old <= index }
    if let run = before, run.oldRange.contains(index) { return run.new + index - run.old }
    let gapEnd: Int = runs.first { !$0.isMoved && $0.old > index }?.new ?? newCount
    return min((before?.newRange.upperBound ?? 0) + index - (before?.oldRange.upperBound ?? 0), gapEnd)
  }
}
