/// A section: an id, items, and how to show them.
///
/// An item's identity is the `id:` closure's result if there is one, else its `Identifiable` id, else its own
/// `Hashable` value. It must depend on the item alone. `Cell` is `Never` where no one cell type is named.
///
/// Most of its modifiers are those of ``ItemSection``.
///
/// An id that leaves exactly one section and enters exactly one other with the same item type has moved, and keeps its
/// view. A row also keeps its view when its content changes, and gets a new one when its cell type does.
///
/// A section keeps an array, a `ListArray` or a range, or a slice or a reversal of one, and reads only the items that are
/// needed. It copies any other collection, such as a lazy map or a database's live results, because it reads the old items
/// again when the next description comes. If yours is long and never changes, pass `items.assumingStable`.
///
/// To report an error in a description, the compiler tries every reading of the arithmetic before it. If that is slow, work
/// out the heights in `let`s above the description, or write the types out for a moment, as in `ListSection<Post, Never>`.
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
