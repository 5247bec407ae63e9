extension HostedList {
  /// How many items the user can select. The default is none, and changing to that clears the selection.
  public var selectionMode: ListSelectionMode {
    get { engine.parts.interactions.selection.mode }
    set {
      guard newValue != selectionMode else { return }
      engine.parts.interactions.selection.mode = newValue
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
    get { engine.parts.interactions.selection.onChange }
    set { engine.parts.interactions.selection.onChange = newValue }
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
