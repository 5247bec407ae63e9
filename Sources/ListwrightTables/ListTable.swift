/// A section with columns, under a pinned header. It has the modifiers of an `ItemSection`, and none that
/// would replace its header or its layout.
///
/// ```swift
/// list.observe {
///   ListTable("packages", items: table.sorted(packages), state: table) {
///     ListColumn("Name", \.name).frozen()
///     ListColumn("Size", \.size) { $0.formatted() }.width(90).aligned(.trailing)
///   }
/// }
/// ```
///
/// For a heading, put a section before it. State heights and widths for text of the usual size, which on GTK is 11
/// points. Larger text makes the default height and the stated widths grow in proportion, apart from widths that the
/// user has chosen.
///
/// ## The header
///
/// The header is one stop for Tab, and its keys act on the column that is highlighted.
///
/// | To | With a pointer or a finger | With keys |
/// |---|---|---|
/// | Choose a column | | Left, Right, Home or End |
/// | Sort by it, or reverse its order | Click its title | Return or Space |
/// | Add it as a further sort key | Shift-click its title | Shift with Return or Space |
/// | Resize it | Drag its trailing edge | Shift with Left or Right, by 20 points |
/// | Fit it to the cells in view | Double-click its trailing edge | Use the menu |
/// | Move it | Drag its title | Alt with Left or Right |
/// | Hide it | Use the menu | Delete or Backspace |
/// | Open its menu | Secondary click, or long press | Menu or Shift-F10, on GTK |
///
/// The menu can sort, move, resize, fit and hide the column, show a hidden one again, and reset everything but the
/// sort. A frozen column moves only among the frozen ones.
///
/// On GTK, assistive technologies see a table with rows, cells and column headers. VoiceOver reads each cell after its
/// column's title and offers the column's menu as that title's actions, but has no commands for moving by row or
/// column.
///
/// ## Copying
///
/// Control-C copies the columns that show, in the user's order. A value that holds a tab, a line break or a quote is
/// quoted. One that a spreadsheet would run as a formula gets an apostrophe, though a negative number does not, nor one
/// that a column formats with a plus sign. A column with a cell of your own copies what its `text:` gives, or else
/// this:
///
/// | The value | Is copied as |
/// |---|---|
/// | Text, a number, or anything else that is `CustomStringConvertible` | Its description |
/// | An enumeration | The name of its case |
/// | An array of those | Their texts, with commas between them |
/// | Nil | Blank |
/// | Anything else, including an `NSObject` that is not a number | Blank, with a diagnostic |
@MainActor
public struct ListTable<Item>: ItemSection {
  /// A table makes its own cells.
  public typealias Cell = Never

  /// What the modifiers change. Apps have no need of it.
  public var erased: SectionDescription
  /// The table, alone.
  public var listContent: ListContent { ListContent(erased) }
  let table: TableLayout
  let identify: (Item) -> AnyHashable

  /// Makes a section of the table's rows into the table.
  @usableFromInline
  init(
    _ rows: ListSection<Item, Never>, of table: TableLayout, rowHeight: ItemHeight?,
    id: @escaping (Item) -> some Hashable
  ) {
    (self.table, identify) = (table, { AnyHashable(id($0)) })
    let (usualHeight, lineHeight) = (32.0, 24.0)
    let layout: SectionLayout =
      switch rowHeight {
      case nil: .adaptive { .list(height: .fixed((usualHeight * max(1, $0.textScale)).rounded())) }
      // A stated height gives way only where large text would be cut off.
      case .fixed(let stated)?:
        .adaptive {
          .list(height: .fixed(max(stated, (min(stated, lineHeight) * $0.textScale).rounded(.down))))
        }
      case let stated?: .list(height: stated)
      }
    erased =
      rows.layout(layout)
      .header(TableHeader(table: table), height: .estimated(usualHeight), pinned: true)
      .scrollsSidewaysInScaledCells(breadth: table.totalWidth)
      .copies { item in table.copiedLine(for: item) }
      .receivingStrings { table.model.listStrings = $0 }
      .erased
    erased = responding(with: nil).erased
  }
}

// The items are read after the columns, so that the state can give their sort order to the very first description.
extension ListTable {
  /// Creates a table of `Identifiable` items.
  ///
  /// - Parameters:
  ///   - id: The section's id.
  ///   - items: The rows, in the order in which they are to show. The table does not sort them.
  ///   - state: Keeps what the user does to the columns.
  ///   - rowHeight: By default it is 32 points, and grows with the user's text size. A fixed height grows only to
  ///     hold a line of large text. An estimated height makes the rows size themselves.
  ///   - columns: The columns, in the order that they have at first.
  @inlinable @inline(__always)
  public init<Items: RandomAccessCollection<Item>>(
    _ id: some Hashable, items: @autoclosure () -> Items, state: TableState<Item>,
    rowHeight: ItemHeight? = nil,
    @ColumnBuilder<Item> columns: () -> [ListColumn<Item>]
  ) where Item: Identifiable {
    let table = TableLayout(columns(), state: state)
    self.init(ListSection(id, items: items(), row: table.row), of: table, rowHeight: rowHeight, id: \.id)
  }

  /// Creates a table of items that are identified by `id`.
  @inlinable @inline(__always)
  public init<Items: RandomAccessCollection<Item>>(
    _ id: some Hashable, items: @autoclosure () -> Items, id itemID: @escaping (Item) -> some Hashable,
    state: TableState<Item>, rowHeight: ItemHeight? = nil,
    @ColumnBuilder<Item> columns: () -> [ListColumn<Item>]
  ) {
    let table = TableLayout(columns(), state: state)
    self.init(
      ListSection(id, items: items(), id: itemID, row: table.row), of: table, rowHeight: rowHeight, id: itemID
    )
  }

  /// Creates a table of a source's `Identifiable` items.
  public init(
    _ id: some Hashable, source: @autoclosure () -> some PagedRows<Item>, state: TableState<Item>,
    rowHeight: ItemHeight? = nil, @ColumnBuilder<Item> columns: () -> [ListColumn<Item>]
  ) where Item: Identifiable {
    self.init(id, source: source(), id: \.id, state: state, rowHeight: rowHeight, columns: columns)
  }

  /// Creates a table of a source's items that are identified by `id`.
  public init(
    _ id: some Hashable, source: @autoclosure () -> some PagedRows<Item>,
    id itemID: @escaping (Item) -> some Hashable,
    state: TableState<Item>, rowHeight: ItemHeight? = nil,
    @ColumnBuilder<Item> columns: () -> [ListColumn<Item>]
  ) {
    let table = TableLayout(columns(), state: state)
    self.init(
      ListSection(id, source: source(), id: itemID, row: table.row), of: table, rowHeight: rowHeight,
      id: itemID)
  }
}

extension TableLayout {
  @usableFromInline
  convenience init<Item>(_ columns: [ListColumn<Item>], state: TableState<Item>) {
    self.init(state.adopt(columns), model: state.model)
  }

  @usableFromInline
  func row(_ item: some Any) -> ListRow { ListRow(ListTableRow(item: item, table: self)) }
}
