/// Where the viewport belongs, with the geometry as it is at this moment.
struct ViewportTarget {
  var offset: Double
  /// The position in the content that must stay still on screen. Cells are measured outwards from it.
  var fixedPosition: Double
  /// An element whose length decides the offset, so that it must be measured even if it seems to be out of view.
  var elementToMeasure: ElementKey?
}

extension ViewportTarget {
  /// Creates a target that holds one end of the content still.
  init(offset: Double, edge: ListEdge) {
    self.init(offset: offset, fixedPosition: edge == .start ? -.infinity : .infinity)
  }
}
