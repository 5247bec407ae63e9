/// Moves the carousel under a drag or a wheel that goes across the list.
@MainActor
final class CarouselPan: Gesture {
  private let hits: HitTester
  private let carousels: Carousels
  private var lastPoint: ListPoint = .zero

  init(hits: HitTester) {
    self.hits = hits
    carousels = hits.scrolling.carousels
  }

  var isActive: Bool { carousels.isPanning }
  var isOnRows: Bool { false }

  func wants(_ start: GestureStart) -> Bool {
    start.distance(across: hits.stack.projection.axis) != nil && hits.carouselSection(at: start.point) != nil
  }

  func begin(_ start: GestureStart) {
    lastPoint = start.point
    hits.carouselSection(at: start.point).map(carousels.beginPan(inSection:))
  }

  func move(to point: ListPoint, scale: Double) {
    carousels.movePan(by: -hits.stack.projection.towardsTrailingSide(point.movement(from: lastPoint)))
    lastPoint = point
  }

  func end(isCancelled: Bool, velocity: ListPoint) {
    carousels.endPan(velocity: -hits.stack.projection.towardsTrailingSide(velocity), isAnimated: true)
  }

  func step(_ start: GestureStart, by steps: Int) {
    guard let section = hits.carouselSection(at: start.point) else { return }
    carousels.step(section: section, by: hits.stack.projection.across(Double(steps)))
  }

  func listIsOffScreen() { carousels.endPan(velocity: 0, isAnimated: false) }
}
