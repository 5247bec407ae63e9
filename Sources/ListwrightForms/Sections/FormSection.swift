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
  private let look: SectionLook
  private let rows: [ListRow]
  /// The ids that the rows take in place of their own.
  private let rowIDs: [AnyHashable]?
  /// The links of the rows that hold a control, in order.
  private let links: [RowLink]
  /// The indices of the spacers, which divide the rows into groups.
  private let gaps: Set<Int>

  /// Creates a section. Its rows may be stock rows, rows of a ``ListForm``, or any `ListRow`.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public init(
    _ id: some Hashable, title: String? = nil, note: String? = nil, look: SectionLook = .insetGrouped,
    @RowBuilder rows: () -> [ListRow]
  ) {
    self.init(AnyHashable(id), title: title, note: note, look: look, rows: rows(), rowIDs: nil)
  }

  init(
    _ id: AnyHashable, title: String?, note: String?, look: SectionLook, rows: [ListRow],
    rowIDs: [AnyHashable]?
  ) {
    self.id = id
    self.title = title
    self.note = note
    self.look = look
    self.rowIDs = rowIDs
    self.rows = rows
    let name = SectionName(id)
    var (links, gaps): ([RowLink], Set<Int>) = ([], [])
    for (index, row) in rows.enumerated() {
      if let link = (row.content as? any ControlContent)?.link {
        link.place(in: name, as: rowIDs?[index] ?? (link.driver == nil ? row.id : nil))
        links.append(link)
      } else if row.content is SpacerRow {
        gaps.insert(index)
      }
    }
    (self.links, self.gaps) = (links, gaps)
  }

  /// The section, alone.
  public var listContent: ListContent {
    // A builder reads this property once for each section that it takes, in order. Registering the fields
    // here tells the form which of them show, however deeply they are nested in the app's own components.
    for link in links { link.driver?.registerPlaced(link) }
    // The rows have been through the builder already. Passing them as a value keeps it from copying them again.
    let builtRows: () -> [ListRow] = { rows }
    guard let rowIDs else { return styledContent(ListSection(id, rows: builtRows)) }
    return styledContent(ListSection(id, items: Array(zip(rowIDs, rows)), id: \.0, row: \.1))
  }

  private func styledContent(_ section: ListSection<some Any, Never>) -> ListContent {
    let insets = ListInsets(
      top: title == nil ? look.margin / 2 : 0, leading: look.margin,
      bottom: note == nil ? look.margin / 2 : 0, trailing: look.margin)
    let styled = section.layout(.list(insets: insets)).look(look, gaps: gaps)
      .header(title.map { SectionText(description: $0, isTitle: true, margin: look.margin) })
      .footer(note.map { SectionText(description: $0, isTitle: false, margin: look.margin) })
      .selectable { _ in false }
    guard let driver = links.lazy.compactMap(\.driver).first, driver.onCancel != nil,
      driver.list is any HostedList
    else { return styled.listContent }
    // Escape cancels the form while the focus is on the list itself too, and not only in one of its controls.
    return styled.onKey { _, key in key == .escape && driver.cancel() }.listContent
  }
}

/// The title above a section, or the note below it.
public struct SectionText: Equatable, Sendable, CustomStringConvertible {
  /// The text.
  public let description: String
  /// Whether it is the title.
  public let isTitle: Bool
  /// The room on each side of the section's rows, in points. The text spans the list, so its cell adds this itself.
  public let margin: Double
}
