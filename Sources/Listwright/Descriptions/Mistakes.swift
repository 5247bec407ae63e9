// These overloads catch calls that would otherwise compile and show nonsense, or fail with a misleading error.
extension ListRow {
  /// A mistake: the cell is given no content.
  @available(*, deprecated, message: "The cell's content is missing. Write ListRow(SomeCell.self, content).")
  public init(_ cell: (some ListCell).Type, id: AnyHashable? = nil) {
    self.init(content: cell, cellType: nil)
    self.id = id
  }
}

// A generic parameter here would make every description with a header several times slower to type-check.
extension ListSection {
  /// A mistake: the cell is given no content.
  @available(*, deprecated, message: "The cell's content is missing. Write .header(SomeCell.self, content).")
  public func header(_ cell: any ListCell.Type, height: ItemHeight? = nil, pinned: Bool? = nil)
    -> ListSection
  {
    header(ListRow(content: cell, cellType: nil), height: height, pinned: pinned)
  }

  /// A mistake: the cell is given no content.
  @available(*, deprecated, message: "The cell's content is missing. Write .header(SomeCell.self, content).")
  public func header(_ cell: any ListCell.Type, height: ItemHeight, pinned: Bool? = nil) -> ListSection {
    header(ListRow(content: cell, cellType: nil), height: height, pinned: pinned)
  }
}

extension ItemSection {
  /// A mistake: the cell is given no content.
  @available(*, deprecated, message: "The cell's content is missing. Write .footer(SomeCell.self, content).")
  public func footer(_ cell: any ListCell.Type, height: ItemHeight? = nil, pinned: Bool? = nil)
    -> Self
  {
    footer(ListRow(content: cell, cellType: nil), height: height, pinned: pinned)
  }

  /// A mistake: the cell is given no content.
  @available(*, deprecated, message: "The cell's content is missing. Write .footer(SomeCell.self, content).")
  public func footer(_ cell: any ListCell.Type, height: ItemHeight, pinned: Bool? = nil) -> Self {
    footer(ListRow(content: cell, cellType: nil), height: height, pinned: pinned)
  }
}

extension ListSection where Cell == Never {
  /// Not callable.
  @available(
    *, unavailable, message: "The items' id is missing. Pass id:, or make them Identifiable or Hashable."
  )
  @_disfavoredOverload
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, row: @escaping (Item) -> ListRow)
  {
    self.init(id, items: items, id: { _ in 0 }, row: row)
  }

  /// Not callable.
  @available(
    *, unavailable, message: "The items' id is missing. Pass id:, or make them Identifiable or Hashable."
  )
  @_disfavoredOverload
  public init(_ id: some Hashable, source: some PagedRows<Item>, row: @escaping (Item) -> ListRow) {
    self.init(id, source: source, id: { _ in 0 }, row: row)
  }
}
