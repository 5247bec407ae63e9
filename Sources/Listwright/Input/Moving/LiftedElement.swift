/// An element that is drawn under the pointer while the list keeps its order, and scrolls at its edges.
@MainActor
struct LiftedElement {
  private let hits: HitTester
  private var edges: EdgeScrolling
  /// Where the pointer went down and where it is, and how far into the element that first point was.
  private var grip: (start: ListPoint, point: ListPoint, depth: Double)?

  init(hits: HitTester, clock: ListClock) {
    (self.hits, edges) = (hits, EdgeScrolling(hits: hits, clock: clock, scrollsCarousels: false))
  }

  /// The element's place in the description on screen. It is nil once the element has gone.
  var key: ElementKey? { element?.key }
  var needsFrame: Bool { edges.needsFrame(withPointerAt: scrollingPoint) }

  /// The pointer's position along the content, kept within the viewport.
  var position: Double {
    let offset = hits.scrolling.offset
    return (offset...offset + hits.stack.projection.size.length).clamping(
      hits.spot(at: grip?.point ?? .zero).start)
  }

  /// How far the pointer has gone towards the list's trailing side.
  var distanceAcross: Double {
    grip.map { hits.stack.projection.towardsTrailingSide($0.point.movement(from: $0.start)) } ?? 0
  }

  /// Whether a start would lift something. A finger that drags at once is scrolling, so it must press long first.
  static func lifts(_ start: GestureStart) -> Bool {
    start.kind == .longPress || (start.movement != nil && start.device == .pointer)
  }

  mutating func lift(_ element: VisibleElement, at point: ListPoint) {
    grip = (point, point, hits.spot(at: point).start - element.drawn.frame.start)
    hits.cells.keepCell(of: element)
    TransitionAnimator.lift(element)
    hits.scrolling.stopAnimatedRequest()
  }

  mutating func move(to point: ListPoint) { grip?.point = point }

  /// Scrolls if the pointer is near an edge, and returns how far.
  mutating func advance() -> Double { edges.advance(withPointerAt: scrollingPoint) }

  /// Draws the element under the pointer, or lets go if an update has removed it.
  mutating func draw() {
    guard let grip else { return }
    guard let element else { return drop() }
    var frame = element.layout.frame
    frame.start = hits.spot(at: grip.point).start - min(grip.depth, frame.length)
    TransitionAnimator.carry(element, to: frame)
  }

  mutating func drop() {
    guard grip != nil else { return }
    element.map(TransitionAnimator.drop)
    hits.cells.keepCell(of: nil)
    grip = nil
  }

  private var element: VisibleElement? {
    grip != nil && hits.cells.keptElement?.isCurrent == true ? hits.cells.keptElement : nil
  }

  /// An element that is lifted beside an edge must not scroll until the pointer has moved.
  private var scrollingPoint: ListPoint? { element == nil || grip?.point == grip?.start ? nil : grip?.point }
}
