/// What a host draws around an item's cell: its section's look, and the check mark and drag handle of edit mode.
package struct RowTrim: Equatable, Sendable {
  /// The room that a check mark or a handle takes beside a cell, and the side of a mark in an item's corner.
  package static var controlBreadth: Double { 40 }

  package var look: SectionLook?
  /// Whether the item starts its group. Every other item has a separator above it.
  package var isFirst: Bool = true
  package var isLast: Bool = true
  /// Whether there is a check mark. It is checked if the cell's state is selected.
  package var hasMark: Bool = false
  package var hasHandle: Bool = false
  /// Whether the controls stand beside the cell and narrow it. If not, the mark lies over its top leading corner.
  package var isBeside: Bool = false
  /// How far the controls have come in, from 0 to 1. It is their opacity too.
  package var progress: Double = 0
  package var isMirrored: Bool = false

  /// The room that the controls take from the cell once they have come in.
  var reservedBreadth: Double {
    isBeside ? Self.controlBreadth * ((hasMark ? 1 : 0) + (hasHandle ? 1 : 0)) : 0
  }

  /// Where the cell and the controls are in a row of some size, from its top left. The row clips the controls.
  package func frames(in size: ListSize) -> (cell: ListRect, mark: ListRect?, handle: ListRect?) {
    let (breadth, shown) = (Self.controlBreadth, isBeside ? (Self.controlBreadth * progress).rounded() : 0)
    func rect(x: Double, width: Double, height: Double) -> ListRect {
      ListRect(x: isMirrored ? size.width - x - width : x, y: 0, width: width, height: height)
    }
    let (leading, trailing) = (hasMark ? shown : 0, hasHandle ? shown : 0)
    let mark = rect(
      x: isBeside ? shown - breadth : 0, width: breadth,
      height: isBeside ? size.height : min(breadth, size.height))
    return (
      rect(x: leading, width: max(0, size.width - leading - trailing), height: size.height),
      hasMark ? mark : nil,
      hasHandle ? rect(x: size.width - shown, width: breadth, height: size.height) : nil
    )
  }
}
