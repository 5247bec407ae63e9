extension ListSection where Cell == Never {
  /// Creates a section of a source's `Identifiable` items, each in the cell registered for it.
  public init(_ id: some Hashable, source: PagedSource<Item>) where Item: Identifiable {
    self.init(id, source, rows: .cell(nil)) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, each in the cell registered for it.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: PagedSource<Item>) where Item: Hashable {
    self.init(id, source, rows: .cell(nil), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, each in the cell registered for it.
  public init(_ id: some Hashable, source: PagedSource<Item>, id itemID: @escaping (Item) -> some Hashable) {
    self.init(id, source, rows: .cell(nil), itemID: itemID)
  }

  /// Creates a section of a source's `Identifiable` items, with `row` called for loaded items in view.
  public init(_ id: some Hashable, source: PagedSource<Item>, row: @escaping (Item) -> ListRow)
  where Item: Identifiable {
    self.init(id, source, rows: .mapped(Self.erasing(row))) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, with `row` called for loaded items in view.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: PagedSource<Item>, row: @escaping (Item) -> ListRow)
  where Item: Hashable {
    self.init(id, source, rows: .mapped(Self.erasing(row)), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, with `row` called for loaded items in view.
  public init(
    _ id: some Hashable, source: PagedSource<Item>, id itemID: @escaping (Item) -> some Hashable,
    row: @escaping (Item) -> ListRow
  ) {
    self.init(id, source, rows: .mapped(Self.erasing(row)), itemID: itemID)
  }
}

extension ListSection {
  /// Gives the row that stands for an item of a ``PagedSource`` until that is loaded. Other sections never call it.
  ///
  /// ```swift
  /// ListSection("all", source: source).placeholder { _ in ListRow(Skeleton()).height(.fixed(60)) }
  /// ```
  public func placeholder(_ row: @escaping (PagedPlaceholder) -> ListRow) -> ListSection {
    changing { $0.paging = $0.paging.map { SectionPaging(store: $0.store, placeholderRow: row) } }
  }

  init(
    _ id: some Hashable, _ source: PagedSource<Item>, rows: SectionDescription.Rows,
    idsMayRepeat: Bool = false,
    itemID: @escaping (Item) -> some Hashable
  ) {
    let items = PagedItems(
      of: source.store, itemType: Item.self, idsMayRepeat: idsMayRepeat,
      id: Self.erasing { AnyHashable(itemID($0)) })
    erased = SectionDescription(id: AnyHashable(id), items: items, rows: rows)
    erased.paging = SectionPaging(store: source.store)
  }
}
