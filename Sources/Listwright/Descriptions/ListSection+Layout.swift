extension ListSection {
  /// Sets the layout, in place of the one that the cell type prefers. The default is a self-sizing list.
  public func layout(_ layout: SectionLayout) -> ListSection {
    changing { $0.layout = layout }
  }

  /// Gives each item of a flow its size, or with nil the section's.
  ///
  /// - Complexity: `size` is called for every item, on each update and change of width.
  public func itemSize(_ size: @escaping (Item) -> ListSize?) -> ListSection {
    itemSize { item, _ in size(item) }
  }

  /// Gives each item of a flow a size that depends on its index, the container or the resolved metrics.
  ///
  /// - Complexity: `size` is called for every item, on each update and change of width.
  public func itemSize(_ size: @escaping (Item, FlowContext) -> ListSize?) -> ListSection {
    changing { $0.handlers.itemSize = { item, context in Self.typed(item).flatMap { size($0, context) } } }
  }

  /// Gives each item of a list, a grid or a waterfall its height, or with nil the layout's.
  ///
  /// - Complexity: A waterfall calls `height` for every item, and the others for visible items only.
  public func itemHeight(_ height: @escaping (Item) -> ItemHeight?) -> ListSection {
    changing { $0.handlers.itemHeight = Self.erasing(height) }
  }

  /// Says which items take a whole row of a grid or a waterfall.
  ///
  /// - Complexity: `spans` is called for every item, on each update and change of width.
  public func spansWidth(_ spans: @escaping (Item) -> Bool) -> ListSection {
    changing { $0.handlers.spansWidth = Self.erasing(spans) }
  }

  /// Has the list draw separators, or a rounded group, around the section's items, whatever their cells are.
  ///
  /// In a vertical list layout the rows make one group, which `.insetGrouped` sets in unless the layout has insets of
  /// its own. In any other layout each item is a group by itself.
  public func look(_ look: SectionLook?) -> ListSection {
    changing { $0.look = look }
  }

  /// Sets how the section's rows enter and leave, in place of the way that the list's animation gives.
  public func transition(_ transition: RowTransition) -> ListSection {
    changing { $0.transition = transition }
  }
}
