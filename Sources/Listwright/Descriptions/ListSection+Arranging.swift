extension ListSection {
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

  /// Gives the section an entry in the list's index, which is a strip of titles that scrubs to sections.
  public func indexTitle(_ title: String?) -> ListSection {
    changing { $0.handlers.extras.indexTitle = title }
  }

  /// Shows a view beside each run of items, as a sender's picture is shown beside their messages.
  ///
  /// It starts level with the run's first item, and sticks beneath any pinned header until the run's end pushes it
  /// off. It takes no room, so give the layout a leading inset for it.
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
