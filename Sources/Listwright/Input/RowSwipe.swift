/// Keeps the row that is pulled aside to show its actions, and the buttons that it reveals.
@MainActor
final class RowSwipe {
  struct Button {
    var cell: PooledCell
    var content: SwipeButton
    var frame: AxisRect = .zero
    var layoutSize: AxisSize = AxisSize(length: 0, breadth: 0)
  }

  private(set) var element: VisibleElement?
  private let itemActions: ItemActions
  private let pool: CellPool
  private let presentation: ListPresentation
  private let link: HostLink
  private let clock: ListClock
  private var buttons: [Button] = []
  /// How far the row is pulled, or will be when it comes to rest.
  private var distance: Double = 0
  private var glide: Glide = Glide()
  private var isUnderFinger: Bool = false

  private static var buttonBreadth: Double { 80 }
  /// The fraction of the row that the buttons may take when it rests open.
  private static var openFraction: Double { 0.7 }
  /// The fraction of the row past which letting go performs the first action.
  private static var fullSwipeFraction: Double { 0.8 }
  /// The seconds for which a finger is taken to go on after it lets go, to tell where it was heading.
  private static var lookAheadTime: Double { 0.2 }
  /// The most seconds that the row takes to come to rest.
  private static var longestGlide: Double { 0.4 }

  init(actions: ItemActions, pool: CellPool, presentation: ListPresentation, link: HostLink, clock: ListClock)
  {
    itemActions = actions
    self.pool = pool
    self.presentation = presentation
    self.link = link
    self.clock = clock
  }

  var isOpen: Bool { element != nil && distance > 0 }
  var isMoving: Bool { element != nil && glide.isMoving(at: clock.passTime) }

  private var actions: [RowAction] { element?.place.map(itemActions.actions(at:)) ?? [] }
  private var openDistance: Double {
    min(Double(actions.count) * Self.buttonBreadth, (element?.layout.frame.breadth ?? 0) * Self.openFraction)
  }

  func begin(_ next: VisibleElement) {
    if next !== element { dismiss() }
    element = next
    distance += glide.value(at: clock.now)
    glide = Glide()
    isUnderFinger = true
  }

  func move(by change: Double) {
    guard isUnderFinger, let element else { return }
    distance = (0...element.layout.frame.breadth).clamping(distance + change)
  }

  /// Rests open or closed, whichever the finger was heading for. A pull right across performs the first action.
  func end(velocity: Double) {
    guard isUnderFinger, let element else { return }
    isUnderFinger = false
    if distance > element.layout.frame.breadth * Self.fullSwipeFraction { return perform(0) }
    rest(
      at: distance + velocity * Self.lookAheadTime > openDistance / 2 ? openDistance : 0, velocity: velocity)
  }

  /// Lets the row glide shut.
  func close() {
    isUnderFinger = false
    if isOpen { rest(at: 0, velocity: 0) }
  }

  /// Closes the row at once, and gives the buttons back to the pool.
  func dismiss() {
    for button in buttons { pool.give(button.cell) }
    (element, buttons, distance, glide, isUnderFinger) = (nil, [], 0, Glide(), false)
  }

  /// The index of the button at a spot in the content, while the row is open.
  func button(at spot: AxisRect) -> Int? {
    isOpen ? buttons.firstIndex { spot.shows(in: $0.frame) } : nil
  }

  /// Performs the action of the button that `view` shows, if it shows one.
  func activate(_ view: any HostedView) {
    buttons.firstIndex { $0.cell.view === view }.map(perform)
  }

  func perform(_ index: Int) {
    let action = actions.dropFirst(index).first
    close()
    link.setNeedsPass()
    action?.perform()
  }

  /// Brings the buttons up to date with the description, before a scene is built.
  func updateButtons() {
    guard let element else { return }
    guard element.isDrawn, isUnderFinger || distance > 0 || isMoving else { return dismiss() }
    // A removed row fades out as it is, with its buttons.
    guard element.isCurrent else { return }
    let contents = actions.map { SwipeButton(title: $0.title, isDestructive: $0.isDestructive) }
    guard contents != buttons.map(\.content), let host = link.host else { return }
    for button in buttons { pool.give(button.cell) }
    let type = presentation.registry.cellType(forContentType: SwipeButton.self) ?? host.fallbackCell
    buttons = contents.compactMap { content in pool.take(type).map { Button(cell: $0, content: content) } }
    for button in buttons { button.cell.show(button.content, as: nil) }
    if !isUnderFinger && isOpen { rest(at: openDistance, velocity: 0) }
  }

  /// Moves `frame` aside if it is the swiped row's, and returns the buttons that fill the gap. The first button
  /// is the outermost.
  func revealButtons(under row: VisibleElement, frame: inout AxisRect) -> [Button] {
    guard row === element else { return [] }
    let gap = max(0, distance + glide.value(at: clock.passTime))
    let share = gap / Double(max(1, buttons.count))
    for index in buttons.indices {
      buttons[index].frame = AxisRect(
        start: frame.start, side: frame.farSide - Double(index + 1) * share, length: frame.length,
        breadth: share)
      let openBreadth = min(Self.buttonBreadth, frame.breadth * Self.openFraction / Double(buttons.count))
      buttons[index].layoutSize = AxisSize(length: frame.length, breadth: max(share, openBreadth))
    }
    frame.side -= gap
    return buttons
  }

  private func rest(at target: Double, velocity: Double) {
    let drawn = distance + glide.value(at: clock.now)
    distance = target
    glide = Glide(
      from: drawn - target, at: clock.now,
      duration: min(Self.longestGlide, Glide.duration(covering: target - drawn, velocity: velocity)))
  }
}
