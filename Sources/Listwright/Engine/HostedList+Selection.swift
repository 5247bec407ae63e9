extension HostedList {
  /// How many items the user can select. The default is none, and changing to that clears the selection.
  ///
  /// A click on empty space clears the selection. A rubber band starts there, or once the pointer leaves a row that
  /// cannot be dragged, and with Shift or Control it adds to the selection. Of rows that share an id, the user selects
  /// only those that they click.
  public var selectionMode: ListSelectionMode {
    get { engine.selectionMode }
    set {
      guard newValue != selectionMode else { return }
      engine.selectionMode = newValue
      if !isEditing { engine.parts.interactions.selection.mode = newValue }
      engine.setNeedsPass()
    }
  }

  /// The most items that the user can select, in edit mode too. The default is nil, for any number.
  ///
  /// A click or a key that would select more changes nothing, a drag stops short, and `onActionFailure` is told. With a limit of one, each choice replaces the
  /// last. A `selection` that you set may be larger.
  public var selectionLimit: Int? {
    get { engine.parts.interactions.selection.limit }
    set {
      if let newValue, newValue < 0 {
        report(
          ListDiagnostic(
            cause: "selectionLimit is \(newValue), so 0 is used.", fix: "Give a count, or nil for no limit."))
      }
      engine.parts.interactions.selection.limit = newValue.map { max(0, $0) }
    }
  }

  /// The selected items. An item stays selected through updates, and to another section, until it is removed.
  ///
  /// Of keys that are set, those that are not in the latest description are dropped, and in single mode all
  /// but the first in the list. A key selects every row that has its id. Rows of a paged source have keys only while
  /// they are loaded, so to act on a selection of those, use ``loadSelectedItems(_:)``.
  ///
  /// - Complexity: O(*k*) in the selected items, when it is first read after a change.
  public var selection: Set<ItemKey> {
    get {
      engine.willRead()
      return engine.parts.interactions.selection.keys
    }
    set {
      assignSelection(newValue, waits: false)
    }
  }

  /// The selection as a binding sees it. A key that names no item stays in it, and selects that item when it comes, until
  /// the user or the app changes the selection.
  package var boundSelection: Set<ItemKey> {
    get { selection.union(engine.parts.interactions.selection.awaitedKeys) }
    set { assignSelection(newValue, waits: true) }
  }

  private func assignSelection(_ keys: Set<ItemKey>, waits: Bool) {
    let selection = engine.parts.interactions.selection
    guard !selection.isExactly(keys) || !selection.awaitedKeys.isEmpty else { return }
    selection.assign(keys, waits: waits)
    engine.parts.interactions.selectionReporter.appDidAssign(keys)
    engine.setNeedsPass()
  }

  /// How many items are selected, with rows that are not loaded. It reads no id.
  public var selectionCount: Int {
    engine.willRead()
    return engine.parts.interactions.selection.count
  }

  /// The selected items that are of the given type, in list order.
  ///
  /// It never gives a part of them. If some rows of a paged source are not loaded, it gives none, with a diagnostic, and
  /// ``loadSelectedItems(_:)`` gives them all.
  ///
  /// - Complexity: O(*k*) in the selected items. It reads no id.
  public func selectedItems<Item>(_ type: Item.Type) -> [Item] {
    engine.willRead()
    let selection = engine.parts.interactions.selection
    let parts = selection.parts.filter { $0.section.items.mayHold(type) }
    guard parts.areLoaded, !selection.hasLostRows else {
      report(
        ListDiagnostic(
          cause: "Some of the rows that the user selected are not in memory, so selectedItems gives none.",
          fix: "With a paged source, call loadSelectedItems."))
      return []
    }
    return parts.batch.items(type)
  }

  /// All the items of the given type that are selected now, in list order. Those that are not in memory are loaded.
  ///
  /// ``actionProgress`` follows the loading. Cancelling the task ends it, and so does ``cancelActions()``.
  ///
  /// - Throws: A ``ListActionFailure`` if they cannot all be had, or `CancellationError`.
  public func loadSelectedItems<Item>(_ type: Item.Type) async throws -> [Item] {
    engine.willRead()
    let (interactions, stack) = (engine.parts.interactions, engine.parts.stack)
    interactions.selection.resolveAssignedKeys()
    let rows = interactions.selection.items.inSections { stack.sections[$0].description.items.mayHold(type) }
    guard !rows.isEmpty else { return [] }
    let choice = interactions.choices.record(rows)
    try await interactions.choices.waitUntilReady(choice)
    return choice.parts.batch.items(type)
  }

  /// How much of the rows that an action waits for has been loaded, from 0 to 1, or nil if none waits. It is observable.
  public var actionProgress: Double? { engine.parts.interactions.choices.progress.fraction }

  /// Gives up every action that is waiting for rows to load, as Escape does.
  public func cancelActions() {
    engine.parts.interactions.choices.cancelAll()
  }

  /// Selects every item of the latest description that can be selected.
  ///
  /// It needs edit mode or a `selectionMode` of `.multiple`. Otherwise it changes nothing, and gives a diagnostic.
  public func selectAll() {
    let selection = engine.parts.interactions.selection
    guard selection.mode == .multiple else {
      return report(
        ListDiagnostic(
          cause: "selectAll() was called on a list that cannot select several items, so nothing has changed.",
          fix: "Set selectionMode to .multiple, or isEditing to true, first."))
    }
    selection.selectAll(again: presentation.hasUpdate || engine.isInPass)
    engine.setNeedsPass()
  }

  /// Whether the list is in edit mode, where items have check marks and those that can be moved have handles.
  ///
  /// Every tap then toggles its item's selection, whatever `selectionMode` is. Rows cannot be swiped, and neither
  /// `onSelect` nor `onActivate` is called. Leaving edit mode clears the selection.
  ///
  /// A tile has no handle or delete control, and its mark lies over its corner. A tile is any item of a horizontal list
  /// or a carousel, one whose width is measured, or one outside a list layout that takes at most 60% of the list's
  /// width.
  public var isEditing: Bool {
    get { engine.parts.editMode.isOn }
    set {
      guard newValue != isEditing else { return }
      let interactions = engine.parts.interactions
      engine.parts.editMode.turn(on: newValue)
      interactions.swipe.close()
      interactions.selectionDrag.abandon()
      if !newValue { interactions.selection.clear() }
      interactions.selection.mode = newValue ? .multiple : selectionMode
      engine.setNeedsPass()
    }
  }

  /// The indices of the selected items in a section, as ascending ranges. It reads no id, so it is cheap for any
  /// number of items, and it includes rows that are not loaded.
  ///
  /// They are indices into the latest description, even before that is on screen, and never those of other rows. So there
  /// are none, with a diagnostic, from the invalidation of a paged source until the new rows come, and none if only a part of
  /// the selection could then be found.
  public func selectedRanges(in section: some Hashable) -> [Range<Int>] {
    engine.willRead()
    let stack = engine.parts.stack
    var rows = engine.parts.interactions.selection.items
    let latest =
      rows.isEmpty || engine.isInPass
      ? nil : presentation.preview() ?? engine.parts.interactions.reorder.ownSections
    if let latest {
      let update = Reconciliation(from: stack.sections.map(\.description), to: latest)
      if update.isStructural { update.findCrossings(among: rows.watchedPlaces(in: update)) }
      rows = rows.carried(through: update)
    }
    let found =
      latest.map { $0.firstIndex { $0.id == AnyHashable(section) } } ?? stack.sectionIndex(of: section)
    guard let index = found, !rows[index].isEmpty else { return [] }
    let items = (latest?[index] ?? stack.sections[index].description).items
    guard items.paged?.isOutdated != true, !rows.hasLostRows else {
      report(
        ListDiagnostic(
          section: section,
          cause: "The source has changed since the rows were selected, so selectedRanges gives none.",
          fix: "Call loadSelectedItems, which waits for the new rows or says why it cannot."))
      return []
    }
    return rows[index].ranges
  }

  /// Called, at most once a frame, when the user or an update has changed the selection.
  ///
  /// While it is set, each change builds the set of keys.
  public var onSelectionChange: ((Set<ItemKey>) -> Void)? {
    get { engine.parts.interactions.selectionReporter.onChange }
    set { engine.parts.interactions.selectionReporter.onChange = newValue }
  }

  /// Called, at most once a frame, when `selectionCount` has changed for any reason. It reads no id.
  public var onSelectionCountChange: ((Int) -> Void)? {
    get { engine.parts.interactions.selectionReporter.onCountChange }
    set { engine.parts.interactions.selectionReporter.onCountChange = newValue }
  }

  /// The item that the arrow keys move from. Setting it does not scroll. If it is removed, the next item takes over.
  ///
  /// A click or a tap moves the focus too, and so does selecting one row alone from code.
  public var focusedItem: ItemKey? {
    get {
      engine.willRead()
      return engine.parts.interactions.focus.key
    }
    set {
      let focus = engine.parts.interactions.focus
      // The focus has a place and no key while it is on a placeholder.
      guard newValue != focus.key || (newValue == nil && focus.place != nil) else { return }
      focus.assign(newValue)
      engine.setNeedsPass()
    }
  }
}
