/// A section whose rows are the cases of an enum. It can stand in any description.
///
/// A row's id is its case, so nothing depends on an index: to move a row, move its case.
///
/// ```swift
/// struct AboutTable: StaticTable {
///   enum Row: CaseIterable { case version, licence }
///
///   func row(for row: Row) -> [ListRow] {
///     switch row {
///     case .version: TextRow("Version", value: "2.1")
///     case .licence: TextRow("Licence", value: "MIT")
///     }
///   }
/// }
/// ```
@MainActor
public protocol StaticTable: ListComponent {
  /// The type that lists the rows.
  associatedtype Row: Hashable

  /// The rows, in order. For a `CaseIterable` enum the default is every case.
  var rows: [Row] { get }

  /// The model and the cell for one case, with any set-up and action. An `if` that gives no row hides it.
  @RowBuilder func row(for row: Row) -> [ListRow]

  /// The section's id. The default is the name of the conforming type.
  var sectionID: AnyHashable { get }
  /// The text above the rows. The default is none.
  var title: String? { get }
  /// The text below the rows. The default is none.
  var note: String? { get }
  /// How the rows are drawn. The default is `.insetGrouped`.
  var look: SectionLook { get }
}

extension StaticTable {
  /// The name of the conforming type.
  public var sectionID: AnyHashable { String(describing: Self.self) }
  /// None.
  public var title: String? { nil }
  /// None.
  public var note: String? { nil }
  /// Inset and grouped.
  public var look: SectionLook { .insetGrouped }

  /// The section, alone.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public var listContent: ListContent {
    var made: [ListRow] = []
    var ids: [AnyHashable] = []
    for item in rows {
      for (index, row) in row(for: item).enumerated() {
        made.append(row)
        // A case may give several rows, of which the first has its id.
        ids.append(
          index == 0 ? AnyHashable(item) : AnyHashable([AnyHashable(item), row.id ?? AnyHashable(index)]))
      }
    }
    return FormSection(sectionID, title: title, note: note, look: look, rows: made, rowIDs: ids).listContent
  }
}

extension StaticTable where Row: CaseIterable {
  /// Every case, in the order of its declaration.
  public var rows: [Row] { Array(Row.allCases) }
}
