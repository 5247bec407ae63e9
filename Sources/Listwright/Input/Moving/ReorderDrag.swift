/// Follows a drag that moves an item. While it lasts, the list shows the app's latest description with that one
/// item moved, through the same reconciliation as any update.
@MainActor
final class ReorderDrag: Gesture {
  private struct Drag {
    var element: VisibleElement
    /// The distance from the item's corner to the pointer.
    let grip: AxisRect
    var point: ListPoint
    var plan: MovePlan

    /// Whether the pointer or the list has moved since a place was last chosen.
    var needsPlace: Bool = false
    /// Whether the pointer has moved at all. An item that is lifted beside an edge must not scroll until it has.
    var hasMoved: Bool = false
  }

  private let hits: HitTester
  private let link: HostLink
  private let clock: ListClock
  private let stack: SectionStack
  private let scrolling: Scrolling
  private let cells: VisibleCells
  private let selection: Selection
  private let choices: Choices
  private var edges: EdgeScrolling
  private var drag: Drag?
  /// What to show in the next pass, if the drag has changed that.
  private var waitingSections: [SectionDescription]?
  /// A move that lacks some of its rows. They are loaded once the app's own sections are on screen again.
  private var droppedPlan: MovePlan?
  /// A move that the app has been told of and has not shown yet. The item keeps its new place until the given time.
  private var awaitedMove: (plan: MovePlan, until: Double)?
  private var lastOffset: Double = 0

  /// The seconds that an app has to show a move, as one needs that saves it first, before the item goes back.
  private static var patience: Double { 0.25 }

  init(hits: HitTester, selection: Selection, choices: Choices, link: HostLink, clock: ListClock) {
    (self.hits, self.link, self.clock) = (hits, link, clock)
    (stack, scrolling, cells) = (hits.stack, hits.scrolling, hits.cells)
    self.selection = selection
    self.choices = choices
    edges = EdgeScrolling(hits: hits, clock: clock)
  }

  var isActive: Bool { drag != nil }
  /// Whether the sections on screen may differ from the app's own.
  var altersSections: Bool { drag != nil || waitingSections != nil || awaitedMove != nil }
  /// The app's own sections, while an item is shown in a place that it does not have there.
  var ownSections: [SectionDescription]? { (drag?.plan ?? awaitedMove?.plan)?.sections }
  var needsFrame: Bool {
    edges.needsFrame(withPointerAt: scrollingPoint) || waitingSections != nil || awaitedMove != nil
  }

  /// Whether an item stays in its place for now, but will move with the dragged one.
  func carries(_ place: ItemPlace) -> Bool {
    guard let plan = drag?.plan, let group = plan.group, place.section == plan.source.section,
      place != plan.target
    else { return false }
    let withoutDragged =
      place.item - (plan.target.section == place.section && place.item > plan.target.item ? 1 : 0)
    return group.indices.contains(withoutDragged + (withoutDragged >= plan.source.item ? 1 : 0))
  }

  /// Where the dragged item is in the app's description.
  var source: ItemPlace? { drag?.plan.source }

  /// The plan that a move of an item would start with, or nil if it cannot be lifted.
  ///
  /// - Parameter others: The items that may go along with it. By default they are the selected ones.
  func plan(for place: ItemPlace, along others: ChosenRows? = nil) -> MovePlan? {
    guard !altersSections, stack.sections[place.section].description.handlers.onMove != nil
    else { return nil }
    let chosen = others ?? selection.items
    var plan = MovePlan(
      stack.sections.map(\.description), source: place, selected: chosen.sections[place.section])
    plan.hasLostRows =
      chosen.hasLostRows && chosen.contains(place)
      && plan.sections[place.section].handlers.interactions.movesSelection
    return plan.allows(place) ? plan : nil
  }

  func wants(_ start: GestureStart) -> Bool {
    let lifts = start.kind == .grab ? hits.itemWithHandle(at: start.point) != nil : LiftedElement.lifts(start)
    return lifts && hits.element(at: start.point)?.place.flatMap { plan(for: $0) } != nil
  }

  func begin(_ start: GestureStart) {
    guard let element = hits.element(at: start.point), let plan = element.place.flatMap({ plan(for: $0) })
    else { return }
    let corner = element.drawn.frame
    let grip = hits.spot(at: start.point).moved(along: -corner.start, across: -corner.side)
    drag = Drag(element: element, grip: grip, point: start.point, plan: plan)
    cells.keepCell(of: element)
    TransitionAnimator.lift(element)
    scrolling.stopAnimatedRequest()
    link.host?.giveFeedback()
  }

  func move(to point: ListPoint, scale: Double) {
    drag?.point = point
    drag?.needsPlace = true
    drag?.hasMoved = true
  }

  /// Tells the app if the item has been dropped in a new place.
  func end(isCancelled: Bool, velocity: ListPoint) {
    if !isCancelled { choosePlace() }
    guard let plan = drag?.plan else { return }
    cancel()
    guard !isCancelled, plan.target != plan.source else { return }
    guard plan.isWhole else {
      droppedPlan = plan
      return
    }
    if plan.changesOrder(at: plan.target) {
      (awaitedMove, waitingSections) = ((plan, clock.now + Self.patience), plan.sectionsWithItemMoved)
    }
    plan.perform(to: plan.target)
  }

  /// Tells the app of a move among the sections on screen, after loading any of its rows that are not in memory.
  func perform(_ plan: MovePlan, to place: ItemPlace) {
    guard !plan.isWhole else { return plan.perform(to: place) }
    let (destination, next) = (plan.sections[place.section], plan.stayingSuccessor(at: place))
    let moving = choices.record(plan.rows, origin: plan.source)
    let successor =
      next < destination.items.count ? choices.record(ItemPlace(section: place.section, item: next)) : nil
    choices.run(moving) { [weak self] in
      guard let self, !altersSections else { return }
      let sections = stack.sections.enumerated().map { moving.section(at: $0) ?? $1.description }
      let end = stack.sectionIndex(of: destination.id).map {
        ItemPlace(section: $0, item: sections[$0].items.count)
      }
      guard let source = moving.origin, let before = successor == nil ? end : successor?.origin else {
        throw ListActionFailure.itemsGone
      }
      let whole = MovePlan(sections, source: source, selected: moving.rows[source.section])
      let place = whole.place(before: before.item, inSection: before.section)
      if whole.allows(place) { whole.perform(to: place) }
    }
  }

  /// Goes on with a drop that lacked rows.
  func didFinishPass(callbacks: CallbackQueue) {
    guard droppedPlan != nil else { return }
    callbacks.append { [weak self] in
      if let plan = self?.droppedPlan.take() { self?.perform(plan, to: plan.target) }
    }
  }

  /// Ends the drag, and goes back to the app's own description.
  private func cancel() {
    guard let ended = drag.take() else { return }
    waitingSections = ended.plan.sections
    cells.keepCell(of: nil)
    TransitionAnimator.drop(ended.element)
  }

  /// Scrolls if the pointer is near an edge, and chooses the item's place.
  func advance(didUserScroll: Bool) -> Double {
    let distance = edges.advance(withPointerAt: scrollingPoint)
    guard let current = drag else { return 0 }
    if scrolling.offset != lastOffset || edges.carousel != nil { drag?.needsPlace = current.hasMoved }
    choosePlace()
    return distance
  }

  /// The sections to show in this pass, or nil if they are unchanged.
  ///
  /// - Parameter described: The app's new description, if there is one.
  func sectionsToShow(given described: [SectionDescription]?) -> [SectionDescription]? {
    defer { waitingSections = nil }
    if let described { droppedPlan = droppedPlan?.carried(into: described) }
    if let (plan, until) = awaitedMove.take() {
      let next = described.map(plan.carried(into:)) ?? plan
      guard let next, next.target != next.source, !next.wasReordered, clock.passTime < until
      else { return described ?? plan.sections }
      awaitedMove = (next, until)
      return described == nil ? waitingSections : next.sectionsWithItemMoved
    }
    guard let described, let plan = drag?.plan else { return described ?? waitingSections }
    guard let next = plan.carried(into: described) else {
      cancel()
      return described
    }
    drag?.plan = next
    return next.sectionsWithItemMoved
  }

  /// Draws the item under the pointer, wherever its place is.
  ///
  /// - Returns: False if the item has lost its cell. The drag is then over, and the app's own order needs another pass.
  func placeDraggedElement() -> Bool {
    guard let current = drag else { return true }
    lastOffset = scrolling.offset
    // An update may have given the item another cell, and so another element.
    guard let element = cells[current.plan.target.key] else {
      cancel()
      return false
    }
    drag?.element = element
    cells.keepCell(of: element)
    let spot = stack.projection.locate(current.point, at: scrolling.offset)
    var frame = element.layout.frame
    frame.start = spot.start - min(current.grip.start, frame.length)
    if !stack.projection.isAloneOnLine(frame) {
      frame.side = spot.side - min(current.grip.side, frame.breadth)
    }
    TransitionAnimator.carry(element, to: frame)
    return true
  }

  private var scrollingPoint: ListPoint? { drag?.hasMoved == true ? drag?.point : nil }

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
      link.host?.giveFeedback()
    }
    drag = current
  }
}
