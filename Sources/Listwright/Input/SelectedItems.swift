import ListwrightDiff

/// Which items of the description on screen are selected, as ranges of indices for each section.
@MainActor
struct SelectedItems {
  /// Only the sections that have a selected item are here.
  private(set) var sections: [Int: IndexRanges] = [:]

  var isEmpty: Bool { sections.isEmpty }
  var count: Int { sections.values.reduce(0) { $0 + $1.count } }

  /// - Complexity: O(`limit`) at most, however many items are selected.
  func hasAtMost(_ limit: Int) -> Bool {
    var room = limit
    for selected in sections.values {
      for range in selected.ranges {
        room -= range.count
        if room < 0 { return false }
      }
    }
    return true
  }

  func contains(_ place: ItemPlace) -> Bool {
    !sections.isEmpty && sections[place.section]?.contains(place.item) == true
  }

  mutating func insert(_ items: Range<Int>, inSection section: Int) {
    if !items.isEmpty { sections[section, default: IndexRanges()].insert(items) }
  }

  mutating func insert(_ place: ItemPlace) {
    insert(place.item..<place.item + 1, inSection: place.section)
  }

  mutating func remove(_ items: Range<Int>, inSection section: Int) {
    sections[section]?.remove(items)
    if sections[section]?.isEmpty == true { sections[section] = nil }
  }

  /// The runs of items that are here and not in `other`.
  func runs(notIn other: SelectedItems) -> [(section: Int, items: Range<Int>)] {
    sections.flatMap { section, own in
      (other.sections[section].map(own.subtracting) ?? own).ranges.map { (section, $0) }
    }
  }

  /// The loaded items in list order. If a type is given, only sections of that item type count.
  func batch(of type: Any.Type? = nil, in description: (Int) -> SectionDescription) -> ItemBatch {
    var batch = ItemBatch()
    for (section, selected) in sections.sorted(by: { $0.key < $1.key }) {
      let store = description(section).items
      if type == nil || store.itemType == type { batch.append(selected.ranges, of: store) }
    }
    return batch
  }

  /// The first selected item in the list.
  var first: ItemPlace? {
    sections.min { $0.key < $1.key }.flatMap { section, items in
      items.ranges.first.map { ItemPlace(section: section, item: $0.lowerBound) }
    }
  }

  /// The selected items that an update takes out of their sections, as ranges in each old section.
  func removed(by update: Reconciliation) -> [(section: Int, items: [Range<Int>])] {
    sectionsAffected(by: update).compactMap { section, selected in
      let items = update.removedItems(fromSection: section).flatMap(selected.parts(within:))
      return items.isEmpty ? nil : (section, items)
    }
  }

  /// Carries the items that stay in their sections into a new description.
  ///
  /// - Complexity: O(*r* log *r*) in the ranges and the runs of the sections that have changed.
  mutating func follow(_ update: Reconciliation) {
    let affected = sectionsAffected(by: update)
    for (section, _) in affected { sections[section] = nil }
    for (section, selected) in affected {
      guard let next = update.sectionMatch.newIndex(ofOld: section) else { continue }
      let moved = selected.carried(by: update.itemMatch(forSection: next))
      if !moved.isEmpty { sections[next] = moved }
    }
  }

  private func sectionsAffected(by update: Reconciliation) -> [(section: Int, selected: IndexRanges)] {
    guard update.isStructural else { return [] }
    guard let changed = update.replacedSections else { return sections.map { ($0, $1) } }
    return changed.compactMap { index in sections[index].map { (index, $0) } }
  }
}
