/// The content of a view that the engine draws over the rows during a gesture. Each host registers a cell for it.
package enum ListOverlay: Equatable, Sendable {
  /// The rectangle of a selection that the pointer is dragging out.
  case rubberBand
  /// The line between two items at which a drop would land.
  case dropMarker
}
