extension ItemSection {
  /// Sets the footer, or with nil content leaves it out.
  ///
  /// `height` and `pinned` override what the cell type prefers.
  @_disfavoredOverload
  public func footer<Footer: ListCell>(
    _ cell: Footer.Type, _ content: Footer.Content?, height: ItemHeight? = nil, pinned: Bool? = nil
  ) -> Self {
    footer(content.map { ListRow(cell, $0) }, height: height, pinned: pinned)
  }

  /// Sets a portable footer, or with nil leaves it out. Pass a ``ListRow`` to give it an action.
  @_disfavoredOverload
  public func footer(_ content: (some Any)?, height: ItemHeight? = nil, pinned: Bool? = nil) -> Self {
    supplying(.footer, content, height: height, pinned: pinned)
  }

  /// Sets the footer to what a closure gives: portable content, a ``ListRow`` or nil.
  public func footer(
    height: ItemHeight? = nil, pinned: Bool? = nil, @SingleValueBuilder<ListRow> content: () -> ListRow?
  ) -> Self {
    supplying(.footer, content()?.asCaption, height: height, pinned: pinned)
  }

  /// The same as the call whose height may be left out.
  public func footer<Footer: ListCell>(
    _ cell: Footer.Type, _ content: Footer.Content?, height: ItemHeight, pinned: Bool? = nil
  ) -> Self {
    footer(cell, content, height: .some(height), pinned: pinned)
  }

  /// The same as the call whose height may be left out.
  public func footer(_ content: (some Any)?, height: ItemHeight, pinned: Bool? = nil) -> Self {
    footer(content, height: .some(height), pinned: pinned)
  }

  func supplying(
    _ kind: SupplementaryKind, _ content: (some Any)?, height: ItemHeight?, pinned: Bool?
  )
    -> Self
  {
    let row: ListRow? = content.map { ListRow(wrapping: $0) }
    return replacing(
      kind, with: row.map { Supplement(kind: kind, source: .section($0), height: height, isPinned: pinned) })
  }

  func replacing(_ kind: SupplementaryKind, with supplement: Supplement?) -> Self {
    changing { section in
      section.supplements.removeAll { $0.kind == kind }
      if let supplement { section.supplements.append(supplement) }
    }
  }
}
