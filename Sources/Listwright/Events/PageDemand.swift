/// Tells each paged source which of its rows are in and near the viewport. It does nothing in a list that has none.
@MainActor
final class PageDemand {
  private let presentation: ListPresentation
  private let callbacks: CallbackQueue
  /// The source of each paged section, by the section's index.
  private var stores: [Int: PageStore] = [:]
  private var readers: [ObjectIdentifier: PageReader] = [:]

  init(presentation: ListPresentation, callbacks: CallbackQueue) {
    self.presentation = presentation
    self.callbacks = callbacks
  }

  /// Begins to read the sources of a new description, and stops reading those that it no longer has.
  func follow(_ update: Reconciliation) {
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

  /// - Parameters:
  ///   - elements: What is in and near the viewport. It is nil while the list is off screen.
  ///   - dragged: Where a dragged item came from. Its page is kept, however far the drag goes.
  func update(_ elements: [PlacedElement]?, dragged: ItemPlace?, isNewDescription: Bool) {
    guard !readers.isEmpty else { return }
    var bounds: [Int: Range<Int>] = [:]
    for place in (elements ?? []).lazy.compactMap(\.place) {
      let known = bounds[place.section] ?? place.item..<place.item
      bounds[place.section] = min(known.lowerBound, place.item)..<max(known.upperBound, place.item + 1)
    }
    var rows: [ObjectIdentifier: [Range<Int>]] = [:]
    let held = dragged.map { [(key: $0.section, value: $0.item..<$0.item + 1)] } ?? []
    for (section, range) in bounds.sorted(by: { $0.key < $1.key }) + held {
      if let store = stores[section] { rows[ObjectIdentifier(store), default: []].append(range) }
    }
    for (key, reader) in readers {
      let wanted = elements == nil ? nil : rows[key] ?? []
      guard isNewDescription || wanted != (reader.isOnScreen ? reader.rows : nil) else { continue }
      callbacks.append { [weak reader] in reader?.read(wanted) }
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
