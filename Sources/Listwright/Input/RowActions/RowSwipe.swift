/// Follows a finger that pulls a row aside to show its actions, and keeps the row open afterwards unless the swipe is a short one.
@MainActor
final class RowSwipe: Gesture {
  private var element: VisibleElement?
  private let hits: HitTester

  private let itemActions: ItemActions
  private let choices: Choices
  private let link: HostLink
  private let clock: ListClock
  private var buttons: SwipeButtons
  /// The row that was swiped.
  private var choice: Choice?
  /// The actions that the buttons show.
  private var shownActions: [RowAction] = []
  /// The first action of the edge, as it was when the finger revealed it. Letting go performs no other.
  private var firstAction: RowAction?
  /// The edge whose buttons show.
  private var isLeading: Bool = false
  /// How far the row is pulled from that edge, or will be when it comes to rest.
  private var distance: Double = 0
  private var glide: Glide = Glide()
  private(set) var isActive: Bool = false
  private var lastPoint: ListPoint = .zero
  /// Whether the finger found the row open. It then only shuts it, and does not go on to the other edge.
  private var staysOnEdge: Bool = false
  /// Whether the row stays open for an `async` action that has not returned.
  private var isHeld: Bool = false

  /// The fraction of the row past which letting go performs the first action.
  private static var fullSwipeFraction: Double { 0.8 }
  /// The points after which letting go of a short swipe performs its action. Beyond them the row resists.
  private static var shortSwipeDistance: Double { 56 }
  /// The seconds for which a finger is taken to go on after it lets go, to tell where it was heading.
  private static var lookAheadTime: Double { 0.2 }
  /// The most seconds that the row takes to come to rest.
  private static var longestGlide: Double { 0.4 }

  init(
    hits: HitTester, actions: ItemActions, choices: Choices, pool: CellPool, presentation: ListPresentation,
    link: HostLink,
    clock: ListClock
  ) {
    (self.hits, itemActions) = (hits, actions)
    buttons = SwipeButtons(stack: actions.stack, pool: pool, presentation: presentation, link: link)
    self.choices = choices
    self.link = link
    self.clock = clock
  }

  var isOpen: Bool { element != nil && distance > 0 }

  /// Whether a press on an element, or on none, is no tap. Beside a row that is merely open, it only closes that.
  func takesPress(on pressed: VisibleElement?) -> Bool { isOpen && (!isHeld || pressed === element) }

  /// Whether letting go now would perform the first action.
  private var wouldPerform: Bool {
    let breadth = element?.layout.frame.breadth ?? 0
    return distance > (isShort ? Self.shortSwipeDistance : breadth * Self.fullSwipeFraction) && canPerform
  }

  var isOnRows: Bool { false }
  var needsFrame: Bool { element != nil && glide.isMoving(at: clock.passTime) }

  private var actions: [RowAction] {
    element?.place.map { itemActions.swipeActions(at: $0, isLeading: isLeading) } ?? []
  }
  private var openDistance: Double { buttons.openBreadth(in: element?.layout.frame ?? .zero) }

  private var style: SectionInteractions.Swipe? {
    element?.place.map { itemActions.swipe(at: $0, isLeading: isLeading) }
  }
  private var isShort: Bool { style == .short }
  private var canPerform: Bool { style != .opens(allowsFull: false) && actions.first?.isEnabled == true }

  /// How far the row is drawn from its place, apart from any glide.
  private var pull: Double {
    let excess = distance - Self.shortSwipeDistance
    return isActive && isShort && excess > 0
      ? Self.shortSwipeDistance + ScrollPhysics.rubberBand(excess, in: Self.shortSwipeDistance) : distance
  }

  func wants(_ start: GestureStart) -> Bool {
    let projection = hits.stack.projection
    guard start.device == .finger, let distance = start.distance(across: projection.axis),
      let row = swipeableRow(at: start.point), let place = row.place
    else { return false }
    // An open row can be pushed shut. A shut one moves only if that reveals something.
    return (row === element && isOpen)
      || !itemActions.swipeActions(at: place, isLeading: projection.across(distance) > 0).isEmpty
  }

  func begin(_ start: GestureStart) {
    guard let next = swipeableRow(at: start.point) else { return }
    lastPoint = start.point
    if next !== element { dismiss() }
    (element, staysOnEdge) = (next, distance > 0)
    if !isHeld { choice = next.place.map(choices.record) }
    firstAction = nil
    distance += glide.value(at: clock.now)
    glide = Glide()
    isActive = true
  }

  func move(to point: ListPoint, scale: Double) {
    guard let element else { return }
    let (change, wouldHavePerformed) = (
      hits.stack.projection.towardsTrailingSide(point.movement(from: lastPoint)), wouldPerform
    )
    lastPoint = point
    distance += isLeading ? change : -change
    if distance < 0 && !staysOnEdge { (isLeading, distance, firstAction) = (!isLeading, -distance, nil) }
    // The buttons are measured now, since they say how far the row can go.
    if element.isCurrent { showButtons(in: element.layout.frame) }
    firstAction = firstAction ?? offer(limit: 1).first
    distance = (0...(canPerform ? isShort ? .infinity : element.layout.frame.breadth : openDistance))
      .clamping(distance)
    if wouldPerform != wouldHavePerformed { link.host?.giveFeedback() }
  }

  /// Rests open or closed, whichever the finger was heading for. A pull right across performs the first action.
  func end(isCancelled: Bool, velocity: ListPoint) {
    let action = wouldPerform && !isCancelled ? firstAction : nil
    guard !isCancelled, !wouldPerform, !isShort else {
      if let action, action.isEnabled { return perform(action) }
      return close()
    }
    isActive = false
    let opening = hits.stack.projection.towardsTrailingSide(velocity) * (isLeading ? 1 : -1)
    rest(at: distance + opening * Self.lookAheadTime > openDistance / 2 ? openDistance : 0, velocity: opening)
  }

  /// Opens a row as a swipe from its trailing edge would.
  func open(_ row: VisibleElement) {
    dismiss()
    (element, choice) = (row, row.place.map(choices.record))
    showButtons(in: row.layout.frame)
    rest(at: openDistance, velocity: 0)
    link.setNeedsPass()
  }

  /// Lets the row glide shut.
  func close() {
    (distance, isActive, isHeld) = (pull, false, false)
    if isOpen { rest(at: 0, velocity: 0) }
  }

  /// Closes the row as the user turns to something else, unless its action is still running.
  func leave() {
    if !isHeld { close() }
  }

  func advance(didUserScroll: Bool) -> Double {
    if didUserScroll { leave() }
    return 0
  }

  func listIsOffScreen() { dismiss() }

  /// Closes the row at once, and gives the buttons back to the pool.
  private func dismiss() {
    buttons.removeAll()
    (element, isLeading, distance, glide, isActive) = (nil, false, 0, Glide(), false)
    (choice, shownActions, firstAction, isHeld) = (nil, [], nil, false)
  }

  /// The index of the button at a spot in the content, while the row is open.
  func button(at spot: AxisRect) -> Int? {
    isOpen ? buttons.all.firstIndex { spot.shows(in: $0.frame) } : nil
  }

  /// Performs the action of the button that `view` shows, if it shows one.
  func activate(_ view: any HostedView) {
    buttons.all.firstIndex { $0.cell.view === view }.flatMap(recordAction(at:)).map(perform)
  }

  /// The action that a button shows now. Performing it later runs that action on that row, or nothing.
  func recordAction(at index: Int) -> RowAction? { offer().dropFirst(index).first }

  /// A disabled action leaves the row open, and an `async` one does until it returns.
  func perform(_ action: RowAction) {
    guard action.isEnabled else { return }
    if action.work != nil && !isShort && element != nil {
      (isActive, isHeld) = (false, true)
      rest(at: openDistance, velocity: 0)
    } else {
      close()
    }
    link.setNeedsPass()
    action.perform()
  }

  /// Brings the buttons up to date with the description.
  func didPlaceElements() {
    guard let element else { return }
    guard element.isDrawn, isActive || distance > 0 || needsFrame else { return dismiss() }
    // A removed row fades out as it is, with its buttons.
    guard element.isCurrent else { return }
    // The cell may have passed to a twin, or to a row that has only the same index.
    guard element.place == choice?.origin else { return dismiss() }
    if isHeld && !isActive && choice.map(choices.isActing(on:)) != true { close() }
    guard showButtons(in: element.layout.frame) else { return }
    if !isActive && isOpen { rest(at: isShort ? 0 : openDistance, velocity: 0) }
  }

  /// Moves `frame` aside if it is the swiped row's, and returns the buttons that fill the gap.
  func revealButtons(under row: VisibleElement, frame: inout AxisRect) -> [SwipeButtons.Button] {
    guard row === element else { return [] }
    let gap = max(0, pull + glide.value(at: clock.passTime))
    buttons.fill(gap, of: frame, isLeading: isLeading)
    frame.side += isLeading ? gap : -gap
    return buttons.all
  }

  private func swipeableRow(at point: ListPoint) -> VisibleElement? {
    let (stack, isOnButton) = (hits.stack, button(at: hits.spot(at: point)) != nil)
    guard let row = isOnButton ? element : hits.element(at: point) ?? hits.listRow(onLineOf: point),
      let place = row.place, !row.layout.isInCarousel,
      stack.sections[place.section].isList || stack.projection.isAloneOnLine(row.layout.frame),
      !itemActions.editMode.isOn, stack.sections[place.section].sideways.overflow == 0
    else { return nil }
    return row
  }

  /// Returns whether the buttons have changed.
  @discardableResult
  private func showButtons(in frame: AxisRect) -> Bool {
    shownActions = actions
    return buttons.show(shownActions.contains { $0.work != nil } ? offer() : shownActions, in: frame)
  }

  private func offer(limit: Int = .max) -> [RowAction] {
    choice?.offer(Array(shownActions.prefix(limit)), through: choices.runner) { [itemActions, isLeading] in
      Array($0.origin.map { itemActions.swipeActions(at: $0, isLeading: isLeading) }?.prefix(limit) ?? [])
    } ?? []
  }

  private func rest(at target: Double, velocity: Double) {
    let drawn = distance + glide.value(at: clock.now)
    distance = target
    glide = Glide(
      from: drawn - target, at: clock.now,
      duration: min(Self.longestGlide, Glide.duration(covering: target - drawn, velocity: velocity)))
  }
}
