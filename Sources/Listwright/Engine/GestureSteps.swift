/// Finds the moments in a gesture that a host with haptics lets the user feel.
@MainActor
package struct GestureSteps {
  private var isFullSwipe: Bool = false
  private var drag: (source: ItemPlace, target: ItemPlace)?

  package init() {}

  /// Whether, since the last call, a swipe has gone past the point at which letting go performs its first action or
  /// come back from there, or a dragged item has taken another place. Call it after each pass.
  package mutating func hasStepped(in engine: ListEngine) -> Bool {
    let (swipe, reorder) = (engine.parts.interactions.swipe, engine.parts.interactions.reorder)
    let before = self
    isFullSwipe = swipe.isFullSwipe
    drag = reorder.source.flatMap { source in
      engine.parts.cells.allElements.first(where: reorder.isDragging)?.place.map { (source, $0) }
    }
    // A row that has been let go is shutting, and that is no step.
    if isFullSwipe != before.isFullSwipe && swipe.isOpen { return true }
    guard let drag, let last = before.drag else { return false }
    // An update that moves the item moves its source too.
    return drag.source == last.source && drag.target != last.target
  }
}
