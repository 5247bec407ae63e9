import ListwrightDiff

/// The record of the rows that the user chose for one action: a menu, a swipe, a copy, a drag or a drop.
///
/// It is made at the moment of choosing and follows every update, so the action need never look for its rows again.
@MainActor
package final class Choice {
  private(set) var rows: ChosenRows
  /// The row that the user pointed at, unless it has left.
  private(set) var origin: ItemPlace?
  /// Called when the rows or their values may have changed.
  var onChange: () -> Void = {}
  package weak var running: RunningActions?
  /// The header or other view of a section's own that the choice is for, if it has no rows.
  var owner: ItemKey?
  /// The latest description of each section that has a chosen row.
  private var sections: [Int: SectionDescription]
  /// Gives the whole description that `sections` came from. Only a presenter needs it, for `remap(to:)`.
  private var lastFollowed: () -> [SectionDescription] = { [] }
  /// The loading of the rows that were not in memory, by source.
  private var fetches: [ObjectIdentifier: PageFetch] = [:]

  /// The most rows that are loaded for one action.
  static var loadLimit: Int { 100_000 }

  init(_ rows: ChosenRows, origin: ItemPlace?, in description: (Int) -> SectionDescription) {
    (self.rows, self.origin) = (rows, origin)
    sections = Dictionary(uniqueKeysWithValues: rows.sections.keys.map { ($0, description($0)) })
  }

  /// Records rows of a list that does not follow each update. Call `remap(to:)` before acting on them.
  ///
  /// - Parameters:
  ///   - origin: The row that the user pointed at, by the index of its part and its index in its section.
  ///   - shown: Gives the sections that the list showed when the rows were chosen. It is called only if they are followed.
  package convenience init(
    _ parts: [ChosenPart], origin: (part: Int, item: Int), among shown: @escaping () -> [SectionDescription]
  ) {
    var rows = ChosenRows()
    for (index, part) in parts.enumerated() { rows[index] = IndexRanges(part.ranges) }
    self.init(rows, origin: ItemPlace(section: origin.part, item: origin.item)) { parts[$0].section }
    lastFollowed = shown
  }

  /// The rows as they are now, in list order.
  package var parts: [ChosenPart] {
    rows.sections.keys.sorted().compactMap { index in
      section(at: index).map { ChosenPart(section: $0, ranges: rows[index].ranges) }
    }
  }

  /// The section and the item of the row that the user pointed at.
  package var originItem: (section: SectionDescription, item: Any)? {
    origin.flatMap { place in sections[place.section].map { ($0, $0.items.item(at: place.item)) } }
  }

  /// Where the row that the user pointed at is, in the description that was last followed.
  package var originPosition: ItemPosition? {
    origin.map { ItemPosition(section: $0.section, item: $0.item) }
  }

  /// - Complexity: O(*k*) in the rows.
  var keys: Set<ItemKey> {
    owner.map { [$0] }
      ?? Set(
        parts.flatMap { part in
          let (items, section) = (part.section.items, part.section.id)
          return items.loadedParts(of: part.ranges).joined().map { ItemKey(items.id(at: $0), in: section) }
        })
  }

  /// Whether these are all the rows that the user chose, and all are in memory.
  var isWhole: Bool { !rows.hasLostRows && parts.areLoaded }

  /// Why no action can be run on the rows, if none can.
  package var failure: ListActionFailure? { rows.hasLostRows ? .itemsLost : rows.isEmpty ? .itemsGone : nil }

  var progress: (done: Int, total: Int) {
    fetches.values.map(\.progress).reduce((0, 0)) { ($0.0 + $1.done, $0.1 + $1.total) }
  }

  /// The snapshots of the paged sources that the rows are in.
  var pagedItems: [PagedItems] { sections.values.compactMap(\.items.paged) }

  /// A section of the rows, with the pages that have been loaded for them.
  func section(at index: Int) -> SectionDescription? {
    guard !fetches.isEmpty, let section = sections[index], let items = section.items as? PagedItems,
      let fetch = fetches[ObjectIdentifier(items.store)], fetch.isComplete
    else { return sections[index] }
    return section.changing { $0.items = items.withPages(of: fetch.table) }
  }

  package func contains(_ position: ItemPosition) -> Bool {
    rows.contains(ItemPlace(section: position.section, item: position.item))
  }

  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] { rows.watchedPlaces(in: update) }

  func remap(through update: Reconciliation) {
    rows = rows.carried(through: update)
    origin = origin.flatMap(update.identifiedDestination(of:)).flatMap { rows.contains($0) ? $0 : nil }
    sections = Dictionary(uniqueKeysWithValues: rows.sections.keys.map { ($0, update.new[$0]) })
    fetches = fetches.filter { source, fetch in
      pagedItems.contains {
        ObjectIdentifier($0.store) == source && $0.table.generation == fetch.table.generation
      }
    }
    onChange()
  }

  /// Follows all the updates that have led to a description, as one. A row that has left its section is gone.
  package func remap(to latest: [SectionDescription]) {
    // Sections that share an id are told apart by their order, so those without a chosen row are matched too.
    let ids = Set(sections.values.map(\.id))
    let keys = Dictionary(sections.map { (ObjectIdentifier($1), $0) }) { first, _ in first }
    let shown = lastFollowed().filter { ids.contains($0.id) }
    // In the middle of an update, a cell may be given a section that the list does not show yet.
    let isShown = Set(shown.map(ObjectIdentifier.init)).isSuperset(of: keys.keys)
    let old = isShown ? shown : sections.sorted { $0.key < $1.key }.map(\.value)
    var (ranked, pointed) = (ChosenRows(), ItemPlace?.none)
    for (rank, section) in old.enumerated() {
      guard let key = keys[ObjectIdentifier(section)] else { continue }
      ranked[rank] = rows[key]
      if let origin, origin.section == key { pointed = ItemPlace(section: rank, item: origin.item) }
    }
    (rows, origin, lastFollowed) = (ranked, pointed, { latest })
    remap(through: Reconciliation(from: old, to: latest))
  }

  /// Starts to load the rows that are not in memory, unless it has, and returns whether they have all come.
  ///
  /// - Parameter onProgress: Called whenever it is worth asking again.
  func load(onProgress: @escaping () -> Void) throws(ListActionFailure) -> Bool {
    var (missing, tables):
      ([ObjectIdentifier: (items: PagedItems?, rows: [Range<Int>])], [ObjectIdentifier: PageTable]) =
        ([:], [:])
    for (index, own) in sections {
      guard let items = own.items.paged, let filled = section(at: index) else { continue }
      let source = ObjectIdentifier(items.store)
      if fetches[source]?.isComplete == true {
        rows[index] = filled.removingLocked(from: rows[index], loadedSince: items)
      }
      tables[source, default: items.table].pages.merge(filled.items.paged?.table.pages ?? [:]) { own, _ in own
      }
      let absent = ChosenPart(section: filled, ranges: rows[index].ranges).missing
      guard !absent.isEmpty else { continue }
      missing[source, default: (items, [])].rows += absent.ranges.map(items.sourceRange(of:))
      // While an item is being dragged to a new place, the indices of its section are not the source's.
      if own.items !== items { missing[source]?.items = nil }
    }
    guard missing.values.reduce(0, { $0 + IndexRanges($1.rows).count }) <= Self.loadLimit else {
      throw .tooManyItems(limit: Self.loadLimit)
    }
    for case (let source, (let items?, let absent)) in missing {
      // A row that was never loaded has only its index, which an invalidation has made worthless.
      if let failure = items.isOutdated ? .itemsLost : fetches[source]?.failure { throw failure }
      if fetches[source]?.isComplete != false {
        fetches[source] = PageFetch(
          IndexRanges(absent).ranges, of: items, in: tables[source] ?? items.table, onChange: onProgress)
      }
    }
    if missing.isEmpty && !fetches.isEmpty { onChange() }
    return missing.isEmpty
  }

  /// Cancels the loading of rows, and keeps what is complete.
  func stopLoading() {
    fetches = fetches.filter(\.value.isComplete)
  }
}
