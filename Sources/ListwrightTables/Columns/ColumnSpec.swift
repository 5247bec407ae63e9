/// A column with its types erased. Its closures are given the table's items.
@MainActor
struct ColumnSpec {
  /// The widths that a column may have. One that the user has resized may be anywhere in this range.
  nonisolated static var widthLimits: ClosedRange<Double> { 24...4_000 }

  var id: String
  /// Whether the app has given the id. Otherwise it is the title.
  var hasOwnID: Bool = false
  let title: String
  /// The widths that the table may choose among.
  var widths: ClosedRange<Double> = 100...widthLimits.upperBound
  /// Whether the width follows the cells, and not the room that is left over.
  var isFitted: Bool = false
  var isFrozen: Bool = false
  var isHiddenAtFirst: Bool = false
  var isSortable: Bool = false
  var wraps: Bool = false
  var alignment: ColumnAlignment = .leading
  let text: (Any) -> String
  /// The column's value for an item, if it has one, and the app's own cell for that.
  var value: ((Any) -> Any?)?
  var cell: (any ListCell.Type)?
  var usesRegisteredCell: Bool = false
  /// The text of the column's value for an item, or nil if there is none but a list of its properties.
  var plainText: ((Any) -> String?)?
  var isNumeric: Bool = false
  var disclosure: ((Any) -> ColumnDisclosure?)?
  /// The property that the column edits, if it edits one. It gives the text in place of `text`.
  var field: CellField?
  var faults: [ListDiagnostic] = []

  /// Whether a row may need more than one line for this column.
  var canBeTall: Bool { wraps || cell != nil || usesRegisteredCell }

  func shownText(of item: Any, in model: TableModel) -> String {
    field?.shownText(item, model.notation) ?? text(item)
  }

  /// What copying gives for an item. It is nil if a cell of the app's own shows a value that has no text.
  func copiedText(of item: Any, in model: TableModel) -> String? {
    if let field { return field.text(item, model.notation) }
    guard cell != nil || usesRegisteredCell, let plainText else { return text(item) }
    return plainText(item)
  }

  static func usableWidth(_ width: Double) -> Double {
    width > widthLimits.lowerBound ? min(width, widthLimits.upperBound).rounded() : widthLimits.lowerBound
  }

  func widened(by factor: Double) -> ColumnSpec {
    var spec = self
    spec.widths = Self.usableWidth(widths.lowerBound * factor)...Self.usableWidth(widths.upperBound * factor)
    return spec
  }

  mutating func setWidths(from least: Double, to most: Double, isFitted: Bool) {
    widths = Self.usableWidth(least)...max(Self.usableWidth(least), Self.usableWidth(most))
    self.isFitted = isFitted
    guard !(Self.widthLimits.contains(least) && most >= least) else { return }
    faults.append(
      ListDiagnostic(
        cause:
          "The column \"\(title)\" is given widths from \(least) to \(most), so \(widths.lowerBound) to \(widths.upperBound) is used.",
        fix: "Give widths from 24 to 4,000 points, with the least first."))
  }
}
