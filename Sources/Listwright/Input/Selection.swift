/// Keeps the selection, and changes it as clicks and keys ask.
///
/// It holds ranges of indices, which follow each update. Ids are read only when the app asks for keys.
@MainActor
final class Selection {
  /// The mode that is in force. Edit mode overrides the one that the app has set.
  var mode: ListSelectionMode = .none {
    didSet {
      if mode == .none { assignedKeys = nil }
      if mode == .none || (mode == .single && assignedKeys == nil) {
        replace(with: mode == .none ? nil : items.first)
      }
    }
  }
  private let stack: SectionStack
  private(set) var items: SelectedItems = SelectedItems()
  /// The keys that the app has set, until the description that has them is on screen.
  private var assignedKeys: Set<ItemKey>?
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
    if let known = assignedKeys ?? cachedKeys { return known }
    let keys = items.keys { updateUnderWay?.new[$0] ?? stack.sections[$0].description }
    cachedKeys = keys
    return keys
  }

  var count: Int { assignedKeys?.count ?? items.count }

  /// The selected items that are loaded, in list order.
  var batch: ItemBatch {
    (assignedKeys.map { SelectedItems($0, in: stack) } ?? items).batch {
      updateUnderWay?.new[$0] ?? stack.sections[$0].description
    }
  }

  func ranges(inSection section: Int) -> [Range<Int>] { items.sections[section]?.ranges ?? [] }
  /// Whether an item is selected. In a small selection, so is any other item with the same id.
  func contains(_ place: ItemPlace, identity: @autoclosure () -> ElementIdentity) -> Bool {
    if items.isEmpty { return false }
    if items.contains(place) { return true }
    guard items.hasAtMost(SelectedItems.repeatLimit) else { return false }
    let identity = identity()
    return identity.item.map { keys.contains(ItemKey($0, in: identity.section)) } == true
  }

  /// Whether the selection is these keys and no more. It reads no id if the counts differ.
  func isExactly(_ other: Set<ItemKey>) -> Bool {
    (assignedKeys != nil || items.count == other.count) && keys == other
  }

  func assign(_ keys: Set<ItemKey>) {
    (assignedKeys, awaitsAll, range) = (keys, false, SelectionRange())
  }

  /// Takes a selection that a gesture has made. Shift then extends it from `start`.
  func replace(with next: SelectedItems, start: ItemPlace?) {
    (items, assignedKeys, awaitsAll, range.start) = (next, nil, false, start)
    didChange()
  }

  /// Selects every item that can be. With `again` it does so once more when the next description is on screen.
  func selectAll(again: Bool = false) {
    // The app's layout closures run in the middle of an update, when the stack's indices are about to change.
    guard updateUnderWay == nil else {
      awaitsAll = true
      return
    }
    var all = SelectedItems()
    if let first = stack.place(at: .start), let last = stack.place(at: .end) {
      all.set(first...last, to: true, in: stack)
    }
    replace(with: all, start: range.start)
    awaitsAll = again
  }

  /// Deselects everything, and returns whether anything was selected.
  @discardableResult
  func clear() -> Bool {
    defer { replace(with: SelectedItems(), start: nil) }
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
    if mode == .multiple, modifiers.contains(.shift), range.start != nil {
      range.extend(&items, to: place, keepsOthers: modifiers.contains(.control), in: stack)
      (cachedKeys, mayHaveChanged) = (nil, true)
      return
    }
    let toggles = modifiers.contains(.control) || (mode == .multiple && modifiers.contains(.touch))
    let key = stack.key(of: place)
    if toggles && contains(place, identity: ElementIdentity(section: key.section, item: key.id)) {
      items.removeEveryOccurrence(of: place, in: stack)
    } else if toggles && mode == .multiple {
      items.insert(place)
    } else {
      replace(with: place)
    }
    didChange()
    range.start = place
  }

  /// Carries the selection into a new description.
  func follow(_ update: Reconciliation) {
    let hasLostItems = items.carry(through: update, allowsSeveral: mode != .single)
    // The ids of the selected items can change without any of them moving, as when a page is loaded.
    if hasLostItems || !items.isEmpty && update.changesLoadedItems { didChange() }
    range.follow(update)
    updateUnderWay = update
  }

  /// Looks up the keys that the app has set, now that the stack holds the latest description.
  func didApplyUpdate() {
    updateUnderWay = nil
    resolveAssignedKeys()
    if awaitsAll && mode == .multiple { selectAll() }
    awaitsAll = false
  }

  /// Returns whether the selection may have changed since this was last called.
  func takeChange() -> Bool {
    defer { mayHaveChanged = false }
    return mayHaveChanged
  }

  private func didChange() {
    (cachedKeys, range.end, mayHaveChanged) = (nil, nil, true)
  }

  private func replace(with place: ItemPlace?) {
    items = SelectedItems()
    if let place { items.insert(place) }
    didChange()
  }

  /// Finds the keys that the app has set, and drops those that name no item.
  func resolveAssignedKeys() {
    guard let assigned = assignedKeys.take() else { return }
    items = SelectedItems(assigned, in: stack)
    didChange()
    if items.count < assigned.count {
      stack.reportWrongIDTypes(
        of: assigned.subtracting(keys), cause: "There is no such item to select, so it is left out.")
    }
    if mode == .single { replace(with: items.first) }
  }

}
