/// Keeps the row that is being edited where it is on screen, whatever the updates do.
///
/// While the row keeps its order, it is the anchor. If an update moves it or takes it away, the list shows it in its old
/// place among the new rows, until the editing ends.
@MainActor
final class RowHold {
  /// Where the row is in the sections that were last given to the list.
  private(set) var place: ItemPlace?
  private let stack: SectionStack
  private let scrolling: Scrolling
  private let presentation: ListPresentation
  private let callbacks: CallbackQueue
  /// The app's sections, while the list shows others.
  private var described: [SectionDescription]?
  /// The row's id, if its section has every row in memory and the app's description has it there no longer.
  private var missingID: AnyHashable?
  private var isAnchor: Bool = false
  private var awaitsItem: Bool = false

  init(stack: SectionStack, scrolling: Scrolling, presentation: ListPresentation, callbacks: CallbackQueue) {
    (self.stack, self.scrolling) = (stack, scrolling)
    (self.presentation, self.callbacks) = (presentation, callbacks)
  }

  var altersSections: Bool { described != nil }

  /// A row that has gone to another section of its kind, as to another group, has not left.
  var hasLeft: Bool {
    guard let missingID, let place else { return false }
    let type = stack.sections[place.section].description.items.itemType
    return described?.contains {
      $0.responder != nil && $0.items.itemType == type && $0.items.index(of: missingID) != nil
    } != true
  }

  func begin(at row: ItemPlace) { (place, missingID) = (row, nil) }

  func end() { (place, missingID) = (nil, nil) }

  /// Ends the editing of a row that can no longer be shown, and tells the app.
  func abandon() {
    end()
    callbacks.append { [weak presentation] in presentation?.report(.itemsGone) }
  }

  /// A row that is not loaded has no field yet, and gets the focus when it has.
  func focusField() {
    guard let place else { return }
    awaitsItem = !stack.isLoaded(place)
    scrolling.request(
      ScrollRequest(
        destination: .element(place.key), aligning: Aligning(alignment: .nearest), beginsEditing: true))
  }

  /// The sections that the list must show in place of the app's, or nil if nothing changes. The stack has the old ones.
  func sectionsToShow(given next: [SectionDescription]?) -> [SectionDescription]? {
    guard let old = place else {
      defer { described = nil }
      return next ?? described
    }
    guard var sections = next else { return nil }
    described = nil
    let shown = stack.sections[old.section].description
    guard
      let index = sections.indices.contains(old.section) && sections[old.section].id == shown.id
        ? old.section : sections.firstIndex(where: { $0.id == shown.id }),
      sections[index].items.itemType == shown.items.itemType,
      stack.isLoaded(old)
        || (sections[index].items.hasSameRows(as: shown.items) && old.item < sections[index].items.count)
    else {
      abandon()
      return sections
    }
    place = ItemPlace(section: index, item: old.item)
    guard stack.isLoaded(old) else { return sections }
    let (items, rowsAbove) = (sections[index].items, anchor(old))
    let (found, wanted) = Self.indices(ofRow: old.item, of: shown.items, in: sections[index])
    let target = min(max(wanted, rowsAbove), items.count - (found == nil ? 0 : 1))
    place = ItemPlace(section: index, item: target)
    missingID =
      found == nil && IndexRanges(items.loadedRanges).count == items.count
      ? shown.items.id(at: old.item) : nil
    guard target != found else { return sections }
    // The last known item is taken from the store that had it, so that no chain of splices builds up.
    let last: (store: any ItemStore, index: Int) =
      (shown.items as? SplicedItems)?.source(of: old.item) ?? (shown.items, old.item)
    let insertion = SplicedItems.Insertion(
      index: target, store: found == nil ? last.store : items, source: found ?? last.index)
    described = sections
    sections[index] = sections[index].changing {
      $0.items = SplicedItems(items, removing: found, inserting: insertion)
    }
    return sections
  }

  func didPlaceElements() {
    if isAnchor { scrolling.releaseHeldElement() }
    isAnchor = false
    if awaitsItem, place.map(stack.isLoaded) == true { focusField() }
  }

  /// Makes a row that is in view the anchor of this pass, and returns how many rows it needs above it to stay there.
  private func anchor(_ row: ItemPlace) -> Int {
    let bounds = stack.projection.bounds(at: scrolling.offset)
    guard !scrolling.hasNamedAnchor, let frame = stack.element(at: row.key)?.frame,
      frame.overlapsAlong(bounds)
    else { return 0 }
    isAnchor = true
    scrolling.holdInPlace(row.key, at: frame.start - scrolling.offset)
    let room =
      frame.start - scrolling.offset
      - stack.start(of: ItemOrSection(ItemPlace(section: row.section, item: 0)))
    return (0...row.item).clamping(Int((room / max(1, frame.length) - Tolerance.rounding).rounded(.up)))
  }

  /// Where a row is in a new section, if it is there, and where it should show so as to stay beside its neighbours. After
  /// a change of order, that is its old index.
  private static func indices(ofRow row: Int, of old: any ItemStore, in section: SectionDescription)
    -> (found: Int?, wanted: Int)
  {
    let (new, id) = (section.items, old.id(at: row))
    let neighbors = [row - 1, row + 1].map { (0..<old.count).contains($0) ? old.id(at: $0) : nil }
    let hits = new.indices(of: Set([id] + neighbors.compactMap { $0 }), in: new.loadedRanges, limit: .max)
    func find(_ id: AnyHashable?) -> Int? {
      hits.filter { new.id(at: $0) == id }.min { abs($0 - row) < abs($1 - row) }
    }
    let found =
      find(id)
      ?? section.handlers.extras.formerID.flatMap { formerID in
        new.loadedRanges.joined().first { formerID(new.item(at: $0)) == id }
      }
    let (before, after) = (find(neighbors[0]) ?? -1, find(neighbors[1]) ?? new.count)
    if let found, (before < found && found < after) || found == before + 1 || found == after - 1 {
      return (found, found)
    }
    let gap = after - (found ?? .max < after ? 1 : 0)
    return (found, after == before + 1 ? gap : row)
  }
}
