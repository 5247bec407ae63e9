/// A view of a section that is not an item.
@MainActor
package struct Supplement {
  package enum Source {
    case section(ListRow)
    /// A badge. The closure gives each item its row, or nil if the item has no such badge.
    case item((Any) -> ListRow?)
  }

  package var kind: SupplementaryKind
  package var source: Source
  package var height: ItemHeight?
  package var isPinned: Bool?
  /// It is nil unless the view is a row that follows the items.
  package var extraRow: ExtraRow?

  /// The row to show. `item` is the one that a badge belongs to.
  package func row(for item: Any?) -> ListRow? {
    switch source {
    case .section(let row): row
    case .item(let makeRow): item.flatMap(makeRow)
    }
  }

  func layoutInput(registry: CellRegistry) -> LayoutInput.Supplementary {
    let row: ListRow? = row(for: nil)
    let cell: (any ListCell.Type)? = row.flatMap(registry.cellType(for:))
    return LayoutInput.Supplementary(
      kind: kind, height: height ?? row?.height, preferredHeight: cell?.preferredHeight,
      isPinned: isPinned ?? (cell?.prefersPinning == true ? true : nil))
  }
}
