extension HostedList {
  /// How many items the user can select. The default is none, and changing to that clears the selection.
  public var selectionMode: ListSelectionMode {
    get { engine.selectionMode }
    set {
      guard newValue != selectionMode else { return }
      engine.selectionMode = newValue
      if !isEditing { engine.parts.interactions.selection.mode = newValue }
      engine.setNeedsPass()
    }
  }

  /// The selected items. An item stays selected through updates, and to another section, until it is removed.
  ///
  /// Of keys that are set, those that are not in the latest description are dropped, and in single mode all
  /// but the first in the list. Rows of a paged source that are not loaded have no key, and are left out.
  ///
  /// - Complexity: O(*k*) in the selected items, when it is first read after a change.
  public var selection: Set<ItemKey> {
    get {
      engine.willRead()
      return engine.parts.interactions.selection.keys
    }
    set {
      guard !engine.parts.interactions.selection.isExactly(newValue) else { return }
      engine.parts.interactions.selection.assign(newValue)
      engine.parts.interactions.selectionReporter.appDidAssign(newValue)
      engine.setNeedsPass()
    }
  }

  /// How many items are selected, with rows that are not loaded. It reads no id.
  public var selectionCount: Int {
    engine.willRead()
    return engine.parts.interactions.selection.count
  }

  /// The selected items that are of the given type, in list order. Rows that are not loaded are left out.
  ///
  /// - Complexity: O(*k*) in the selected items. It reads no id.
  public func selectedItems<Item>(_ type: Item.Type) -> [Item] {
    engine.willRead()
    return engine.parts.interactions.selection.batch.items(type)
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
  public var isEditing: Bool {
    get { engine.parts.editMode.isOn }
    set {
      guard newValue != isEditing else { return }
      let user = engine.parts.interactions
      engine.parts.editMode.turn(on: newValue)
      user.swipe.close()
      user.selectionDrag.abandon()
      if !newValue { user.selection.clear() }
      user.selection.mode = newValue ? .multiple : selectionMode
      engine.setNeedsPass()
    }
  }

  /// The indices of the selected items in a section, as ascending ranges. It reads no id, so it is cheap for any
  /// number of items, and it includes rows that are not loaded.
  public func selectedRanges(in section: some Hashable) -> [Range<Int>] {
    engine.willRead()
    return engine.parts.stack.sectionIndex(of: section).map(
      engine.parts.interactions.selection.ranges(inSection:)) ?? []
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
