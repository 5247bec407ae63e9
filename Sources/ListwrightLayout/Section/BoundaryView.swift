/// A header, a footer or another view at an edge of a section.
struct BoundaryView {
  /// An index into the section's supplementaries.
  var kindIndex: Int
  var kind: SupplementaryKind
  var fitting: Fitting
  /// Where it lies along the scroll axis, relative to the items with their insets. If the section makes room
  /// for the view, it lies outside them.
  var along: Attachment
  var across: Attachment = Attachment(inside: 0)
  /// The start and the breadth of the range across the section in which it is placed.
  var availableSide: Double = 0
  var availableBreadth: Double
  var extendsBoundary: Bool = true
  var isPinned: Bool
  var measuredSize: AxisSize?
  /// What stands in for its length until it is measured. It is nil if an estimate is stated.
  var guessedLength: Double?

  var size: AxisSize {
    measuredSize ?? AxisSize(length: guessedLength ?? fitting.size.length, breadth: fitting.size.breadth)
  }
  var comesBeforeItems: Bool { along.position < 1 }

  /// Its frame, where the items with their insets start at `start` and are `extent` long.
  func frame(on start: Double, extent: Double) -> AxisRect {
    AxisRect(
      start: along.origin(ofSize: size.length, on: start, extent: extent),
      side: across.origin(ofSize: size.breadth, on: availableSide, extent: availableBreadth),
      length: size.length, breadth: size.breadth)
  }
}

extension Fitting {
  /// The size to give a view that measured `measured`. A measured axis is rounded up to whole pixels, and any
  /// other keeps its stated size.
  func size(measured: AxisSize, pixels: PixelGrid) -> AxisSize {
    AxisSize(
      length: measuresLength ? pixels.covering(measured.length.clampedLength) : size.length,
      breadth: measuresBreadth
        ? min(pixels.covering(measured.breadth.clampedLength), breadthLimit) : size.breadth)
  }
}
