import ListwrightDiff

// Between ranges of indices and the items that they stand for.
extension SelectedItems {
  /// The most selected items whose ids are read in order to treat the repeats of an id alike.
  static var repeatLimit: Int { 256 }

  /// Finds the items that `keys` name.
  ///
  /// - Complexity: O(*n*) in the items of the sections that are named.
  init(_ keys: Set<ItemKey>, in stack: SectionStack) {
    self.init()
    guard !keys.isEmpty else { return }
    let ids: [AnyHashable: Set<AnyHashable>] = keys.reduce(into: [:]) {
      $0[$1.section, default: []].insert($1.id)
    }
    for (section, state) in stack.sections.enumerated() {
      guard let wanted = ids[state.description.id] else { continue }
      for item in state.description.items.indices(of: wanted, in: [0..<state.count], limit: .max) {
        insert(ItemPlace(section: section, item: item))
      }
    }
  }

  /// The keys of the selected items. Those that are not loaded have no id, and are left out.
  func keys(in description: (Int) -> SectionDescription) -> Set<ItemKey> {
    var keys = Set<ItemKey>()
    for (index, selected) in sections {
      let section = description(index)
      for item in section.items.loadedRanges.flatMap(selected.parts(within:)).joined() {
        keys.insert(ItemKey(section.items.id(at: item), in: section.id))
      }
    }
    return keys
  }

  /// Selects the selectable items of a range, or deselects all of its items.
  ///
  /// - Complexity: O(*s*) in the sections that the range touches. A section that says which of its items are
  ///   `selectable` is asked about each.
  mutating func set(_ range: ClosedRange<ItemPlace>, to isSelected: Bool, in stack: SectionStack) {
    for index in range.lowerBound.section...range.upperBound.section {
      let section = stack.sections[index].description
      let first = index == range.lowerBound.section ? range.lowerBound.item : 0
      let end = index == range.upperBound.section ? range.upperBound.item + 1 : section.items.count
      if !isSelected {
        remove(first..<end, inSection: index)
        continue
      }
      var runStart = first
      if let isSelectable = section.handlers.isSelectable {
        for item in section.items.loadedRanges.lazy.map({ $0.clamped(to: first..<end) }).joined()
        where isSelectable(section.items.item(at: item)) == false {
          insert(runStart..<item, inSection: index)
          runStart = item + 1
        }
      }
      insert(runStart..<end, inSection: index)
    }
  }

  /// Deselects an item, and in a small selection any other item with the same id.
  mutating func removeEveryOccurrence(of place: ItemPlace, in stack: SectionStack) {
    remove(place.item..<place.item + 1, inSection: place.section)
    guard hasAtMost(Self.repeatLimit) else { return }
    let key = stack.key(of: place)
    for (section, selected) in sections {
      for item in selected.ranges.joined() where stack.key(of: ItemPlace(section: section, item: item)) == key
      {
        remove(item..<item + 1, inSection: section)
      }
    }
  }

  /// Where the ids of removed selected items still occur. A repeated id stays selected for as long as one of its
  /// occurrences remains.
  func repeatsOfRemovedItems(in update: Reconciliation) -> [ItemPlace] {
    removed(by: update).flatMap { section, ranges -> [ItemPlace] in
      let old = update.old[section]
      let ids = Set(ranges.joined().prefix(Self.repeatLimit).map(old.items.id(at:)))
      return update.changedSections.filter { update.new[$0].id == old.id }.flatMap { next in
        let items = update.new[next].items
        return items.indices(of: ids, in: items.loadedRanges, limit: .max).map {
          ItemPlace(section: next, item: $0)
        }
      }
    }
  }
}
