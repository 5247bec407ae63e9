/// Follows a drag that moves an item. While it lasts, the list shows the app's latest description with that one
/// item moved, through the same reconciliation as any update.
@MainActor
final class ReorderDrag {
  private struct Drag {
    var element: VisibleElement
    /// The distance from the item's corner to the pointer.
    let grip: AxisRect
    var point: ListPoint
    var plan: MovePlan
    /// When the drag last scrolled the list, if it did so in the last pass.
    var lastScrollTime: Double?
    /// Whether the pointer or the list has moved since a place was last chosen.
    var needsPlace: Bool = false
    /// Whether the pointer has moved at all. An item that is lifted beside an edge must not scroll until it has.
    var hasMoved: Bool = false
  }

  private let stack: SectionStack
  private let scrolling: Scrolling
  private let cells: VisibleCells
  private let clock: ListClock
  private var drag: Drag?
  /// What to show in the next pass, if the drag has changed that.
  private var waitingSections: [SectionDescription]?
  private var lastOffset: Double = 0

  /// The most seconds of scrolling that one frame makes up for, so that a stall does not become a jump.
  private static var longestFrame: Double { 0.1 }

  init(stack: SectionStack, scrolling: Scrolling, cells: VisibleCells, clock: ListClock) {
    self.stack = stack
    self.scrolling = scrolling
    self.cells = cells
    self.clock = clock
  }

  var isActive: Bool { drag != nil }
  /// Whether the sections on screen may differ from the app's own.
  var altersSections: Bool { drag != nil || waitingSections != nil }
  var needsFrame: Bool { scrollSpeed != 0 || waitingSections != nil }

  func isDragging(_ element: VisibleElement) -> Bool { drag?.element === element }

  /// Where the dragged item is in the app's description.
  var source: ItemPlace? { drag?.plan.source }

  /// The plan that a drag of `element` would start with, or nil if it cannot be lifted.
  func plan(for element: VisibleElement) -> MovePlan? {
    guard drag == nil, waitingSections == nil, let place = element.place,
      stack.sections[place.section].description.handlers.onMove != nil
    else { return nil }
    let plan = MovePlan(stack.sections.map(\.description), source: place)
    return plan.allows(place) ? plan : nil
  }

  /// Lifts an element, and returns whether it can be lifted.
  func begin(_ element: VisibleElement, at point: ListPoint) -> Bool {
    guard let plan = plan(for: element) else { return false }
    let corner = element.drawn.frame
    let grip = stack.projection.locate(point, at: scrolling.offset).moved(
      along: -corner.start, across: -corner.side)
    drag = Drag(element: element, grip: grip, point: point, plan: plan)
    cells.hold(element)
    TransitionAnimator.lift(element)
    return true
  }

  func move(to point: ListPoint) {
    guard point.x.isFinite && point.y.isFinite else { return }
    drag?.point = point
    drag?.needsPlace = true
    drag?.hasMoved = true
  }

  /// Ends the drag, and tells the app if the item has a new place.
  func drop() {
    choosePlace()
    guard let plan = drag?.plan else { return }
    cancel()
    if plan.target != plan.source {
      plan.sections[plan.source.section].handlers.onMove?(plan.move(to: plan.target))
    }
  }

  /// Ends the drag, and goes back to the app's own description.
  func cancel() {
    guard let ended = drag.take() else { return }
    waitingSections = ended.plan.sections
    cells.hold(nil)
    TransitionAnimator.drop(ended.element)
  }

  /// Scrolls if the pointer is near an edge, chooses the item's place, and returns the distance scrolled.
  func advance() -> Double {
    guard let current = drag else { return 0 }
    let (previous, speed) = (scrolling.offset, scrollSpeed)
    let elapsed = (0...Self.longestFrame).clamping(
      clock.passTime - (current.lastScrollTime ?? clock.passTime))
    drag?.lastScrollTime = speed != 0 ? clock.passTime : nil
    if speed * elapsed != 0 { scrolling.user.scroll(to: previous + speed * elapsed) }
    if scrolling.offset != lastOffset { drag?.needsPlace = current.hasMoved }
    choosePlace()
    return scrolling.offset - previous
  }

  /// The sections to show in this pass, or nil if they are unchanged.
  ///
  /// - Parameter described: The app's new description, if there is one.
  func sectionsToShow(given described: [SectionDescription]?) -> [SectionDescription]? {
    defer { waitingSections = nil }
    guard let described, let plan = drag?.plan else { return described ?? waitingSections }
    guard let next = plan.carried(into: described) else {
      cancel()
      return described
    }
    drag?.plan = next
    return next.sectionsWithItemMoved
  }

  /// Draws the item under the pointer, wherever its place is.
  func placeDraggedElement() {
    guard let current = drag else { return }
    lastOffset = scrolling.offset
    // An update may have given the item another cell, and so another element.
    guard let element = cells[current.plan.target.key] else { return cancel() }
    drag?.element = element
    cells.hold(element)
    let spot = stack.projection.locate(current.point, at: scrolling.offset)
    var frame = element.layout.frame
    frame.start = spot.start - min(current.grip.start, frame.length)
    if !stack.projection.isAloneOnLine(frame) {
      frame.side = spot.side - min(current.grip.side, frame.breadth)
    }
    TransitionAnimator.carry(element, to: frame)
  }

  private var scrollSpeed: Double {
    guard let drag, drag.hasMoved else { return 0 }
    return EdgeScrolling.speed(withPointerAt: drag.point, stack: stack, scrolling: scrolling)
  }

  private func choosePlace() {
    guard var current = drag, current.needsPlace, waitingSections == nil, let place = current.element.place
    else { return }
    current.needsPlace = false
    let offset = scrolling.offset
    var spot = stack.projection.locate(current.point, at: offset)
    spot.start = (offset...offset + stack.projection.size.length).clamping(spot.start)
    if let target = stack.dropPlace(for: place, at: spot), target != current.plan.target,
      current.plan.allows(target)
    {
      current.plan.target = target
      waitingSections = current.plan.sectionsWithItemMoved
    }
    drag = current
  }
}
