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

  /// Sets the footer, or with nil content leaves it out.
  ///
  /// `height` and `pinned` override what the cell type prefers.
  @_disfavoredOverload
  public func footer<Footer: ListCell>(
    _ cell: Footer.Type, _ content: Footer.Content?, height: ItemHeight? = nil, pinned: Bool? = nil
  ) -> ListSection {
    footer(content.map { ListRow(cell, $0) }, height: height, pinned: pinned)
  }

  /// Sets a portable footer, or with nil leaves it out. Pass a ``ListRow`` to give it an action.
  @_disfavoredOverload
  public func footer(_ content: (some Any)?, height: ItemHeight? = nil, pinned: Bool? = nil) -> ListSection {
    supplying(.footer, content, height: height, pinned: pinned)
  }

  /// Says what to show where the layout places a view of `kind`, such as `.background`.
  ///
  /// `content` is portable content or a ``ListRow``. With nil there is no such view.
  public func supplementary(_ kind: SupplementaryKind, _ content: (some Any)?) -> ListSection {
    supplying(kind, content, height: nil, pinned: nil)
  }

  /// Says what to show where the layout anchors a badge of `kind` to an item. With nil the item has none.
  public func badge(_ kind: SupplementaryKind, _ row: @escaping (Item) -> ListRow?) -> ListSection {
    replacing(kind, with: Supplement(kind: kind, source: .item(Self.erasing(row))))
  }

  private func supplying(
    _ kind: SupplementaryKind, _ content: (some Any)?, height: ItemHeight?, pinned: Bool?
  )
    -> ListSection
  {
    let row: ListRow? = content.map { $0 as? ListRow ?? ListRow($0) }
    return replacing(
      kind, with: row.map { Supplement(kind: kind, source: .section($0), height: height, isPinned: pinned) })
  }

  private func replacing(_ kind: SupplementaryKind, with supplement: Supplement?) -> ListSection {
    changing { section in
      section.supplements.removeAll { $0.kind == kind }
      if let supplement { section.supplements.append(supplement) }
    }
  }
}
