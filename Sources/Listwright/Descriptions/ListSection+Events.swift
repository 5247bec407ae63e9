extension ListSection {
  /// Sets what a tap, a click or Return on an item does.
  public func onSelect(_ action: @escaping (Item) -> Void) -> ListSection {
    changing { $0.handlers.onSelect = Self.erasing(action) }
  }

  /// Adds a step that sets up each item's cell, such as wiring its buttons. It runs on every update.
  public func configure(_ setUp: @escaping (Cell, Item) -> Void) -> ListSection where Cell: ListCell {
    adding(setUp)
  }

  /// Adds a step that sets up each item's cell, in a section that names none. It runs on every update.
  ///
  /// `type` may be a class or a protocol. If a cell is not one, the step is skipped with a diagnostic.
  public func configure<View>(_ type: View.Type, _ setUp: @escaping (View, Item) -> Void) -> ListSection
  where Cell == Never {
    adding(setUp)
  }

  /// Sets what undoes the `configure` steps, once a cell no longer shows an item of this section.
  package func tearDown(_ undo: @escaping (any ListCell) -> Void) -> ListSection {
    changing { $0.handlers.extras.tearDown = undo }
  }

  /// Sets what to call when an item comes into the viewport.
  public func onAppear(_ action: @escaping (Item) -> Void) -> ListSection {
    changing { $0.handlers.visibility.enter = Self.erasing(action) }
  }

  /// Sets what to call when an item leaves the viewport or the list. It alternates with `onAppear` for each id.
  public func onDisappear(_ action: @escaping (Item) -> Void) -> ListSection {
    changing { $0.handlers.visibility.exit = Self.erasing(action) }
  }

  /// Sets what to call when some part of the section comes into the viewport.
  public func onSectionAppear(_ action: @escaping () -> Void) -> ListSection {
    changing { $0.handlers.onSectionAppear = action }
  }

  /// Sets what to call when the last part of the section leaves the viewport.
  public func onSectionDisappear(_ action: @escaping () -> Void) -> ListSection {
    changing { $0.handlers.onSectionDisappear = action }
  }

  /// Sets what to call as an item enters and exits the working range, which is the viewport and what lies
  /// ahead of it in the direction of scrolling. Start and cancel prefetching here.
  public func onWorkingRange(enter: @escaping (Item) -> Void, exit: @escaping (Item) -> Void = { _ in })
    -> ListSection
  {
    changing {
      $0.handlers.workingRange = SectionHandlers.Presence(
        enter: Self.erasing(enter), exit: Self.erasing(exit))
    }
  }

  /// Offers the arrows, Home, End, the Page keys, Return, Space and Escape to the item that has the focus, before the list uses it. Return true to take it.
  ///
  /// In a right-to-left list, left and right arrive swapped, so `.right` always means forwards.
  public func onKey(_ handle: @escaping (Item, Keystroke.Key) -> Bool) -> ListSection {
    changing { $0.handlers.onKey = { item, key in Self.typed(item).map { handle($0, key) } ?? false } }
  }

  /// Says which items the user can add to the list's selection. By default all can be.
  public func selectable(_ isSelectable: @escaping (Item) -> Bool) -> ListSection {
    changing { $0.handlers.isSelectable = Self.erasing(isSelectable) }
  }

  /// Says what a swipe from the trailing edge offers for an item.
  ///
  /// Assistive technologies offer these actions too, and so does the menu in a section without `menu`.
  public func actions(@RowActionBuilder _ actions: @escaping (Item) -> [RowAction]) -> ListSection {
    changing { $0.handlers.actions = Self.erasing(actions) }
  }

  /// Lets the user drag items within this section, and to others that have `onMove` and the same item type.
  ///
  /// A selected item takes along the other selected items of its section. They are the move's `items`, and `apply`
  /// moves them all.
  ///
  /// - Parameters:
  ///   - isAllowed: Vetoes a place. Both sections are asked. To keep an item from being lifted, refuse the
  ///     place where it is.
  ///   - perform: Called on the section that the item came from, when it is dropped somewhere new. Change the
  ///     model and show it; otherwise the item goes back.
  public func onMove(
    allowing isAllowed: @escaping (ItemMove) -> Bool = { _ in true }, perform: @escaping (ItemMove) -> Void
  ) -> ListSection {
    changing {
      $0.handlers.allowsMove = isAllowed
      $0.handlers.onMove = perform
    }
  }

  private func adding<View>(_ setUp: @escaping (View, Item) -> Void) -> ListSection {
    changing {
      $0.handlers.setUps.append { cell, item in
        guard let cell = cell as? View, let item = item as? Item else { return false }
        setUp(cell, item)
        return true
      }
    }
  }
}
