extension ItemSection {
  /// Adds a step that sets up each item's cell, such as wiring its buttons. It runs on every update.
  public func configure(_ setUp: @escaping (Cell, Item) -> Void) -> Self where Cell: ListCell {
    adding(setUp)
  }

  /// Adds a step that sets up each item's cell, in a section that names none. It runs on every update.
  ///
  /// `type` may be a class or a protocol. If a cell is not one, the step is skipped with a diagnostic.
  public func configure<View>(_ type: View.Type, _ setUp: @escaping (View, Item) -> Void) -> Self
  where Cell == Never {
    adding(setUp)
  }

  /// Gives each item of a list, a grid or a waterfall its height, or with nil the layout's.
  ///
  /// - Complexity: A waterfall calls `height` for every item, and the others for visible items only.
  public func itemHeight(_ height: @escaping (Item) -> ItemHeight?) -> Self {
    changing { $0.handlers.itemHeight = Self.erasing(height) }
  }

  /// Has the list draw separators, or a rounded group, around the section's items, whatever their cells are.
  ///
  /// In a vertical list layout the rows make one group, which `.insetGrouped` sets in unless the layout has insets of
  /// its own. In any other layout each item is a group by itself.
  ///
  /// `.insetGrouped` sets the rows in by 20 points at the sides and 10 at the ends.
  public func look(_ look: SectionLook?) -> Self {
    changing { $0.look = look }
  }

  /// - Parameter gaps: The indices of the items that have no look, and that divide the others into groups.
  package func look(_ look: SectionLook, gaps: Set<Int>) -> Self {
    changing {
      $0.look = look
      if !gaps.isEmpty { $0.handlers.extras.gaps = gaps }
    }
  }

  /// Gives the line under each item, or with nil the look's own. A section that has no look gets `.separated`.
  public func separator(@SingleValueBuilder<RowSeparator> _ separator: @escaping (Item) -> RowSeparator?)
    -> Self
  {
    changing {
      $0.look = $0.look ?? .separated
      $0.handlers.extras.separator = Self.erasing(separator)
    }
  }

  /// Gives the colour behind each item's cell, or with nil none. One of the theme's colours is drawn as a tint.
  ///
  /// A tint keeps text readable in light and dark. Any other colour is drawn as it is, and on GTK the text then turns
  /// black or white to suit it.
  public func rowBackground(@SingleValueBuilder<ListColor> _ color: @escaping (Item) -> ListColor?) -> Self {
    changing { $0.handlers.extras.rowBackground = Self.erasing(color) }
  }

  /// Sets how the section's rows enter and leave, in place of the way that the list's animation gives.
  public func transition(_ transition: RowTransition) -> Self {
    changing { $0.transition = transition }
  }

  /// Scales, fades or moves each item according to its position.
  ///
  /// The position is 0 when the item is in the middle of the clear area, -1 when it has just left at the start, and
  /// 1 when it has just left at the end. In a carousel it runs along the carousel.
  ///
  /// An effect changes what is drawn and what can be tapped, but not the layout. So it cannot bring in an item from
  /// more than a quarter of a viewport away. One with a number that is not finite is left out, with a diagnostic.
  ///
  /// - Complexity: `effect` is called for each item in view, in every frame.
  public func effect(_ effect: @escaping (_ position: Double) -> ItemEffect) -> Self {
    changing { $0.handlers.extras.effect = effect }
  }

  /// Gives the row that stands for an item of a ``PagedSource`` until that is loaded. Other sections never call it.
  public func placeholder(_ row: @escaping (PagedPlaceholder) -> ListRow) -> Self {
    changing { $0.paging = $0.paging.map { SectionPaging(store: $0.store, placeholderRow: row) } }
  }

  /// Gives the section an entry in the list's index, which is a strip of titles that scrubs to sections.
  ///
  /// If there is no room for every title, some are drawn as dots, and all can still be reached. The rows keep clear of
  /// the strip, which takes 24 points, or 40 on GTK, and `contentInsets` on that side count towards that. Control with
  /// Page Up or Page Down goes to another title. The strip is one adjustable control for VoiceOver, and on GTK one stop
  /// for Tab, with a button for each title.
  public func indexTitle(_ title: String?) -> Self {
    changing { $0.handlers.extras.indexTitle = title }
  }

  /// Sets what is given the list's `strings`, before the section is shown.
  package func receivingStrings(_ receive: @escaping (ListStrings) -> Void) -> Self {
    changing { $0.handlers.extras.receiveStrings = receive }
  }

  private func adding<View>(_ setUp: @escaping (View, Item) -> Void) -> Self {
    changing {
      $0.handlers.setUps.append { cell, item in
        guard let cell = cell as? View, let item = item as? Item else { return false }
        setUp(cell, item)
        return true
      }
    }
  }
}
