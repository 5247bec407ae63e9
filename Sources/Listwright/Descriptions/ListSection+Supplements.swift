extension ListSection {
  /// Sets the header, or with nil content leaves it out.
  ///
  /// `height` and `pinned` override what the cell type prefers. A pinned header stays at the viewport's edge
  /// until the section's end pushes it off.
  @_disfavoredOverload
  public func header<Header: ListCell>(
    _ cell: Header.Type, _ content: Header.Content?, height: ItemHeight? = nil, pinned: Bool? = nil
  ) -> ListSection {
    header(content.map { ListRow(cell, $0) }, height: height, pinned: pinned)
  }

  /// Sets a portable header, or with nil leaves it out. Pass a ``ListRow`` to give it an action.
  @_disfavoredOverload
  public func header(_ content: (some Any)?, height: ItemHeight? = nil, pinned: Bool? = nil) -> ListSection {
    supplying(.header, content, height: height, pinned: pinned)
  }

  /// Sets the header to what a closure gives: portable content, a ``ListRow`` or nil.
  public func header(
    height: ItemHeight? = nil, pinned: Bool? = nil, @SingleValueBuilder<ListRow> content: () -> ListRow?
  )
    -> ListSection
  {
    supplying(.header, content()?.asCaption, height: height, pinned: pinned)
  }

  /// Sets the header's context menu, which assistive technologies offer too. The arrow keys then stop at the header.
  public func headerMenu(@RowActionBuilder _ entries: @escaping () -> [RowAction]) -> ListSection {
    changing { $0.handlers.interactions.headerMenu = entries }
  }

  /// Says what to show where the layout places a view of `kind`, such as `.background`.
  ///
  /// `content` is portable content or a ``ListRow``. With nil there is no such view.
  ///
  /// A background covers the whole of a compositional section, and in any other layout only the items.
  @_disfavoredOverload
  public func supplementary(_ kind: SupplementaryKind, _ content: (some Any)?) -> ListSection {
    supplying(kind, content, height: nil, pinned: nil)
  }

  /// Shows what a closure gives where the layout places a view of `kind`.
  public func supplementary(_ kind: SupplementaryKind, @SingleValueBuilder<ListRow> content: () -> ListRow?)
    -> ListSection
  {
    supplementary(kind, content())
  }

  /// Says what to show where the layout anchors a badge of `kind` to an item. With nil the item has none.
  public func badge(_ kind: SupplementaryKind, _ row: @escaping (Item) -> ListRow?) -> ListSection {
    replacing(kind, with: Supplement(kind: kind, source: .item(Self.erasing(row))))
  }
}

// As for the layouts, a twin that takes a plain height spares the compiler from trying every reading of its arithmetic.
extension ListSection {
  /// The same as the call whose height may be left out.
  public func header<Header: ListCell>(
    _ cell: Header.Type, _ content: Header.Content?, height: ItemHeight, pinned: Bool? = nil
  ) -> ListSection {
    header(cell, content, height: .some(height), pinned: pinned)
  }

  /// The same as the call whose height may be left out.
  public func header(_ content: (some Any)?, height: ItemHeight, pinned: Bool? = nil) -> ListSection {
    header(content, height: .some(height), pinned: pinned)
  }
}
