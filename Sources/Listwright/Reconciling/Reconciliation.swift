import ListwrightDiff

/// What became of each section and item, between the description on screen and the next one.
@MainActor
final class Reconciliation {
  let old: SectionList
  let new: SectionList
  let sectionMatch: IndexMatch
  /// The indices of the only sections that have new descriptions, in ascending order, if every section has kept its
  /// place. It is nil if any section may have changed. Whoever follows an update need visit no others.
  let replacedSections: [Int]?
  /// How the items of each section that may have changed match those that it had before, in the same order.
  private let itemMatches: [IndexMatch]
  /// Whether any section or item was inserted, removed or moved.
  let isStructural: Bool
  /// Whether any item was inserted, removed or moved.
  let changesItems: Bool
  /// Whether any item has taken over from its former id.
  let hasNewIDs: Bool
  /// The watched items that went from one section to another, from their old places to their new ones.
  private(set) var crossings: [ItemPlace: ItemPlace] = [:]
  /// The same, from their new places to their old ones.
  private lazy var reversedCrossings: [ItemPlace: ItemPlace] = Dictionary(crossings.lazy.map { ($1, $0) }) {
    min($0, $1)
  }
  /// The new sections that have gained items, by the type of those.
  private lazy var grownSections: [ObjectIdentifier: [Int]] = Dictionary(
    grouping: changedSections.filter { !itemMatch(forSection: $0).inserted.isEmpty }
  ) { ObjectIdentifier(new[$0].items.itemType) }

  /// - Complexity: O(*s*) in the sections, and O(*n*) in the items of each whose storage is not the same.
  init(from old: [SectionDescription], to new: [SectionDescription]) {
    let sections = IndexMatch(
      oldCount: old.count, newCount: new.count, oldID: { old[$0].id }, newID: { new[$0].id })
    var hasNewIDs = false
    let items = new.indices.map { index in
      guard let previous = sections.oldIndex(ofNew: index) else {
        return IndexMatch(oldCount: 0, newCount: new[index].items.count)
      }
      let result = new[index].itemMatch(from: old[previous])
      hasNewIDs = hasNewIDs || result.hasNewIDs
      return result.match
    }
    self.hasNewIDs = hasNewIDs
    self.old = SectionList(old)
    self.new = SectionList(new)
    sectionMatch = sections
    replacedSections = nil
    itemMatches = items
    changesItems =
      !items.allSatisfy(\.isIdentity) || sections.runs.contains(where: \.isMoved)
      || sections.removed.joined().contains { old[$0].items.count > 0 }
    isStructural = changesItems || !sections.isIdentity
  }

  /// Reconciles a description that differs from the last only in the sections whose old selves are given by index.
  ///
  /// - Complexity: O(*n*) in the items of those sections. The others are not visited.
  init(to new: [SectionDescription], replacing replaced: [Int: SectionDescription]) {
    let sorted = replaced.sorted { $0.key < $1.key }
    old = SectionList(new, except: replaced)
    self.new = SectionList(new)
    sectionMatch = IndexMatch(identity: new.count)
    replacedSections = sorted.map(\.key)
    let results = sorted.map { new[$0].itemMatch(from: $1) }
    (itemMatches, hasNewIDs) = (results.map(\.match), results.contains(where: \.hasNewIDs))
    changesItems = !itemMatches.allSatisfy(\.isIdentity)
    isStructural = changesItems
  }

  /// The indices of the new sections that may differ from their old selves.
  var changedSections: [Int] { replacedSections ?? Array(new.indices) }

  /// Whether rows may have been loaded or dropped, which changes their ids without moving them.
  var changesLoadedItems: Bool {
    changedSections.contains { index in
      new[index].items.hasPlaceholders
        || sectionMatch.oldIndex(ofNew: index).map { old[$0].items.hasPlaceholders } == true
    }
  }

  /// Whether no item was added or removed, though some may have moved, even to another section.
  ///
  /// - Complexity: O(*n*) in the items that left their sections.
  var keepsEveryItem: Bool {
    let left = (replacedSections ?? Array(old.indices)).map { (old[$0].items, removedItems(fromSection: $0)) }
    let entered = changedSections.map { (new[$0].items, itemMatch(forSection: $0).inserted) }
    let counts = [left, entered].map { $0.reduce(0) { $0 + IndexRanges($1.1).count } }
    func ids(of changes: [(any ItemStore, [Range<Int>])]) -> Set<AnyHashable> {
      Set(changes.flatMap { store, ranges in store.loadedParts(of: ranges).joined().map(store.id(at:)) })
    }
    return counts[0] == counts[1] && ids(of: left) == ids(of: entered)
  }

  /// How the items of a new section match those that it had before.
  func itemMatch(forSection index: Int) -> IndexMatch {
    guard let replacedSections else { return itemMatches[index] }
    let rank = replacedSections.indices.partitionPoint { replacedSections[$0] >= index }
    let isReplaced = rank < replacedSections.count && replacedSections[rank] == index
    return isReplaced ? itemMatches[rank] : IndexMatch(identity: new[index].items.count)
  }

  /// Whether another section with the same type of item has gained items, so that some may have come from this one.
  func mayHaveCrossings(fromSection oldIndex: Int) -> Bool {
    let home = sectionMatch.newIndex(ofOld: oldIndex)
    return grownSections[ObjectIdentifier(old[oldIndex].items.itemType)]?.contains { $0 != home } == true
  }

  /// Looks in the other sections for those of the watched items that have left their own.
  func findCrossings(among watched: [ItemPlace]) {
    var orphans: [ItemPlace] = []
    for place in watched where destination(of: place) == nil { orphans.append(place) }
    if !orphans.isEmpty { crossings = CrossingSearch(self).destinations(of: orphans) }
  }

  /// Where an item is now, or nil if it has gone.
  func destination(of place: ItemPlace) -> ItemPlace? {
    guard let section = sectionMatch.newIndex(ofOld: place.section),
      let item = itemMatch(forSection: section).newIndex(ofOld: place.item)
    else { return crossings[place] }
    return ItemPlace(section: section, item: item)
  }

  /// Where an item or a section is now, or nil if it has gone.
  func destination(of owner: ItemOrSection) -> ItemOrSection? {
    if let place = owner.place { return destination(of: place).map(ItemOrSection.init) }
    return sectionMatch.newIndex(ofOld: owner.section).map { ItemOrSection(section: $0) }
  }

  /// Where an element is now, or nil if it has gone.
  func destination(of key: ElementKey) -> ElementKey? {
    guard let owner = destination(of: key.owner) else { return nil }
    if key.isItem { return owner.place?.key }
    return Self.key(of: owner, in: new[owner.section], like: key, in: old[key.section])
  }

  /// Where an element was before the update, or nil if it is new. It undoes `destination(of:)`, so an element comes from
  /// the same place whether or not it had a cell to carry through the update.
  func origin(of key: ElementKey) -> ElementKey? {
    if !crossings.isEmpty, let place = key.owner.place.flatMap({ reversedCrossings[$0] }) {
      return Self.key(of: ItemOrSection(place), in: old[place.section], like: key, in: new[key.section])
    }
    guard let section = sectionMatch.oldIndex(ofNew: key.section) else { return nil }
    var owner = ItemOrSection(section: section)
    if let item = key.owner.item {
      guard let oldItem = itemMatch(forSection: key.section).oldIndex(ofNew: item) else { return nil }
      owner.item = oldItem
    }
    return Self.key(of: owner, in: old[section], like: key, in: new[key.section])
  }

  /// The old indices of the items that an old section has lost.
  func removedItems(fromSection index: Int) -> [Range<Int>] {
    guard let section = sectionMatch.newIndex(ofOld: index) else { return [0..<old[index].items.count] }
    return itemMatch(forSection: section).removed
  }

  /// The key of the element of `owner` that is of the same kind as `model`, or nil if `section` has no such kind.
  private static func key(
    of owner: ItemOrSection, in section: SectionDescription, like model: ElementKey,
    in modelSection: SectionDescription
  ) -> ElementKey? {
    guard let supplement = model.supplement else { return owner.place?.key }
    let kind = modelSection.supplements[supplement].kind
    return section.supplements.firstIndex { $0.kind == kind }.map { ElementKey(supplement: $0, of: owner) }
  }
}

/// The sections of a description. It can stand for "these, but for a few" without copying the rest.
struct SectionList: RandomAccessCollection {
  private let sections: [SectionDescription]
  private let exceptions: [Int: SectionDescription]

  init(_ sections: [SectionDescription], except exceptions: [Int: SectionDescription] = [:]) {
    self.sections = sections
    self.exceptions = exceptions
  }

  var startIndex: Int { 0 }
  var endIndex: Int { sections.count }

  subscript(index: Int) -> SectionDescription {
    exceptions.isEmpty ? sections[index] : exceptions[index] ?? sections[index]
  }
}
