/// A host's view of one cell in a line of a table.
@MainActor
package protocol ColumnView: AnyObject {
  /// The width that the cell would like.
  var naturalWidth: Double { get }
  /// Whether the keyboard's focus is in the cell.
  var holdsFocus: Bool { get }
  func height(forWidth width: Double, estimate: Double) -> Double
  /// The cell has just been given `content`.
  func didConfigure(with content: Any)
  /// Tells assistive technologies the cell's column. `index` counts from zero among those that show.
  func describe(column title: String, index: Int)
  /// Tells assistive technologies whether the cell is in the selected range. It starts out not to be.
  func setSelected(_ isSelected: Bool)
  /// A view starts out hidden.
  func setShowing(_ isShowing: Bool)
}

/// What a host gives a `ColumnStrip` to draw with.
@MainActor
package struct ColumnHost {
  /// The stock cells for `ColumnText`, `ColumnTitle`, `ColumnDisclosure` and `ColumnEditor`.
  let text: any ListCell.Type
  let title: any ListCell.Type
  let disclosure: any ListCell.Type
  let editor: any ListCell.Type
  /// Puts a new cell in the line, or returns nil if it is not a view of this platform.
  let attach: (any ListCell) -> (any ColumnView)?

  package init(
    text: any ListCell.Type, title: any ListCell.Type, disclosure: any ListCell.Type,
    editor: any ListCell.Type,
    attach: @escaping (any ListCell) -> (any ColumnView)?
  ) {
    (self.text, self.title, self.disclosure, self.attach) = (text, title, disclosure, attach)
    self.editor = editor
  }
}
