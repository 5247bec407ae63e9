import Listwright

/// Where a fruit cell's picture and name go: side by side in a wide cell, stacked in any other, and part
/// way between while the cell changes shape.
struct FruitArrangement {
  private var target: ListSize?
  private var size: ListSize?
  /// The cell's size and `wideness` at the moment that it began to change towards `target`.
  private var start: (size: ListSize, wideness: Double)?
  /// This is 0 when the picture and the name are stacked, and 1 when they are side by side.
  private var wideness: Double = 0

  /// Sets the size that the cell is changing to. The arrangement continues from its present state, without a jump.
  mutating func head(for target: ListSize) {
    guard target != self.target else { return }
    self.target = target
    start = size.map { ($0, wideness) }
  }

  /// The frames at the cell's size of the moment, given the natural size of each part.
  mutating func frames(in size: ListSize, picture: ListSize, name: ListSize) -> (
    picture: ListRect, name: ListRect
  ) {
    advance(to: size)
    let top: Double = (size.height - picture.height - name.height) / 2
    let margin: Double = 20
    // The name moves sideways before it rises, so that it goes around the picture.
    func frame(_ part: ListSize, stackedY: Double, wideX: Double) -> ListRect {
      let (stackedX, wideY): (Double, Double) = (
        (size.width - part.width) / 2, (size.height - part.height) / 2
      )
      return ListRect(
        x: stackedX + (wideX - stackedX) * wideness, y: stackedY + (wideY - stackedY) * wideness * wideness,
        width: part.width, height: part.height)
    }
    return (
      frame(picture, stackedY: top, wideX: margin),
      frame(name, stackedY: top + picture.height, wideX: picture.width + 2 * margin)
    )
  }

  private mutating func advance(to size: ListSize) {
    self.size = size
    let target: ListSize = target ?? size
    wideness = target.width > 2 * target.height ? 1 : 0
    guard let start else { return }
    func distance(from size: ListSize) -> Double {
      abs(size.width - target.width) + abs(size.height - target.height)
    }
    // A host may round the last frame to a pixel.
    guard distance(from: size) >= 2 else {
      self.start = nil
      return
    }
    wideness += (start.wideness - wideness) * min(1, distance(from: size) / distance(from: start.size))
  }
}
