/// Keeps the selection, and changes it as clicks and keys ask.
///
/// It holds ranges of indices, which follow each update. Ids are read only when the app asks for keys.
@MainActor
final class Selection: PassPart {
  /// The mode that is in force. Edit mode overrides the one that the app has set.
  var mode: ListSelectionMode = .none {
    didSet {
      if mode == .none { (assignedKeys, awaitedKeys) = (nil, []) }
      if mode == .none || (mode == .single && assignedKeys == nil) {
        replace(with: mode == .none ? nil : items.first)
      }
    }
  }
  /// The most items that the user can select, if there is a limit.
  var limit: Int?
  /// Called with the limit when that has kept the user from selecting a row.
  var onLimit: (Int) -> Void = { _ in }
  /// Called when the app has selected one row alone.
  var onAppSelectedRow: (ItemPlace) -> Void = { _ in }
  private let stack: SectionStack
  private(set) var items: ChosenRows = ChosenRows()
  /// The keys that the app has set, until the description that has them is on screen.
  private var assignedKeys: Set<ItemKey>?
  /// The keys of a binding that name no item yet. They are kept until the user or the app changes the selection.
  private(set) var awaitedKeys: Set<ItemKey> = []
  /// The keys of `items`, if they have been asked for since those last changed.
  private var cachedKeys: Set<ItemKey>?
  /// Whether the app has asked to select all of a description that is not on screen yet.
  private var awaitsAll: Bool = false
  private var mayHaveChanged: Bool = false
  private var range: SelectionRange = SelectionRange()
  /// The update that is being applied. `items` is in its new sections before the stack is.
  private var updateUnderWay: Reconciliation?

  init(stack: SectionStack) {
    self.stack = stack
  }

  /// - Complexity: O(*k*) in the selected items, the first time after they have changed.
  var keys: Set<ItemKey> {
    if let assignedKeys, assignedKeys.first?.isInAnySection == true {
      return ChosenRows(assignedKeys, in: stack).keys { stack.sections[$0].description }
    }
    if let known = assignedKeys ?? cachedKeys { return known }
    let keys = items.keys { updateUnderWay?.new[$0] ?? stack.sections[$0].description }
    cachedKeys = keys
    return keys
  }

  var count: Int { assignedKeys?.count ?? items.count }

  /// The selected rows with their sections, in list order.
  var parts: [ChosenPart] {
    (assignedKeys.map { ChosenRows($0, in: stack) } ?? items).parts {
      updateUnderWay?.new[$0] ?? stack.sections[$0].description
    }
  }

  /// Whether the selection is only a part of what the user chose, because some rows could not be found again.
  var hasLostRows: Bool { assignedKeys == nil && items.hasLostRows }

  /// Whether the selection is these keys and no more. It reads no id if the counts differ.
  func isExactly(_ other: Set<ItemKey>) -> Bool {
    if let assignedKeys { return assignedKeys == other }
    // Rows that share an id have one key, so keys that the app gives back may be fewer than the rows.
    return !items.hasLostRows
      && (items.count == other.count ? keys == other : cachedKeys == other && parts.areLoaded)
  }

  /// - Parameter waits: Whether a key that names no item is kept, to select that item when it comes.
  func assign(_ keys: Set<ItemKey>, waits: Bool = false) {
    (assignedKeys, awaitedKeys, awaitsAll, range) = (keys, waits ? keys : [], false, SelectionRange())
  }

  /// Takes a selection that a gesture has made. Shift then extends it from `start`.
  func replace(with next: ChosenRows, start: ItemPlace?) {
    (items, assignedKeys, awaitsAll, range.start) = (next, nil, false, start)
    awaitedKeys = []
    didChange()
  }

  /// Selects every item that can be. With `again` it does so once more when the next description is on screen.
  func selectAll(again: Bool = false) {
    // The app's layout closures run in the middle of an update, when the stack's indices are about to change.
    guard updateUnderWay == nil else {
      awaitsAll = true
      return
    }
    var all = ChosenRows()
    if let first = stack.place(at: .start), let last = stack.place(at: .end) {
      all.set(first...last, to: true, in: stack)
    }
    guard isWithinLimit(all) else { return }
    replace(with: all, start: range.start)
    awaitsAll = again
  }

  /// Deselects everything, and returns whether anything was selected.
  @discardableResult
  func clear() -> Bool {
    defer { replace(with: ChosenRows(), start: nil) }
    return assignedKeys.map { !$0.isEmpty } ?? !items.isEmpty
  }

  /// Makes `place` the item from which Shift extends the selection, unless there is one.
  func startRangeIfNeeded(at place: ItemPlace?) {
    range.start = range.start ?? place
  }

  func isSelectable(_ place: ItemPlace) -> Bool {
    mode != .none
      && stack.sections[place.section].description.handlers.isSelectable?(stack.item(at: place)) != false
  }

  /// Selects as a click with `modifiers` does.
  func choose(_ place: ItemPlace, modifiers: KeyModifiers) {
    guard isSelectable(place) else { return }
    resolveAssignedKeys()
    awaitedKeys = []
    let takesSeveral = mode == .multiple && limit != 1
    if takesSeveral, modifiers.contains(.shift), range.start != nil {
      // The app's `selectable` may read the selection, so that is changed only once the app has been asked.
      var (next, nextRange) = (items, range)
      nextRange.extend(&next, to: place, keepsOthers: modifiers.contains(.control), in: stack)
      guard isWithinLimit(next) else { return }
      (items, range, cachedKeys, mayHaveChanged) = (next, nextRange, nil, true)
      return
    }
    let toggles = modifiers.contains(.control) || (mode == .multiple && modifiers.contains(.touch))
    if toggles && items.contains(place) {
      items.remove(place.item..<place.item + 1, inSection: place.section)
    } else if let limit, (toggles && takesSeveral ? items.count : 0) >= limit {
      return onLimit(limit)
    } else if toggles && takesSeveral {
      items.insert(place)
    } else {
      replace(with: place)
    }
    didChange()
    range.start = place
  }

  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] { items.watchedPlaces(in: update) }

  func remap(through update: Reconciliation) {
    let next = items.carried(through: update)
    // The keys can change while the count stays, as when a page is loaded or an item goes to another section.
    let mayHaveOtherKeys =
      !items.isEmpty && (update.changesLoadedItems || update.hasNewIDs || !update.crossings.isEmpty)
      || update.isStructural && next.count != items.count
    items = next
    if mayHaveOtherKeys { didChange() }
    range = range.carried(through: update)
    updateUnderWay = update
  }

  /// Looks up the keys that the app has set, now that the stack holds the latest description.
  func didApplyUpdate() {
    let update = updateUnderWay.take()
    if assignedKeys == nil, let update, update.isStructural || update.hasNewIDs || update.changesLoadedItems {
      selectAwaitedItems()
    }
    resolveAssignedKeys()
    if awaitsAll && mode == .multiple { selectAll() }
    awaitsAll = false
  }

  /// Returns whether the selection may have changed since this was last called.
  func takeChange() -> Bool {
    defer { mayHaveChanged = false }
    return mayHaveChanged
  }

  /// A selection that the app has made too large can still be made smaller.
  private func isWithinLimit(_ next: ChosenRows) -> Bool {
    guard let limit, next.count > max(limit, items.count - 1) else { return true }
    onLimit(limit)
    return false
  }

  private func stopAwaiting(_ found: Set<ItemKey>) {
    awaitedKeys.subtract(
      awaitedKeys.first?.isInAnySection == true ? Set(found.map { ItemKey(inAnySection: $0.id) }) : found)
  }

  private func selectAwaitedItems() {
    let found = ChosenRows(awaitedKeys, in: stack)
    guard !found.isEmpty else { return }
    stopAwaiting(found.keys { stack.sections[$0].description })
    for (section, run) in found.runs(notIn: items) { items.insert(run, inSection: section) }
    didChange()
    didTakeAppsKeys()
  }

  /// Keys and Shift go on from a row that the app has selected alone, as they do from one that was clicked.
  private func didTakeAppsKeys() {
    if mode == .single { replace(with: items.first) }
    guard items.count == 1, let place = items.first else { return }
    range.start = place
    onAppSelectedRow(place)
  }

  private func didChange() {
    (cachedKeys, range.end, mayHaveChanged) = (nil, nil, true)
    if items.isEmpty { items.hasLostRows = false }
  }

  private func replace(with place: ItemPlace?) {
    items = ChosenRows()
    if let place { items.insert(place) }
    didChange()
  }

  /// Finds the keys that the app has set, and leaves out those that name no item.
  func resolveAssignedKeys() {
    guard let assigned = assignedKeys.take() else { return }
    items = ChosenRows(assigned, in: stack)
    didChange()
    if !awaitedKeys.isEmpty { stopAwaiting(keys) }
    if items.count < assigned.count {
      stack.reportWrongIDTypes(
        of: assigned.subtracting(keys), cause: "There is no such item to select, so it is left out.")
    }
    didTakeAppsKeys()
  }
}

/// The range that Shift extends the selection over.
@MainActor
struct SelectionRange {
  /// The item from which Shift extends the selection.
  var start: ItemPlace?
  /// The other end, while the selection is exactly the range.
  var end: ItemPlace?

  /// Selects from `start` to `next`. If the selection is a range from there already, only the difference is visited.
  mutating func extend(
    _ items: inout ChosenRows, to next: ItemPlace, keepsOthers: Bool, in stack: SectionStack
  ) {
    guard let start else { return }
    if !keepsOthers, let end, (end < start) == (next < start) {
      let grows = next < start ? next < end : next > end
      items.set(min(end, next)...max(end, next), to: grows, in: stack)
      items.insert(next)
    } else {
      if !keepsOthers { items = ChosenRows() }
      items.set(min(start, next)...max(start, next), to: true, in: stack)
    }
    end = keepsOthers ? nil : next
  }

  func carried(through update: Reconciliation) -> SelectionRange {
    SelectionRange(
      start: start.flatMap(update.identifiedDestination(of:)), end: update.changesItems ? nil : end)
  }
}
