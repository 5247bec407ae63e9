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

  /// Says which items take a whole row of a grid or a waterfall.
  ///
  /// - Complexity: `spans` is called for every item, on each update and change of width.
  public func spansWidth(_ spans: @escaping (Item) -> Bool) -> ListSection {
    changing { $0.handlers.spansWidth = Self.erasing(spans) }
  }

  /// Makes a carousel endless, so that its first item follows its last.
  ///
  /// A carousel that is too short to fill the list without showing an item twice keeps its ends.
  public func loops(_ loops: Bool = true) -> ListSection {
    changing { $0.handlers.extras.loops = loops }
  }

  /// Says how many columns each item of a grid takes. An item that does not fit in what is left of a row starts the next.
  ///
  /// - Complexity: `span` is called for every item, on each update and change of width.
  public func columnSpan(_ span: @escaping (Item) -> Int) -> ListSection {
    changing { $0.handlers.extras.columnSpan = Self.erasing(span) }
  }

  /// Shows a view beside each run of items, as a sender's picture is shown beside their messages.
  ///
  /// It starts level with the run's first item, and sticks beneath any pinned header until the run's end pushes it
  /// off. It takes no room, so give the layout a leading inset for it.
  ///
  /// A carousel cannot have sticky badges.
  ///
  /// - Parameters:
  ///   - size: The view's size.
  ///   - inset: Its distance from the list's leading side.
  ///   - key: Neighbouring items with equal keys make one run.
  ///   - row: Called with a run's first item. With nil the run has no view.
  /// - Complexity: `key` is called for every item, on each update and change of width.
  public func stickyBadge<Key: Equatable>(
    size: ListSize, inset: Double = 0, runsBy key: @escaping (Item) -> Key,
    _ row: @escaping (Item) -> ListRow?
  ) -> ListSection {
    badge(.stickyBadge, row).changing {
      $0.handlers.extras.stickyBadge = SectionExtras.StickyBadge(size: size, inset: inset) {
        Self.typed($0).map(key) == Self.typed($1).map(key)
      }
    }
  }
}

extension SupplementaryKind {
  /// The view that `stickyBadge` puts beside a run of items. It belongs to the run's first item.
  public static var stickyBadge: SupplementaryKind { "Listwright.stickyBadge" }
}

extension ListSection {
  /// Lets the section be broader than the list, which then scrolls sideways too.
  ///
  /// ```swift
  /// ListSection("log", items: lines).scrollsSideways()
  /// ListSection("week", items: hours).layout(.grid(columns: 7)).scrollsSideways(breadth: 1400)
  /// ```
  ///
  /// Sections without this modifier stay where they are.
  ///
  /// Scroll requests and the arrow keys bring their item into view on both axes. Where the focused item has no
  /// neighbour at a side, the key for that side scrolls the list.
  ///
  /// - Parameters:
  ///   - breadth: The least breadth at which the section is laid out. With nil, a list layout becomes as broad as the
  ///     broadest cell that it has shown since it was last empty.
  ///   - carriesHeaders: Whether a pinned header or footer moves with the items, as one that labels columns must.
  ///     Otherwise it stays in view.
  public func scrollsSideways(breadth: Double? = nil, carriesHeaders: Bool = false) -> ListSection {
    changing { section in
      section.handlers.extras.carriesHeadersSideways = carriesHeaders
      let usable = breadth.map {
        section.handlers.extras.checked($0, in: 0...LayoutLimit.length, name: "A section's breadth")
      }
      section.handlers.extras.sideways = usable.map { .fixed($0) } ?? .fitted
    }
  }

  /// Makes the list scroll sideways while the section's cells stay where they are, and move their own contents.
  ///
  /// Each cell reads the distance from its state's `sidewaysOffset`. A table is built on this.
  ///
  /// - Parameter breadth: Is given the breadth of an item's cell, and returns that of the cell's contents. It is
  ///   called after each update or resize before any cell is configured, and in every frame while the section is in view.
  public func scrollsSidewaysInCells(breadth: @escaping (_ cellBreadth: Double) -> Double) -> ListSection {
    scrollsSidewaysInScaledCells { cellBreadth, _ in breadth(cellBreadth) }
  }

  /// The same for contents whose breadth follows the size of the user's text.
  package func scrollsSidewaysInScaledCells(
    breadth: @escaping (_ cellBreadth: Double, _ textScale: Double) -> Double
  ) -> ListSection {
    changing { $0.handlers.extras.sideways = .inCells(breadth) }
  }
}
