extension ListSection where Cell == Never {
  /// Creates a section of a source's `Identifiable` items, each in the cell registered for it.
  public init(_ id: some Hashable, source: some PagedRows<Item>) where Item: Identifiable {
    self.init(id, source, rows: .cell(nil)) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, each in the cell registered for it.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: some PagedRows<Item>) where Item: Hashable {
    self.init(id, source, rows: .cell(nil), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, each in the cell registered for it.
  public init(_ id: some Hashable, source: some PagedRows<Item>, id itemID: @escaping (Item) -> some Hashable)
  {
    self.init(id, source, rows: .cell(nil), itemID: itemID)
  }

  /// Creates a section of a source's `Identifiable` items, with `row` called for loaded items in view.
  public init(_ id: some Hashable, source: some PagedRows<Item>, row: @escaping (Item) -> ListRow)
  where Item: Identifiable {
    self.init(id, source, rows: .mapped(Self.erasing(row))) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, with `row` called for loaded items in view.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: some PagedRows<Item>, row: @escaping (Item) -> ListRow)
  where Item: Hashable {
    self.init(id, source, rows: .mapped(Self.erasing(row)), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, with `row` called for loaded items in view.
  public init(
    _ id: some Hashable, source: some PagedRows<Item>, id itemID: @escaping (Item) -> some Hashable,
    row: @escaping (Item) -> ListRow
  ) {
    self.init(id, source, rows: .mapped(Self.erasing(row)), itemID: itemID)
  }
}

extension ListSection {
  init(
    _ id: some Hashable, _ source: some PagedRows<Item>, rows: SectionDescription.Rows,
    idsMayRepeat: Bool = false,
    itemID: @escaping (Item) -> some Hashable
  ) {
    let items = PagedItems(
      of: source.slice.store, slicing: source.slice.range.map { PagedItems.Slicing(range: $0) },
      itemType: Item.self, idsMayRepeat: idsMayRepeat,
      id: Self.erasing { AnyHashable(itemID($0)) })
    erased = SectionDescription(id: AnyHashable(id), items: items, rows: rows)
    erased.paging = SectionPaging(store: items.store)
  }
}

extension ListSection where Cell: ListCell, Cell.Content == Item {
  /// Creates a section of a source's `Identifiable` items, each in a cell of one type.
  public init(_ id: some Hashable, source: some PagedRows<Item>, cell: Cell.Type) where Item: Identifiable {
    self.init(id, source, rows: .cell(cell)) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, each in a cell of one type.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: some PagedRows<Item>, cell: Cell.Type) where Item: Hashable {
    self.init(id, source, rows: .cell(cell), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, each in a cell of one type.
  public init(
    _ id: some Hashable, source: some PagedRows<Item>, id itemID: @escaping (Item) -> some Hashable,
    cell: Cell.Type
  ) {
    self.init(id, source, rows: .cell(cell), itemID: itemID)
  }
}

extension ListSection where Cell: ListCell, Cell.Content == Any {
  /// Creates a section of a source's `Identifiable` items, each in a cell that takes any content.
  public init(_ id: some Hashable, source: some PagedRows<Item>, cell: Cell.Type) where Item: Identifiable {
    self.init(id, source, rows: .cell(cell)) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, each in a cell that takes any content.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: some PagedRows<Item>, cell: Cell.Type) where Item: Hashable {
    self.init(id, source, rows: .cell(cell), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, each in a cell that takes any content.
  @_disfavoredOverload
  public init(
    _ id: some Hashable, source: some PagedRows<Item>, id itemID: @escaping (Item) -> some Hashable,
    cell: Cell.Type
  ) {
    self.init(id, source, rows: .cell(cell), itemID: itemID)
  }
}
