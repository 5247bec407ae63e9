extension ItemSection {
  /// Says what a swipe from the trailing edge offers for an item. The first action is the outermost.
  ///
  /// - Parameters:
  ///   - allowsFullSwipe: Whether a swipe right across the row performs the first action.
  ///   - actions: Assistive technologies offer these too, and so does the menu in a section without `menu`.
  public func actions(
    allowsFullSwipe: Bool = true, @RowActionBuilder _ actions: @escaping (Item) -> [RowAction]
  )
    -> Self
  {
    changing {
      $0.handlers.actions = Self.erasing(actions)
      $0.handlers.interactions.allowsFullTrailingSwipe = allowsFullSwipe
    }
  }

  /// Says what a swipe from the leading edge offers for an item. The first action is the outermost.
  ///
  /// - Parameters:
  ///   - allowsFullSwipe: Whether a swipe right across the row performs the first action.
  ///   - actions: Assistive technologies offer these too, and so does the menu in a section without `menu`.
  public func leadingActions(
    allowsFullSwipe: Bool = true, @RowActionBuilder _ actions: @escaping (Item) -> [RowAction]
  ) -> Self {
    changing {
      $0.handlers.interactions.leadingActions = Self.erasing(actions)
      $0.handlers.interactions.allowsFullLeadingSwipe = allowsFullSwipe
    }
  }

  /// Says what a long press or a secondary click offers, in place of the swipes' actions.
  ///
  /// ```swift
  /// ListSection("inbox", items: mails).menu { mails in RowAction("Flag") { flag(mails) } }
  /// ```
  ///
  /// `entries` is given the selected items of this type in list order if the row is among them, and otherwise that
  /// row's item alone. It is called again when an entry is chosen, so the action sees those same items as they are
  /// then, and all of them, even from a paged source. Selected items of another section count only for the entries
  /// that its own `menu` offers too.
  public func menu(@RowActionBuilder _ entries: @escaping ([Item]) -> [RowAction]) -> Self {
    changing {
      $0.handlers.interactions.menu = { batch in
        let items = batch.items(Item.self)
        return items.isEmpty ? [] : entries(items)
      }
    }
  }

  /// Gives the row that iOS shows above an item's menu, in place of the item's own cell. Other hosts show none.
  public func menuPreview(_ row: @escaping (Item) -> ListRow?) -> Self {
    changing { $0.handlers.interactions.menuPreview = Self.erasing(row) }
  }
}
