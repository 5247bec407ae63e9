/// A section: an id, items, and how to show them.
///
/// An item's identity is the `id:` closure's result if there is one, else its `Identifiable` id, else its own
/// `Hashable` value. It must depend on the item alone. `Cell` is `Never` where no one cell type is named.
///
/// Most of its modifiers are those of ``ItemSection``.
///
/// Making a section is O(1): it keeps the collection, and reads only the items that are needed. So the
/// collection must go on giving the same items, as any value does. One that is an object, or a slice or a lazy view
/// of one, is copied. The closure of a lazy `map` must not read anything that changes.
///
/// ```swift
/// ListSection("inbox", items: mails, cell: MailCell.self)
///   .header(TitleCell.self, "Inbox", pinned: true)
///   .onSelect { mail in mailbox.open(mail) }
/// ```
@MainActor
public struct ListSection<Item, Cell>: ItemSection {
  /// What the modifiers change. Apps have no need of it.
  public var erased: SectionDescription

  @usableFromInline
  init(id: AnyHashable, store: any ItemStore, cellType: (any ListCell.Type)?) {
    erased = SectionDescription(id: id, items: store, rows: .cell(cellType))
  }

  @usableFromInline
  init(id: AnyHashable, store: any ItemStore, row: @escaping (Item) -> ListRow) {
    erased = SectionDescription(id: id, items: store, rows: .mapped(Self.erasing(row)))
  }

  /// The section, alone.
  public var listContent: ListContent { ListContent(erased) }
}

extension ListSection where Item == ListRow, Cell == Never {
  /// Creates a section of hand-written rows.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public init(_ id: some Hashable, @RowBuilder rows: () -> [ListRow]) {
    let store: any ItemStore = makeItemStore(
      rows().map { $0.identified() }, repeatable: .some { $0.hasValueAsID }, id: { $0.id ?? AnyHashable(0) })
    erased = SectionDescription(id: AnyHashable(id), items: store, rows: .written)
  }
}
