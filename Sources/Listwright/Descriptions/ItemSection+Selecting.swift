extension ItemSection {
  /// Sets what a tap, a click or Return on an item does.
  ///
  /// A click with Control or Shift does not call it, unless the `selectionMode` is `.none`. Space calls it for a row
  /// that cannot be selected.
  public func onSelect(_ action: @escaping (Item) -> Void) -> Self {
    changing { $0.handlers.onSelect = Self.erasing(action) }
  }

  /// Offers the arrows, Home, End, the Page keys, Return, Space and Escape to the item that has the focus, before the
  /// list uses them. Return true to take it.
  ///
  /// In a right-to-left list, left and right arrive swapped, so `.right` always means forwards.
  public func onKey(_ handle: @escaping (Item, Keystroke.Key) -> Bool) -> Self {
    changing { $0.handlers.onKey = { item, key in Self.typed(item).map { handle($0, key) } ?? false } }
  }

  /// Says which items the user can add to the list's selection. By default all can be.
  ///
  /// It is asked about each row that joins the selection. A row of a paged source is asked about when it is loaded, and
  /// leaves the selection if it is refused.
  public func selectable(_ isSelectable: @escaping (Item) -> Bool) -> Self {
    changing { $0.handlers.isSelectable = Self.erasing(isSelectable) }
  }

  /// Sets what opens an item: a double click, Return, or a finger's tap. It is not called in edit mode.
  public func onActivate(_ action: @escaping (Item) -> Void) -> Self {
    changing { $0.handlers.interactions.onActivate = Self.erasing(action) }
  }

  /// Lets Ctrl+C, or Command-C, copy the selected items. `text` gives each item's line on the clipboard.
  public func copies(_ text: @escaping (Item) -> String) -> Self {
    changing { $0.handlers.interactions.copiedLine = Self.erasing(text) }
  }

  /// Lets the user go to an item by typing the start of its name, whatever its case and accents.
  ///
  /// A pause of a second starts another name.
  ///
  /// - Complexity: A key reads names from the focused item on, until one matches.
  public func typeToSelect(_ name: @escaping (Item) -> String) -> Self {
    changing { $0.handlers.interactions.typedNames = { $0.items(Item.self).map(name) } }
  }
}
