/// Follows a finger or the main button from going down to coming up, and turns that into a tap.
///
/// The tap goes to the element that was pressed, even if the list has moved it from under the finger meanwhile.
@MainActor
final class PressTracker: PassPart {
  private let stack: SectionStack
  private let scrolling: Scrolling
  private let hits: HitTester
  private let actions: ItemActions
  private let selection: Selection
  private let focus: KeyboardFocus
  private let cursor: RowCursor
  private let swipe: RowSwipe
  private let link: HostLink
  /// The element that is pressed, and where it was drawn then, measured from the viewport's start.
  private var pressed: (key: ElementKey, frame: AxisRect)?
  private(set) var glides: GlideCatcher
  private var pressPoint: ListPoint = .zero
  /// The swipe button that is pressed, and the action that it showed then.
  private var pressedButton: (index: Int, action: RowAction)?

  /// Whether the press is on no element, and so would clear the selection.
  private var isOnEmptySpace: Bool = false
  private var isOnDeleteControl: Bool = false
  /// The item that was last clicked, which a second click would activate.
  private var lastClicked: ItemPlace?

  init(
    hits: HitTester, actions: ItemActions, selection: Selection, focus: KeyboardFocus, cursor: RowCursor,
    swipe: RowSwipe,
    link: HostLink
  ) {
    (stack, scrolling, self.hits, self.actions) = (hits.stack, hits.scrolling, hits, actions)
    (self.selection, self.focus, self.swipe, self.link) = (selection, focus, swipe, link)
    self.cursor = cursor
    glides = GlideCatcher(hits: hits)
  }

  var isPressed: Bool { pressed != nil }

  /// Whether an element is pressed, and a tap on it would do something.
  func isHighlighted(_ element: VisibleElement) -> Bool {
    guard element.key == pressed?.key, !isOnDeleteControl else { return false }
    guard let place = element.place else { return element.description.row.onSelect != nil }
    if selection.isSelectable(place) { return true }
    return !actions.editMode.isOn
      && (element.description.row.onSelect != nil
        || stack.sections[place.section].description.handlers.onSelect != nil
        || actions.canActivate(place))
  }

  func press(at point: ListPoint) {
    glides.hold(at: point)
    scrolling.didPress()
    link.setNeedsPass()
    // A press that stops a glide is no tap, since the user did not aim at the row that was passing.
    guard !glides.isHolding else {
      (pressed, pressedButton, isOnEmptySpace) = (nil, nil, false)
      return
    }
    pressedButton = swipe.button(at: hits.spot(at: point)).flatMap { index in
      swipe.recordAction(at: index).map { (index, $0) }
    }
    let element = hits.element(at: point)
    let isForSwipe = pressedButton != nil || swipe.takesPress(on: element)
    pressed = (isForSwipe ? nil : element).map { ($0.key, frameInViewport(of: $0)) }
    (pressPoint, isOnEmptySpace) = (point, pressed == nil && !isForSwipe)
    isOnDeleteControl = hits.itemWithDeleteControl(at: point) != nil
    if let key = pressed?.key { attend(to: key) }
    focus.hide()
  }

  func release(at point: ListPoint, modifiers: KeyModifiers) {
    let (ended, button, wasOnEmptySpace) = (pressed, pressedButton, isOnEmptySpace)
    cancel()
    if let button, button.index == swipe.button(at: hits.spot(at: point)) {
      return swipe.perform(button.action)
    }
    swipe.leave()
    if wasOnEmptySpace && cursor.click(nil, distance: nil, modifiers: []) { return }
    if wasOnEmptySpace, modifiers.isSubset(of: .secondClick), !actions.editMode.isOn,
      hits.element(at: point) == nil,
      selection.clear()
    {
      link.setNeedsPass()
    }
    guard let (key, frame) = ended else { return }
    // Something may also have come over the element, as a pinned header does when a bar grows.
    let hasMoved =
      hits.cells[key].map(frameInViewport(of:)) != frame || hits.element(at: pressPoint)?.key != key
    let isWherePressed = hasMoved && stack.projection.locate(point, at: 0).shows(in: frame)
    guard isWherePressed || hits.element(at: point)?.key == key else { return }
    // The control only shows the button, so that one stray tap deletes nothing.
    if isOnDeleteControl { return hits.cells[key].map(swipe.open) ?? () }
    tap(key, at: hits.spot(at: pressPoint).side - frame.side, modifiers: modifiers)
  }

  func cancel() {
    isOnEmptySpace = false
    guard pressed != nil || pressedButton != nil || swipe.isOpen || glides.isHolding else { return }
    glides.letGo()
    pressed = nil
    pressedButton = nil
    link.setNeedsPass()
  }

  func listIsOffScreen() {
    pressed = nil
    glides.letGo()
  }

  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] { pressed?.key.place.map { [$0] } ?? [] }

  /// Carries the press into a new description, or ends it if the pressed element has gone.
  func remap(through change: Reconciliation) {
    let wasPressed = isPressed
    if let place = pressed?.key.owner.place, change.identifiedDestination(of: place) == nil { pressed = nil }
    pressed = pressed.flatMap { old in change.destination(of: old.key).map { ($0, old.frame) } }
    // The list may be waiting for the press to end.
    if wasPressed && !isPressed { link.setNeedsPass() }
    lastClicked = lastClicked.flatMap(change.identifiedDestination(of:))
  }

  /// - Parameter distance: How far from the element's leading side it was tapped, if that is known.
  func tap(_ key: ElementKey, at distance: Double?, modifiers: KeyModifiers) {
    attend(to: key, isTap: true)
    let isSecondClick = modifiers.contains(.secondClick) && lastClicked == key.place
    if cursor.click(
      key.place, distance: distance,
      modifiers: isSecondClick ? modifiers : modifiers.subtracting(.secondClick))
    {
      lastClicked = isSecondClick ? nil : key.place
      guard let place = key.place, !cursor.isEditing, !isSecondClick, !modifiers.contains(.shift) else {
        return
      }
      return actions.run(at: place, selects: true, activates: false)
    }
    guard let place = key.place else { return hits.cells[key]?.description.row.onSelect?() ?? () }
    // A selection that the app has just set would otherwise take the focus back.
    selection.resolveAssignedKeys()
    focus.move(to: place)
    link.setNeedsPass()
    lastClicked = isSecondClick ? nil : place
    guard !actions.editMode.isOn else { return selection.choose(place, modifiers: modifiers.union(.control)) }
    let hasSelectionKeys = !modifiers.isDisjoint(with: [.shift, .control])
    let activates =
      actions.canActivate(place) && !hasSelectionKeys && (isSecondClick || modifiers.contains(.touch))
    // A finger that opens an item selects that item alone, as a click does.
    selection.choose(place, modifiers: activates ? [] : modifiers)
    let wasSelectedByFirstClick = activates && !modifiers.contains(.touch)
    actions.run(
      at: place, selects: (selection.mode == .none || !hasSelectionKeys) && !wasSelectedByFirstClick,
      activates: activates)
  }

  /// A press on a badge counts for its item. One on a footer holds nothing, so that rows which it adds above it show.
  private func attend(to key: ElementKey, isTap: Bool = false) {
    let kind = key.supplement.map { stack.sections[key.section].description.supplements[$0].kind }
    if let held = key.owner.place?.key ?? (kind == .header ? key : nil) {
      scrolling.attend(to: held, isTap: isTap)
    }
  }

  private func frameInViewport(of element: VisibleElement) -> AxisRect {
    element.drawn.frame.moved(along: -scrolling.offset)
  }
}
