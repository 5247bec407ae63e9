extension ListSection where Cell: ListCell, Cell.Content == Item {
  /// Creates a section of a source's `Identifiable` items, each in a cell of one type.
  public init(_ id: some Hashable, source: PagedSource<Item>, cell: Cell.Type) where Item: Identifiable {
    self.init(id, source, rows: .cell(cell)) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, each in a cell of one type.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: PagedSource<Item>, cell: Cell.Type) where Item: Hashable {
    self.init(id, source, rows: .cell(cell), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, each in a cell of one type.
  public init(
    _ id: some Hashable, source: PagedSource<Item>, id itemID: @escaping (Item) -> some Hashable,
    cell: Cell.Type
  ) {
    self.init(id, source, rows: .cell(cell), itemID: itemID)
  }
}

extension ListSection where Cell: ListCell, Cell.Content == Any {
  /// Creates a section of a source's `Identifiable` items, each in a cell that takes any content.
  public init(_ id: some Hashable, source: PagedSource<Item>, cell: Cell.Type) where Item: Identifiable {
    self.init(id, source, rows: .cell(cell)) { $0.id }
  }

  /// Creates a section of a source's items that are their own ids, each in a cell that takes any content.
  @_disfavoredOverload
  public init(_ id: some Hashable, source: PagedSource<Item>, cell: Cell.Type) where Item: Hashable {
    self.init(id, source, rows: .cell(cell), idsMayRepeat: true) { $0 }
  }

  /// Creates a section of a source's items identified by `id`, each in a cell that takes any content.
  @_disfavoredOverload
  public init(
    _ id: some Hashable, source: PagedSource<Item>, id itemID: @escaping (Item) -> some Hashable,
    cell: Cell.Type
  ) {
    self.init(id, source, rows: .cell(cell), itemID: itemID)
  }
}
