/// What a host draws around an item's cell: its section's look, its own separator and background, and the controls of edit mode.
package struct RowTrim: Equatable, Sendable {
  /// The room that a control takes beside a cell, and the side of a mark in an item's corner.
  package static var controlBreadth: Double { 40 }

  package var look: SectionLook?
  /// Whether the item starts its group.
  package var isFirst: Bool = true
  package var isLast: Bool = true
  /// The line under the item, if it is not the look's own.
  package var separator: RowSeparator?
  package var background: ListColor?
  package var hasDeleteControl: Bool = false
  /// Whether there is a check mark. It is checked if the cell's state is selected.
  package var hasMark: Bool = false
  package var hasHandle: Bool = false
  /// Whether the controls stand beside the cell and narrow it. If not, the mark lies over its top leading corner.
  package var isBeside: Bool = false
  /// How far the controls have come in, from 0 to 1. It is their opacity too.
  package var progress: Double = 0
  package var isMirrored: Bool = false

  package init(look: SectionLook?, isFirst: Bool = true, isLast: Bool = true, isMirrored: Bool) {
    (self.look, self.isFirst, self.isLast, self.isMirrored) = (look, isFirst, isLast, isMirrored)
  }

  /// The room that the controls take from the cell once they have come in.
  var reservedBreadth: Double {
    isBeside ? Self.controlBreadth * Double([hasDeleteControl, hasMark, hasHandle].count { $0 }) : 0
  }

  /// Where the cell and the controls are in a row of some size, from its top left. The row clips the controls.
  package func frames(in size: ListSize) -> (
    cell: ListRect, delete: ListRect?, mark: ListRect?, handle: ListRect?
  ) {
    let (breadth, shown) = (Self.controlBreadth, isBeside ? (Self.controlBreadth * progress).rounded() : 0)
    func rect(x: Double, width: Double, height: Double) -> ListRect {
      ListRect(x: isMirrored ? size.width - x - width : x, y: 0, width: width, height: height)
    }
    let (leading, trailing) = ((hasMark ? shown : 0) + (hasDeleteControl ? shown : 0), hasHandle ? shown : 0)
    let mark = rect(
      x: isBeside ? leading - breadth : 0, width: breadth,
      height: isBeside ? size.height : min(breadth, size.height))
    return (
      rect(x: leading, width: max(0, size.width - leading - trailing), height: size.height),
      hasDeleteControl
        ? rect(x: leading - breadth * (hasMark ? 2 : 1), width: breadth, height: size.height) : nil,
      hasMark ? mark : nil,
      hasHandle ? rect(x: size.width - shown, width: breadth, height: size.height) : nil
    )
  }

  /// Where the item's own separator is in a row of some size. It is nil if the look's is drawn, or none.
  package func separatorFrame(in size: ListSize, thickness: Double) -> ListRect? {
    guard let insets = separator?.insets, look?.isInset != true || !isLast else { return nil }
    let cell = frames(in: size).cell
    let start = (isMirrored ? size.width - cell.maxX : cell.x) + insets.leading
    let width = max(0, size.width - start - insets.trailing)
    return ListRect(
      x: isMirrored ? size.width - start - width : start, y: size.height - thickness, width: width,
      height: thickness)
  }
}
