/// Some rows of the description on screen that the user has chosen, as ranges of indices for each section.
///
/// The selection is one of these, and so is the record that each menu, swipe, drag and copy keeps.
@MainActor
struct ChosenRows: Equatable {
  typealias Run = (section: Int, items: Range<Int>)

  /// Only the sections that have a chosen row are here.
  private(set) var sections: [Int: IndexRanges] = [:]
  /// Whether rows have left that may still exist, so that these are only a part of what the user chose.
  var hasLostRows: Bool = false

  init() {}

  init(_ place: ItemPlace) {
    insert(place)
  }

  var isEmpty: Bool { sections.isEmpty }
  var count: Int { sections.values.reduce(0) { $0 + $1.count } }

  /// The first of the rows in the list.
  var first: ItemPlace? {
    sections.min { $0.key < $1.key }.flatMap { section, items in
      items.ranges.first.map { ItemPlace(section: section, item: $0.lowerBound) }
    }
  }

  /// The rows of one section.
  subscript(section: Int) -> IndexRanges {
    get { sections[section] ?? IndexRanges() }
    set { sections[section] = newValue.isEmpty ? nil : newValue }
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

  /// The rows of the sections that pass a test.
  func inSections(where isIncluded: (Int) -> Bool) -> ChosenRows {
    var rows = self
    rows.sections = sections.filter { isIncluded($0.key) }
    return rows
  }

  /// - Complexity: O(*r* log *n*) in the ranges of `other` and of these.
  func intersection(_ other: ChosenRows) -> ChosenRows {
    other.sections.reduce(into: ChosenRows()) { shared, entry in
      shared[entry.key] = IndexRanges(entry.value.ranges.flatMap(self[entry.key].parts(within:)))
    }
  }

  /// The runs of rows that are here and not in `other`.
  func runs(notIn other: ChosenRows) -> [Run] {
    sections.flatMap { section, own in
      (other.sections[section].map(own.subtracting) ?? own).ranges.map { (section, $0) }
    }
  }

  /// The rows with their sections, in list order.
  func parts(in description: (Int) -> SectionDescription) -> [ChosenPart] {
    sections.sorted { $0.key < $1.key }.map { ChosenPart(section: description($0), ranges: $1.ranges) }
  }
}

// Between ranges of indices and the items that they stand for.
extension ChosenRows {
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
      guard let wanted = ids[state.description.id] ?? ids[ItemKey.AnySection()] else { continue }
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
}
