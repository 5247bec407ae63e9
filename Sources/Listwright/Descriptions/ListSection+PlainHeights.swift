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

  /// The same as the call whose height may be left out.
  public func footer<Footer: ListCell>(
    _ cell: Footer.Type, _ content: Footer.Content?, height: ItemHeight, pinned: Bool? = nil
  ) -> ListSection {
    footer(cell, content, height: .some(height), pinned: pinned)
  }

  /// The same as the call whose height may be left out.
  public func footer(_ content: (some Any)?, height: ItemHeight, pinned: Bool? = nil) -> ListSection {
    footer(content, height: .some(height), pinned: pinned)
  }

}
