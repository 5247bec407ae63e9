/// Follows the pointer as it drags out a range in a section that has a responder.
@MainActor
final class CursorDrag: Gesture {
  private let hits: HitTester
  private let cursor: RowCursor
  private var edges: EdgeScrolling
  private var point: ListPoint?

  init(hits: HitTester, cursor: RowCursor, clock: ListClock) {
    (self.hits, self.cursor) = (hits, cursor)
    edges = EdgeScrolling(hits: hits, clock: clock, scrollsCarousels: false)
  }

  var isActive: Bool { point != nil }
  var needsFrame: Bool { edges.needsFrame(withPointerAt: point) }

  func wants(_ start: GestureStart) -> Bool {
    start.movement != nil && start.device == .pointer
      && hits.element(at: start.point)?.place.flatMap { cursor.responder(at: $0.section) } != nil
  }

  func begin(_ start: GestureStart) {
    guard let row = hits.element(at: start.point) else { return }
    let distance = hits.spot(at: start.point).side - row.drawn.frame.side
    _ = cursor.click(row.place, distance: distance, modifiers: start.modifiers.intersection(.shift))
    point = cursor.isEditing ? nil : start.point
  }

  func move(to next: ListPoint, scale: Double) {
    point = next
    extendRange()
  }

  /// The range stays as the user last saw it.
  func end(isCancelled: Bool, velocity: ListPoint) { point = nil }

  func advance(didUserScroll: Bool) -> Double {
    let distance = edges.advance(withPointerAt: point)
    if distance != 0 || didUserScroll { extendRange() }
    return distance
  }

  private func extendRange() {
    guard let point, let section = cursor.sectionIndex, cursor.row != nil else { return }
    var spot = hits.spot(at: point)
    let area = hits.stack.clearArea(inSection: section)
    spot.start =
      hits.scrolling.offset + max(area.start, min(spot.start - hits.scrolling.offset, area.end - 1))
    guard let row = hits.stack.item(nearest: spot, inSection: section), let place = row.place else { return }
    _ = cursor.send(.drag(row: place.item, distance: spot.side - row.frame.side))
  }
}
