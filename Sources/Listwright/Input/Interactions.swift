/// Holds the state of everything that the user does to the list, and keeps it in step with each pass.
@MainActor
struct Interactions {
  let choices: Choices
  let selection: Selection
  let selectionReporter: SelectionReporter
  let selectionDrag: SelectionDrag
  let focus: KeyboardFocus
  let press: PressTracker
  let reorder: ReorderDrag
  let swipe: RowSwipe
  let pan: CrossPan
  let keys: KeyHandler
  let hits: HitTester
  let actions: ItemActions
  let editedRow: EditedRow
  let zoom: GridZoom
  let index: SectionIndex
  let menus: RowMenus
  let hover: Hover
  let typing: TypedSearch
  let stepper: ItemStepper
  let dragOut: DragOut
  let drops: DropTracker
  let copier: SelectionCopier
  private let stack: SectionStack

  init(
    stack: SectionStack, scrolling: Scrolling, cells: VisibleCells, filler: ViewportFiller, pool: CellPool,
    editMode: EditMode, presentation: ListPresentation, callbacks: CallbackQueue, link: HostLink,
    clock: ListClock
  ) {
    self.stack = stack
    editedRow = EditedRow(stack: stack, scrolling: scrolling, filler: filler)
    zoom = GridZoom(stack: stack, scrolling: scrolling, clock: clock)
    index = SectionIndex(stack: stack, scrolling: scrolling)
    hits = HitTester(stack: stack, scrolling: scrolling, cells: cells, filler: filler)
    actions = ItemActions(stack: stack, cells: cells, editMode: editMode)
    choices = Choices(stack: stack, presentation: presentation, link: link)
    selection = Selection(stack: stack)
    choices.onLostRows = { [selection] in
      guard selection.hasLostRows else { return }
      selection.clear()
      link.setNeedsPass()
    }
    focus = KeyboardFocus(stack: stack)
    reorder = ReorderDrag(
      stack: stack, scrolling: scrolling, cells: cells, selection: selection, choices: choices, clock: clock)
    swipe = RowSwipe(
      actions: actions, choices: choices, pool: pool, presentation: presentation, link: link, clock: clock)
    press = PressTracker(
      stack: stack, scrolling: scrolling, hits: hits, actions: actions, selection: selection, focus: focus,
      swipe: swipe, link: link
    )
    pan = CrossPan(stack: stack, hits: hits, actions: actions, carousels: scrolling.carousels, swipe: swipe)
    keys = KeyHandler(
      stack: stack, scrolling: scrolling, selection: selection, focus: focus, actions: actions)
    selectionReporter = SelectionReporter(selection)
    selectionDrag = SelectionDrag(
      hits: hits, selection: selection, focus: focus, press: press, link: link, clock: clock)
    stepper = ItemStepper(stack: stack, scrolling: scrolling, reorder: reorder)
    menus = RowMenus(
      actions: actions, selection: selection, choices: choices, stepper: stepper, presentation: presentation,
      link: link)
    hover = Hover(hits: hits, link: link)
    copier = SelectionCopier(stack: stack, selection: selection, focus: focus, choices: choices)
    typing = TypedSearch(stack: stack, clock: clock)
    dragOut = DragOut(
      hits: hits, selection: selection, choices: choices, press: press, swipe: swipe, link: link)
    drops = DropTracker(
      hits: hits, judge: DropJudge(stack: stack, choices: choices, dragOut: dragOut, reorder: reorder),
      callbacks: callbacks,
      link: link, clock: clock)
  }

  /// Whether the user is dragging an item to a new place, or dragging to select.
  var isDragging: Bool { reorder.isActive || selectionDrag.isActive }

  /// Whether a gesture moves something by itself, so that it needs a pass on the next frame.
  var needsFrame: Bool {
    reorder.needsFrame || swipe.isMoving || zoom.isMoving || selectionDrag.needsFrame || drops.needsFrame
      || actions.editMode.isMoving
  }

  /// Scrolls for whichever drag is held near an edge, and returns the distance scrolled.
  func advanceDrags() -> Double { reorder.advance() + selectionDrag.advance() + drops.advance() }

  /// Brings what depends on where the elements are up to date, before a scene is built.
  func didPlaceElements() {
    swipe.updateButtons()
    hover.update()
    selectionDrag.apply()
    drops.update()
  }

  /// Whether a drag is carrying an item that is still drawn in its place.
  func isCarried(_ place: ItemPlace) -> Bool { dragOut.carried.contains(place) || reorder.carries(place) }

  /// What an element's cell should be told, apart from its size.
  func state(of element: VisibleElement) -> CellState {
    var state = CellState()
    state.isHighlighted = press.isHighlighted(element)
    state.isEditing = actions.editMode.isOn
    state.sidewaysOffset = stack.sidewaysOffsetInCells(ofSection: element.key.section)
    state.isHovered = element === hover.element && !isDragging && !drops.isActive
    guard let place = element.place else {
      state.isStuck = element.animation.isStuck
      if let collapsed = stack.collapsedLength(ofSection: element.key.section),
        let full = stack.element(at: element.key)?.frame.length
      {
        let length = element.layout.frame.length
        state.collapsedFraction = full > collapsed ? max(0, full - length) / (full - collapsed) : 0
        state.stretch = max(0, length - full)
        state.isStuck = state.isStuck && length <= collapsed
      }
      return state
    }
    state.isSelected = selection.items.contains(place)
    state.isFocused = focus.isDrawn(at: place)
    state.isDragged = reorder.isDragging(element)
    state.isMenuTarget = menus.target == place
    state.isDropTarget = drops.isActive && drops.site == .onto(place)
    return state
  }

  /// The items whose state must follow them to another section, even while they are off screen.
  func watchedPlaces(in change: Reconciliation) -> [ItemPlace] {
    selection.items.watchedPlaces(in: change) + selectionDrag.watchedPlaces(in: change)
      + choices.all.flatMap { $0.watchedPlaces(in: change) }
      + [focus.place, press.pressedItem].compactMap { $0 }
  }

  /// Carries everything into a new description, if there is one, and has `apply` give that to the stack. It then
  /// looks up the keys that the app has set.
  func follow<Result>(_ update: Reconciliation?, apply: () -> Result) -> Result {
    if let update {
      selection.remap(through: update)
      focus.remap(through: update)
      press.remap(through: update)
      index.remap(through: update)
      for choice in choices.all { choice.remap(through: update) }
      selectionDrag.remap(through: update)
      drops.remap(through: update)
    }
    let result = apply()
    if stack.hasDescription {
      focus.didApplyUpdate()
      selection.didApplyUpdate()
    }
    return result
  }

  /// Ends every gesture with no effect, because the list is not on screen.
  func cancelGestures() {
    press.forgetPress()
    pan.carousels.endPan(velocity: 0, isAnimated: false)
    reorder.cancel()
    swipe.dismiss()
    zoom.end()
    selectionDrag.abandon()
    drops.forget()
  }
}
