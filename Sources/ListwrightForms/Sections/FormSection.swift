/// A section of hand-written rows, with a title, a note and a look. It can stand in any description.
///
/// ```swift
/// FormSection("about", title: "About") {
///   TextRow("Version", value: "2.1")
///   ButtonRow("Sign out", role: .destructive) { signOut() }
/// }
/// ```
@MainActor
public struct FormSection: ListComponent {
  private let id: AnyHashable
  private let title: String?
  private let note: String?
  private let look: FormLook
  private let rows: [ListRow]
  /// The ids that the rows take in place of their own.
  private let rowIDs: [AnyHashable]?
  /// The links of the rows that hold a control, in order.
  private let links: [RowLink]

  /// Creates a section. Its rows may be stock rows, rows of a ``ListForm``, or any `ListRow`.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public init(
    _ id: some Hashable, title: String? = nil, note: String? = nil, look: FormLook = .insetGrouped,
    @RowBuilder rows: () -> [ListRow]
  ) {
    self.init(AnyHashable(id), title: title, note: note, look: look, rows: rows(), rowIDs: nil)
  }

  init(
    _ id: AnyHashable, title: String?, note: String?, look: FormLook, rows: [ListRow], rowIDs: [AnyHashable]?
  ) {
    self.id = id
    self.title = title
    self.note = note
    self.look = look
    self.rows = Self.addingGroupPositions(rows, look: look)
    self.rowIDs = rowIDs
    links = rows.indices.compactMap { index in
      guard let link = Self.link(of: rows[index]) else { return nil }
      link.key = ItemKey(rowIDs?[index] ?? rows[index].id ?? link.id, in: id)
      return link
    }
  }

  /// The section, alone.
  public var listContent: ListContent {
    // A builder reads this property once for each section that it takes, in order. Registering the fields
    // here tells the form which of them show, however deeply they are nested in the app's own components.
    for link in links { link.driver?.registerPlaced(link) }
    guard let rowIDs else { return styledContent(ListSection(id) { rows }) }
    return styledContent(ListSection(id, items: Array(zip(rowIDs, rows)), id: \.0, row: \.1))
  }

  private func styledContent<Item>(_ section: ListSection<Item, Never>) -> ListContent {
    let insets = ListInsets(
      top: title == nil ? look.margin / 2 : 0, leading: look.margin,
      bottom: note == nil ? look.margin / 2 : 0, trailing: look.margin)
    return section.layout(.list(insets: insets))
      .header(title.map { SectionText(description: $0, isTitle: true, look: look) })
      .footer(note.map { SectionText(description: $0, isTitle: false, look: look) })
      .selectable { _ in false }
      .cancelling(with: links)
      .listContent
  }

  private static func link(of row: ListRow) -> RowLink? {
    (row.content as? any ControlContent)?.link
  }

  /// Makes each row tell its cell where it stands in its group. Spacers separate the groups.
  private static func addingGroupPositions(_ rows: [ListRow], look: FormLook) -> [ListRow] {
    func isGap(_ index: Int) -> Bool {
      !rows.indices.contains(index) || type(of: rows[index].content) == SpacerRow.self
    }
    return rows.enumerated().map { index, row in
      let position = GroupPosition(
        look: look, isFirst: isGap(index - 1), isLast: isGap(index + 1))
      return isGap(index) ? row : row.configure(Any.self) { ($0 as? any GroupedCell)?.place(at: position) }
    }
  }
}
