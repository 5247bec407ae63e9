/// Leans the window towards where the list is going, so that cells are made before they are needed.
@MainActor
struct WindowLean {
  /// The edge towards which the list last scrolled.
  private(set) var direction: ListEdge?
  /// How far the list is expected to go on. It is zero at rest.
  private var distanceLeft: Double = 0
  private var framesWithoutScroll: Int = 0
  /// The carousels in view that are moving, and how far each is expected to go on towards its two ends.
  private var carousels: [(section: Int, near: Double, far: Double)] = []

  /// The most that the window reaches ahead, in viewports. With what shows, that keeps about two viewports of cells alive.
  private static var limit: Double { 0.75 }
  /// Input may come less often than frames, so the list rests only after this many frames without any.
  private static var restingFrames: Int { 3 }

  var isMoving: Bool { distanceLeft > 0 }

  /// Takes how far a pass has scrolled the list.
  ///
  /// - Parameters:
  ///   - interval: The seconds of one frame.
  ///   - requested: How far an animated request has still to go, if one is under way.
  mutating func follow(_ distance: Double, interval: Double, requested: Double?) {
    // A fling goes on for as far as its speed would take it in the coasting time, and a drag may become a fling.
    let left = requested ?? distance / interval * ScrollPhysics.coastingTime
    guard abs(left) > Tolerance.visible else { return }
    (direction, distanceLeft, framesWithoutScroll) = (left > 0 ? .end : .start, abs(left), 0)
  }

  /// Notes which of the carousels that showed in the last frame are being panned or are gliding.
  mutating func followCarousels(
    among elements: [VisibleElement], in stack: SectionStack, panned: SectionState?, at time: Double
  ) {
    carousels.removeAll(keepingCapacity: true)
    for element in elements
    where element.layout.isInCarousel && element.isCurrent && element.key.section != carousels.last?.section {
      let section = stack.sections[element.key.section]
      let left = -section.carousel.glide.value(at: time)
      if section === panned {
        carousels.append((element.key.section, .infinity, .infinity))
      } else if left != 0 {
        carousels.append((element.key.section, max(0, -left), max(0, left)))
      }
    }
  }

  mutating func endFrame() {
    framesWithoutScroll += 1
    if framesWithoutScroll > Self.restingFrames { stop() }
  }

  mutating func stop() { distanceLeft = 0 }

  /// How far beyond one side of the viewport a section's cells are made. It is negative if none are.
  func reach(on side: ViewportSide, inSection section: Int, of projection: Projection) -> Double {
    let (margin, size) = (projection.margin, projection.size)
    if side.isAlong {
      guard isMoving else { return margin.length }
      let isAhead = (side == .after) == (direction == .end)
      return isAhead ? min(margin.length + distanceLeft, size.length * Self.limit) : -1
    }
    guard let carousel = carousels.first(where: { $0.section == section }) else {
      return isMoving ? -1 : margin.breadth
    }
    return min(margin.breadth + (side == .far ? carousel.far : carousel.near), size.breadth * Self.limit)
  }

  /// Where cells are kept, for a viewport at offset zero. It goes on leaning at rest, since the next scroll will most
  /// likely go the same way.
  ///
  /// - Parameter shrinkage: How much shorter than their estimates the rows ahead have turned out to be.
  func keptRegion(of projection: Projection, shrinkage: Double) -> AxisRect {
    let (margin, size) = (projection.margin, projection.size)
    var region = projection.bounds(at: 0).grown(
      along: 0, across: carousels.isEmpty ? margin.breadth : size.breadth * Self.limit)
    let ahead = (direction == nil ? margin.length : size.length * Self.limit) + shrinkage
    // What the window gains ahead, it gives up behind.
    let behind = max(0, margin.length - distanceLeft)
    region.start -= direction == .start ? ahead : behind
    region.length += ahead + behind
    return region
  }
}
