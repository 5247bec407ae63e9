/// A view before every section. If it is pinned, it stays for the whole list, and sections pin beneath it.
///
/// It may stand anywhere in a description. Of several, the last is used.
///
/// ```swift
/// ListHeader(TitleCell.self, "All mail", pinned: true)
/// ```
@MainActor
public struct ListHeader: ListComponent {
  /// The one section that holds the view.
  public let listContent: ListContent

  /// Shows `content` in a cell of the given type.
  public init<Cell: ListCell>(
    _ cell: Cell.Type, _ content: Cell.Content, height: ItemHeight? = nil, pinned: Bool? = nil
  ) {
    self.init(ListRow(cell, content), height: height, pinned: pinned)
  }

  /// Shows portable content, or a ``ListRow``.
  @_disfavoredOverload
  public init(_ content: some Any, height: ItemHeight? = nil, pinned: Bool? = nil) {
    listContent = ListSection(role: .listHeader).header(content, height: height, pinned: pinned).listContent
  }

  /// Shows what a closure gives: portable content, or a ``ListRow``.
  public init(
    height: ItemHeight? = nil, pinned: Bool? = nil, @SingleValueBuilder<ListRow> content: () -> ListRow?
  ) {
    listContent = ListSection(role: .listHeader).header(content(), height: height, pinned: pinned).listContent
  }

  /// Shows portable content or a ``ListRow`` in a header that shrinks as the list scrolls, and then stays pinned.
  ///
  /// It stretches while the list is pulled past its start. Its cell's state has `collapsedFraction` and `stretch`.
  ///
  /// GTK does not pull content past its ends, so the header never stretches there.
  public init(_ content: some Any, height: Double, collapsingTo collapsedHeight: Double) {
    listContent =
      ListSection(role: .listHeader).header(content, height: .fixed(height), pinned: true).changing {
        $0.handlers.extras.collapsedLength = $0.handlers.extras.checked(
          collapsedHeight, in: 0...(height > 0 ? min(height, LayoutLimit.length) : 0),
          name: "A header's collapsed height")
      }.listContent
  }

  private init(listContent: ListContent) { self.listContent = listContent }

  /// Says which of several tabs the sections under the header belong to. The list keeps a position for each.
  ///
  /// ```swift
  /// ListHeader(Profile(tab: tab), height: 200, collapsingTo: 48).tab(tab)
  /// ```
  ///
  /// A tab that was scrolled past the header comes back where it was. Any other opens at its first row, and leaves the header as it is.
  ///
  /// Describe only the sections of the chosen tab. A scroll request that comes with the change decides the position
  /// instead.
  public func tab(_ id: some Hashable) -> ListHeader {
    let sections = listContent.entries.compactMap(\.section).map { section in
      section.changing { $0.handlers.extras.featureSettings.append(TabSetting(id: id)) }
    }
    return ListHeader(listContent: ListContent(entries: sections.map { .section($0) }))
  }
}

/// What `tab` tells `TabPositions`.
struct TabSetting: FeatureSetting {
  let featureName: String = "position for each tab"
  let id: AnyHashable
}

/// A view after every section. If it is pinned, it stays for the whole list.
///
/// It may stand anywhere in a description. Of several, the last is used.
///
/// ```swift
/// ListFooter(TitleCell.self, "No more mail")
/// ```
@MainActor
public struct ListFooter: ListComponent {
  /// The one section that holds the view.
  public let listContent: ListContent

  /// Shows `content` in a cell of the given type.
  public init<Cell: ListCell>(
    _ cell: Cell.Type, _ content: Cell.Content, height: ItemHeight? = nil, pinned: Bool? = nil
  ) {
    self.init(ListRow(cell, content), height: height, pinned: pinned)
  }

  /// Shows portable content, or a ``ListRow``.
  @_disfavoredOverload
  public init(_ content: some Any, height: ItemHeight? = nil, pinned: Bool? = nil) {
    listContent = ListSection(role: .listFooter).footer(content, height: height, pinned: pinned).listContent
  }

  /// Shows what a closure gives: portable content, or a ``ListRow``.
  public init(
    height: ItemHeight? = nil, pinned: Bool? = nil, @SingleValueBuilder<ListRow> content: () -> ListRow?
  ) {
    listContent = ListSection(role: .listFooter).footer(content(), height: height, pinned: pinned).listContent
  }
}

/// A view that shows while no section has an item, a skeleton or a row for its loader. It fills the room that headers and footers leave.
///
/// It may stand anywhere in a description. Of several, the last is used.
///
/// ```swift
/// ListPlaceholder(TitleCell.self, "No mail")
/// ```
@MainActor
public struct ListPlaceholder: ListComponent {
  /// The one section that holds the view.
  public let listContent: ListContent

  /// Shows `content` in a cell of the given type.
  public init<Cell: ListCell>(_ cell: Cell.Type, _ content: Cell.Content) {
    self.init(ListRow(cell, content))
  }

  /// Shows portable content, or a ``ListRow``.
  @_disfavoredOverload
  public init(_ content: some Any) {
    listContent = ListSection(role: .placeholder).header(content, pinned: false).listContent
  }

  /// Shows what a closure gives: portable content, or a ``ListRow``.
  public init(@SingleValueBuilder<ListRow> content: () -> ListRow?) {
    listContent = ListSection(role: .placeholder).header(content()?.asNotice, pinned: false).listContent
  }
}

extension ListSection where Item == Int, Cell == Never {
  fileprivate init(role: SectionDescription.Role) {
    self.init(role, items: 0..<0)
    erased.role = role
  }
}
