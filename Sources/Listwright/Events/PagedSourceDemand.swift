/// Tells each paged source which of its rows are in and near the viewport, and which are chosen. It does nothing in a list that has none.
@MainActor
final class PagedSourceDemand: PassPart {
  private let stack: SectionStack
  private let interactions: Interactions
  private let presentation: ListPresentation
  private let callbacks: CallbackQueue
  /// The source of each paged section, by the section's index.
  private var stores: [Int: PageStore] = [:]
  private var readers: [ObjectIdentifier: PageReader] = [:]
  /// When a scrollbar that has been dragged further than a viewport will count as resting.
  private var restTime: Double?
  /// Whether that has happened twice with no rest between, so that the rows in view are only flying by.
  private var isFlying: Bool = false

  /// The seconds for which a dragged scrollbar must keep to the same rows before their pages are loaded.
  private static var restingDuration: Double { 0.1 }

  init(
    stack: SectionStack, interactions: Interactions, presentation: ListPresentation, callbacks: CallbackQueue
  ) {
    self.stack = stack
    self.interactions = interactions
    self.presentation = presentation
    self.callbacks = callbacks
  }

  var needsFrame: Bool { isFlying }

  /// Notes how far the user has scrolled in this pass.
  func follow(_ distance: Double, in pass: PassContext) {
    guard !readers.isEmpty || restTime != nil else { return }
    if !pass.viewport.isDragging || pass.time >= restTime ?? .infinity { (restTime, isFlying) = (nil, false) }
    guard pass.viewport.isDragging, abs(distance) > pass.projection.size.length else { return }
    (restTime, isFlying) = (pass.time + Self.restingDuration, restTime != nil)
  }

  /// Begins to read the sources of a new description, and stops reading those that it no longer has.
  func remap(through update: Reconciliation) {
    if update.replacedSections == nil { stores = [:] }
    for index in update.changedSections {
      let store = update.new[index].paging?.store
      if store != nil || !stores.isEmpty { stores[index] = store }
    }
    guard !stores.isEmpty || !readers.isEmpty else { return }
    let previous = readers
    readers = [:]
    for (index, store) in stores where readers[ObjectIdentifier(store)] == nil {
      readers[ObjectIdentifier(store)] =
        previous[ObjectIdentifier(store)] ?? makeReader(of: store, inSection: update.new[index].id)
    }
  }

  /// - Parameter nearViewport: What is in and near the viewport. It is nil while the list is off screen.
  func update(_ nearViewport: @autoclosure () -> [PlacedElement]?, isNewDescription: Bool) {
    guard !readers.isEmpty else { return }
    let elements = nearViewport()
    var bounds: [Int: Range<Int>] = [:]
    for place in (isFlying ? [] : elements ?? []).lazy.compactMap(\.place) {
      let known = bounds[place.section] ?? place.item..<place.item
      bounds[place.section] = min(known.lowerBound, place.item)..<max(known.upperBound, place.item + 1)
    }
    var demands: [ObjectIdentifier: PageReader.Demand] = [:]
    // The page that a dragged item came from is kept, however far the drag goes.
    let dragged = interactions.reorder.source.map { [(key: $0.section, value: $0.item..<$0.item + 1)] } ?? []
    for (section, range) in bounds.sorted(by: { $0.key < $1.key }) + dragged {
      guard stores[section] != nil, let items = stack.sections[section].description.items.paged else {
        continue
      }
      demands[ObjectIdentifier(items.store), default: .init()].rows.append(items.sourceRange(of: range))
    }
    // The focus and an open field follow their rows by id, which a placeholder does not have.
    let attended = [interactions.focus.place, interactions.editedRow.place].compactMap {
      $0.map(ChosenRows.init)
    }
    for chosen in [interactions.selection.items] + attended + interactions.choices.all.map(\.rows) {
      var sources: [ObjectIdentifier: (items: PagedItems, rows: [Range<Int>])] = [:]
      for (section, rows) in chosen.sections {
        guard let items = stack.sections[section].description.items.paged else { continue }
        sources[ObjectIdentifier(items.store), default: (items, [])].rows += rows.ranges.map(
          items.sourceRange(of:))
      }
      for (source, (items, rows)) in sources {
        var demand = demands[source] ?? .init()
        demand.chosenPages.formUnion(items.store.pages(holding: IndexRanges(rows).ranges))
        (demand.generation, demand.count) = (items.table.generation, items.table.count)
        demands[source] = demand
      }
    }
    for (key, reader) in readers {
      var demand = demands[key] ?? .init()
      if elements == nil { demand.rows = reader.demand.rows }
      demand.isActive = elements != nil || interactions.choices.isWaiting
      guard isNewDescription || demand != reader.demand else { continue }
      callbacks.append { [weak reader] in reader?.read(demand) }
    }
  }

  private func makeReader(of store: PageStore, inSection section: AnyHashable) -> PageReader {
    PageReader(
      of: store, onChange: { [weak presentation] in presentation?.pagesDidChange() },
      onMistake: { [weak presentation] mistake in
        presentation?.log.report(ListDiagnostic(section: section, cause: mistake.cause, fix: mistake.fix))
        presentation?.onChange()
      })
  }
}
