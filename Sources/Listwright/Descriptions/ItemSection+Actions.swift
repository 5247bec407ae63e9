extension ItemSection {
  /// Says what a swipe from the trailing edge offers for an item. The first action is the outermost.
  ///
  /// A row of a list layout is swiped from anywhere on its line, and on GTK only by a finger. An item cannot be swiped
  /// in edit mode, in a carousel, in another layout if it takes at most 60% of the list's width, or while its section
  /// overflows sideways. Its menu still works.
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
      $0.handlers.interactions.trailingSwipe = .opens(allowsFull: allowsFullSwipe)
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
      $0.handlers.interactions.leadingSwipe = .opens(allowsFull: allowsFullSwipe)
    }
  }

  /// Gives an item one action that a short pull performs as the finger lifts, such as a reply. The row never rests open.
  ///
  /// ```swift
  /// ListSection("chat", items: messages).shortSwipe { message in RowAction("Reply") { reply(to: message) } }
  /// ```
  ///
  /// The pull is 56 points.
  ///
  /// - Parameters:
  ///   - fromTrailingEdge: Whether it takes the place of `actions`. By default it takes that of `leadingActions`.
  ///   - action: Gives nil for an item that has none. Assistive technologies offer it too, and so does the menu in a section
  ///     without `menu`.
  public func shortSwipe(fromTrailingEdge: Bool = false, _ action: @escaping (Item) -> RowAction?) -> Self {
    let actions = Self.erasing { action($0).map { [$0] } }
    return changing {
      if fromTrailingEdge {
        $0.handlers.actions = actions
        $0.handlers.interactions.trailingSwipe = .short
      } else {
        $0.handlers.interactions.leadingActions = actions
        $0.handlers.interactions.leadingSwipe = .short
      }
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
  ///
  /// A menu can stay open through updates, and one that depends on rows which are not loaded reads "Loading…" until
  /// they have come. Assistive technologies get one flat list of the enabled actions of the menu and both swipes, in
  /// which an entry of a submenu reads as "Move to: Work".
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
