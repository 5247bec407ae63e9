import ListwrightDiff

/// A snapshot of a paged source or of a slice of one, as the items of a section. Nothing here costs more than the rows that
/// are loaded.
@MainActor
final class PagedItems: ItemStore {
  /// Which of a source's rows a section shows.
  struct Slicing {
    var range: Range<Int>
    /// The ranges that the app has given for data that is still being loaded, each with the generation of that data.
    var next: [(range: Range<Int>, generation: Int)] = []
  }

  let itemType: Any.Type
  let identifier: (Any) -> AnyHashable?
  let loadedRanges: [Range<Int>]
  let store: PageStore
  /// The pages that have any of the rows.
  let table: PageTable
  /// The indices that the rows have in the source.
  let rows: Range<Int>
  /// It is nil for a whole source.
  let slicing: Slicing?
  private let version: Int
  private let idsMayRepeat: Bool

  /// - Parameter table: The pages. By default they are those that the source shows now.
  init(
    of store: PageStore, table: PageTable? = nil, slicing: Slicing?, itemType: Any.Type, idsMayRepeat: Bool,
    id: @escaping (Any) -> AnyHashable?
  ) {
    (self.store, self.slicing, version) = (store, slicing, store.version)
    (self.itemType, self.idsMayRepeat, identifier) = (itemType, idsMayRepeat, id)
    let whole = table ?? store.shown
    let rows = slicing?.range.clamped(to: 0..<whole.count) ?? 0..<whole.count
    (self.rows, self.table) = (rows, slicing == nil ? whole : whole.part(for: rows))
    loadedRanges = self.table.loadedRanges.map { $0.clamped(to: rows) }.filter { !$0.isEmpty }.map {
      $0.lowerBound - rows.lowerBound..<$0.upperBound - rows.lowerBound
    }
  }

  var count: Int { rows.count }
  var hasPlaceholders: Bool { true }

  /// A snapshot of the rows as they are now, or nil if that is this one.
  var newer: PagedItems? {
    guard version != store.version else { return nil }
    guard let slicing else { return copy(slicing: nil) }
    let generation = store.shown.generation
    let later = slicing.next.filter { $0.generation > generation }
    if let due = later.isEmpty
      ? slicing.next.last : slicing.next.first(where: { $0.generation == generation })
    {
      return copy(slicing: Slicing(range: due.range, next: later))
    }
    // The source shows data for which no range is known, and the old one would put rows in the wrong sections.
    if !later.isEmpty && generation != table.generation { return nil }
    return store.shown.part(for: rows).showsSame(as: table) ? nil : copy(slicing: slicing)
  }

  /// Whether the app has since said that the data has changed, so that these indices may be those of other rows.
  var isOutdated: Bool { store.hasChanged(since: table) }

  /// Whether this is a slice whose range is meant for data that the source does not show yet.
  var isAheadOfSource: Bool {
    slicing?.next.isEmpty == true && store.shown.generation != store.generation
  }

  /// The rows that the section showed before, which give way to these once the source shows its new data.
  func waiting(behind earlier: PagedItems?) -> PagedItems {
    var shown = earlier?.store === store ? earlier : nil
    if shown?.slicing?.next.isEmpty == false { shown = shown?.newer ?? shown }
    let incoming = shown?.slicing?.next.filter {
      $0.generation == store.latest.generation && $0.generation < store.generation
    }
    let next = (incoming ?? []) + [(slicing?.range ?? rows, store.generation)]
    return copy(table: shown?.table, slicing: Slicing(range: shown?.slicing?.range ?? 0..<0, next: next))
  }

  /// The same rows, with more of them loaded.
  func withPages(of fuller: PageTable) -> PagedItems { copy(table: fuller, slicing: slicing) }

  /// The indices in the source of some positions in the section.
  func sourceRange(of range: Range<Int>) -> Range<Int> {
    range.lowerBound + rows.lowerBound..<range.upperBound + rows.lowerBound
  }

  func item(at index: Int) -> Any { table.item(at: index, from: rows.lowerBound) }

  func id(at index: Int) -> AnyHashable {
    identifier(item(at: index)) ?? AnyHashable(PagedPlaceholder.Identity(index: index))
  }

  func mayRepeat(at index: Int) -> Bool { idsMayRepeat && isLoaded(at: index) }

  func match(from old: any ItemStore) -> IndexMatch {
    if old is SplicedItems { return SplicedItems(self, removing: nil, inserting: nil).match(from: old) }
    guard let earlier = old as? PagedItems, earlier.store === store else { return matchLoaded(from: old) }
    guard earlier.table.generation == table.generation else {
      return matchLoaded(from: old).addingUnloadedRows(oldLoaded: old.loadedRanges, newLoaded: loadedRanges)
    }
    let start = max(earlier.rows.lowerBound, rows.lowerBound)
    let end = table.cuts.dropFirst(earlier.table.cuts.count).reduce(
      min(earlier.rows.upperBound, rows.upperBound), min)
    let shared = IndexMatch.Run(
      old: start - earlier.rows.lowerBound, new: start - rows.lowerBound, count: max(0, end - start))
    return IndexMatch(oldCount: old.count, newCount: count, joining: end > start ? [shared] : [])
  }

  func indices(of ids: Set<AnyHashable>, in ranges: [Range<Int>], limit: Int) -> [Int] {
    let loaded = ranges.flatMap(IndexRanges(loadedRanges).parts(within:))
    return Array(loaded.joined().filter { ids.contains(id(at: $0)) }.prefix(limit))
  }

  func repeats(limit: Int) -> [(first: Int, second: Int)] {
    guard !idsMayRepeat else { return [] }
    let indices = Array(loadedRanges.joined())
    return makeItemStore(indices.map(id(at:))) { $0 }.repeats(limit: limit).map {
      (indices[$0.first], indices[$0.second])
    }
  }

  private func copy(table: PageTable? = nil, slicing: Slicing?) -> PagedItems {
    PagedItems(
      of: store, table: table, slicing: slicing, itemType: itemType, idsMayRepeat: idsMayRepeat,
      id: identifier)
  }
}

extension ItemStore {
  /// The snapshot of a paged source that these items are, or that a drag has made them from.
  var paged: PagedItems? { hasPlaceholders ? ((self as? SplicedItems)?.base ?? self) as? PagedItems : nil }

  /// Whether both show one paged source with no invalidation between them, so that even placeholders can be paired.
  func hasSameRows(as other: any ItemStore) -> Bool {
    guard let own = paged, let other = other.paged else { return false }
    return own.store === other.store && own.table.generation == other.table.generation
  }
}
