// Looking items up by id, by place and by their order in the list.
extension SectionStack {
  /// - Complexity: O(*s*) in the sections.
  func sectionIndex(of id: AnyHashable) -> Int? {
    sections.firstIndex { $0.description.id == id }
  }

  /// Where a section that was once on screen is now, or nil if it has gone. Unlike an id, its state is never another's.
  func index(of section: SectionState) -> Int? { sections.firstIndex { $0 === section } }

  /// - Complexity: O(*s* + *n*) in the sections, and the items of the one that is named. It is O(1) for one of the last few
  ///   keys, until the next update.
  func place(of key: ItemKey) -> ItemPlace? {
    if let known = recentPlaces[key] { return known }
    let place = key.indices(in: sections, sectionID: { $0.description.id }) {
      $0.description.items.index(of: key.id)
    }
    .map { ItemPlace(section: $0.section, item: $0.item) }
    if recentPlaces.count >= 8 { recentPlaces = [:] }
    recentPlaces[key] = .some(place)
    return place
  }

  /// The items that touch `window`, in reading order.
  func items(in window: AxisRect) -> [PlacedElement] {
    var elements: [PlacedElement] = []
    findElements(in: window, into: &elements)
    elements.removeAll { !$0.isItem }
    return elements
  }

  func key(of place: ItemPlace) -> ItemKey {
    let section: SectionDescription = sections[place.section].description
    return ItemKey(section.items.id(at: place.item), in: section.id)
  }

  /// The item's key, or nil if a placeholder stands there.
  func loadedKey(of place: ItemPlace) -> ItemKey? { isLoaded(place) ? key(of: place) : nil }

  func isLoaded(_ place: ItemPlace) -> Bool {
    sections[place.section].description.items.isLoaded(at: place.item)
  }

  func item(at place: ItemPlace) -> Any {
    sections[place.section].description.items.item(at: place.item)
  }

  /// The item that is read after `place`, or before it if `step` is -1.
  func place(beside place: ItemPlace, step: Int) -> ItemPlace? {
    if (0..<sections[place.section].count).contains(place.item + step) {
      return ItemPlace(section: place.section, item: place.item + step)
    }
    return firstPlace(fromSection: place.section + step, step: step)
  }

  /// The first item, or the last.
  func place(at edge: ListEdge) -> ItemPlace? {
    edge == .start
      ? firstPlace(fromSection: 0, step: 1) : firstPlace(fromSection: sections.count - 1, step: -1)
  }

  /// The nearest item in a section or beyond it, going forwards or, if `step` is -1, backwards.
  func firstPlace(fromSection first: Int, step: Int) -> ItemPlace? {
    var index: Int = first
    while sections.indices.contains(index) {
      let count: Int = sections[index].count
      if count > 0 { return ItemPlace(section: index, item: step > 0 ? 0 : count - 1) }
      index += step
    }
    return nil
  }
}
