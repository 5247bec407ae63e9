extension ListSection where Cell == Never {
  /// Creates a section of `Identifiable` items, each in the cell registered for it.
  @inlinable @inline(__always)
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>) where Item: Identifiable {
    self.init(id: AnyHashable(id), store: makeItemStore(items) { $0.id }, cellType: nil)
  }

  /// Creates a section of items that are their own ids, each in the cell registered for it.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>) where Item: Hashable {
    self.init(id: AnyHashable(id), store: makeItemStore(items, repeatable: .all) { $0 }, cellType: nil)
  }

  /// Creates a section of items identified by `id`, each in the cell registered for it.
  @inlinable @inline(__always)
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    id itemID: @escaping (Item) -> some Hashable
  ) {
    self.init(id: AnyHashable(id), store: makeItemStore(items, id: itemID), cellType: nil)
  }

  /// Creates a section of `Identifiable` items, with `row` called for visible items only.
  @inlinable @inline(__always)
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, row: @escaping (Item) -> ListRow)
  where Item: Identifiable {
    self.init(id: AnyHashable(id), store: makeItemStore(items) { $0.id }, row: row)
  }

  /// Creates a section of items that are their own ids, with `row` called for visible items only.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, row: @escaping (Item) -> ListRow)
  where Item: Hashable {
    self.init(id: AnyHashable(id), store: makeItemStore(items, repeatable: .all) { $0 }, row: row)
  }

  /// Creates a section of items identified by `id`, with `row` called for visible items only.
  @inlinable @inline(__always)
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    id itemID: @escaping (Item) -> some Hashable, row: @escaping (Item) -> ListRow
  ) {
    self.init(id: AnyHashable(id), store: makeItemStore(items, id: itemID), row: row)
  }
}

extension ListSection where Cell: ListCell, Cell.Content == Item {
  /// Creates a section of `Identifiable` items, each in a cell of one type.
  @inlinable @inline(__always)
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, cell: Cell.Type)
  where Item: Identifiable {
    self.init(id: AnyHashable(id), store: makeItemStore(items) { $0.id }, cellType: cell)
  }

  /// Creates a section of items that are their own ids, each in a cell of one type.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, cell: Cell.Type)
  where Item: Hashable {
    self.init(id: AnyHashable(id), store: makeItemStore(items, repeatable: .all) { $0 }, cellType: cell)
  }

  /// Creates a section of items identified by `id`, each in a cell of one type.
  @inlinable @inline(__always)
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    id itemID: @escaping (Item) -> some Hashable, cell: Cell.Type
  ) {
    self.init(id: AnyHashable(id), store: makeItemStore(items, id: itemID), cellType: cell)
  }
}

extension ListSection where Cell: ListCell, Cell.Content == Any {
  /// Creates a section of `Identifiable` items, each in a cell that takes any content.
  @inlinable @inline(__always)
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, cell: Cell.Type)
  where Item: Identifiable {
    self.init(id: AnyHashable(id), store: makeItemStore(items) { $0.id }, cellType: cell)
  }

  /// Creates a section of items that are their own ids, each in a cell that takes any content.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, cell: Cell.Type)
  where Item: Hashable {
    self.init(id: AnyHashable(id), store: makeItemStore(items, repeatable: .all) { $0 }, cellType: cell)
  }

  /// Creates a section of items identified by `id`, each in a cell that takes any content.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    id itemID: @escaping (Item) -> some Hashable, cell: Cell.Type
  ) {
    self.init(id: AnyHashable(id), store: makeItemStore(items, id: itemID), cellType: cell)
  }
}

// Without these, the compiler explains a wrong cell by the overloads above, and speaks of `Any`.
extension ListSection where Cell: ListCell {
  /// Not callable.
  @available(
    *, unavailable,
    message: "The cell's Content must be the items' type, and the items Identifiable or Hashable."
  )
  @_disfavoredOverload
  public init(_ id: some Hashable, items: some RandomAccessCollection<Item>, cell: Cell.Type) {
    self.init(id: AnyHashable(id), store: makeItemStore(items) { _ in 0 }, cellType: cell)
  }

  /// Not callable.
  @available(*, unavailable, message: "The cell's Content must be the items' type.")
  @_disfavoredOverload
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>, id itemID: (Item) -> some Hashable,
    cell: Cell.Type
  ) { self.init(id: AnyHashable(id), store: makeItemStore(items) { _ in 0 }, cellType: cell) }
}
