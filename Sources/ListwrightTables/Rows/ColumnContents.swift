/// What a host's stock cell for a column's text is given.
package struct ColumnText: Equatable, Sendable {
  package let text: String
  package let alignment: ColumnAlignment
  package let wraps: Bool
  /// What assistive technologies say in place of a sign, such as a check box.
  package var spokenText: String?

  /// A cell shows far less than this, and laying a huge value out would stall the list. Copying gives all of it.
  private static var lengthLimit: Int { 4_000 }

  @MainActor
  init(of item: Any, in spec: ColumnSpec, model: TableModel) {
    let whole = spec.shownText(of: item, in: model)
    text = whole.utf8.count > Self.lengthLimit ? String(whole.unicodeScalars.prefix(Self.lengthLimit)) : whole
    (alignment, wraps) = (spec.alignment, spec.wraps)
    guard let field = spec.field, field.traits.isSwitch, let isOn = field.value(item) as? Bool else { return }
    spokenText = isOn ? model.titles.forms.on : model.titles.forms.off
  }
}

/// What a host's stock cell for a column's title is given.
package struct ColumnTitle: Equatable, Sendable {
  package let id: String
  package let title: String
  package let alignment: ColumnAlignment
  package let isSortable: Bool
  /// It is nil unless the table is sorted by the column.
  package let isDescending: Bool?
  /// The column's place among the sort keys, from 1. It is nil unless there are several.
  package let rank: Int?
  /// The title and the sort, for assistive technologies.
  package let spokenName: String
  /// Whether the pointer is holding the title, or the keys act on it.
  package let isActive: Bool
}

/// What a host's stock cell for the arrow of an outline's row is given.
@MainActor
package struct ColumnDisclosure {
  let depth: Int
  let isBranch: Bool
  package let isExpanded: Bool
  package var spokenName: String = ""
  package let toggle: () -> Void
}
