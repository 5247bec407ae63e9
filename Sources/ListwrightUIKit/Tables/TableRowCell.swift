#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightTables
import UIKit

/// The stock cell for a row of a table.
final class TableRowCell: TableLineView, ListCell {
  func configure(with row: ListTableRow) { strip.show(row) }

  override func update(for state: CellState) {
    super.update(for: state)
    backgroundColor = state.isSelected || state.isHighlighted ? .systemGray4 : nil
  }
}
#endif
