/// Makes the parts that keep what the user does to the list, and enrols each in the pass.
@MainActor
final class Interactions {
  /// The app's handler for every key.
  var onKeystroke: ((Keystroke) -> Bool)?
  let hits: HitTester
  let choices: Choices
  let selection: Selection
  let focus: KeyboardFocus
  let arbiter: GestureArbiter
  let reorder: ReorderDrag
  let carouselPan: CarouselPan
  let swipe: RowSwipe
  let zoom: GridZoom
  let selectionDrag: SelectionDrag
  let press: PressTracker
  let hover: Hover
  let drops: DropTracker
  let index: SectionIndex
  let selectionReporter: SelectionReporter
  let menus: RowMenus
  let copier: SelectionCopier
  let cursor: RowCursor
  let keys: KeyHandler
  let stops: FocusStops
  let keyRouter: KeyRouter
  let editedRow: EditedRow
  let link: HostLink
  private let outlineDrag: OutlineDrag
  private let stack: SectionStack
  private let editMode: EditMode
  private let finder: Finder

  init(
    pass: PassParts, hits: HitTester, pool: CellPool, finder: Finder, editMode: EditMode,
    presentation: ListPresentation,
    callbacks: CallbackQueue, link: HostLink, clock: ListClock
  ) {
    let (stack, scrolling) = (hits.stack, hits.scrolling)
    let actions = ItemActions(stack: stack, cells: hits.cells, editMode: editMode, presentation: presentation)
    (self.hits, self.stack, self.editMode, self.link) = (hits, stack, editMode, link)
    self.finder = finder
    choices = pass.enrol(Choices(stack: stack, presentation: presentation, link: link))
    selection = pass.enrol(Selection(stack: stack))
    focus = pass.enrol(KeyboardFocus(stack: stack))
    copier = SelectionCopier(stack: stack, selection: selection, focus: focus, choices: choices)
    cursor = pass.enrol(
      RowCursor(
        hits: hits, focus: focus, selection: selection, editMode: editMode, choices: choices, copier: copier,
        hold: RowHold(stack: stack, scrolling: scrolling, presentation: presentation, callbacks: callbacks),
        link: link))

    // The gestures, in order of priority. The first that wants a start gets it.
    arbiter = GestureArbiter(pass: pass, link: link)
    let dragOut = arbiter.enrol(DragOut(hits: hits, selection: selection, choices: choices, link: link))
    arbiter.enrol(
      SectionDrag(hits: hits, choices: choices, presentation: presentation, link: link, clock: clock))
    outlineDrag = arbiter.enrol(
      OutlineDrag(
        hits: hits, selection: selection, choices: choices, presentation: presentation, link: link,
        clock: clock))
    reorder = arbiter.enrol(
      ReorderDrag(hits: hits, selection: selection, choices: choices, link: link, clock: clock))
    arbiter.enrol(CursorDrag(hits: hits, cursor: cursor, clock: clock))
    carouselPan = arbiter.enrol(CarouselPan(hits: hits))
    swipe = arbiter.enrol(
      RowSwipe(
        hits: hits, actions: actions, choices: choices, pool: pool, presentation: presentation, link: link,
        clock: clock))
    zoom = arbiter.enrol(GridZoom(stack: stack, scrolling: scrolling, clock: clock))
    selectionDrag = arbiter.enrol(
      SelectionDrag(hits: hits, selection: selection, focus: focus, editMode: editMode, clock: clock))
    // It follows them, so that each can end in its own way when the list leaves the screen.
    pass.enrol(arbiter)

    press = pass.enrol(
      PressTracker(
        hits: hits, actions: actions, selection: selection, focus: focus,
        cursor: cursor, swipe: swipe, link: link))
    hover = pass.enrol(Hover(hits: hits, link: link))
    let judge = DropJudge(stack: stack, choices: choices, dragOut: dragOut, reorder: reorder)
    drops = pass.enrol(DropTracker(hits: hits, judge: judge, callbacks: callbacks, link: link, clock: clock))
    index = pass.enrol(SectionIndex(stack: stack, scrolling: scrolling))
    selectionReporter = pass.enrol(SelectionReporter(selection) { [reorder] in reorder.altersSections })

    let stepper = ItemStepper(stack: stack, scrolling: scrolling, reorder: reorder)
    menus = RowMenus(
      actions: actions, selection: selection, choices: choices, stepper: stepper, arbiter: arbiter,
      presentation: presentation,
      link: link)
    keys = KeyHandler(
      stack: stack, scrolling: scrolling, selection: selection, focus: focus, actions: actions)
    stops = pass.enrol(FocusStops(keys: keys))
    keyRouter = KeyRouter(
      keys: keys, stops: stops, typing: TypedSearch(stack: stack, clock: clock), arbiter: arbiter,
      swipe: swipe,
      choices: choices, copier: copier, cursor: cursor,
      deleter: RowDeleter(
        stack: stack, selection: selection, focus: focus, choices: choices, presentation: presentation),
      link: link, stepper: stepper, index: index, finder: finder)
    editedRow = EditedRow(stack: stack, scrolling: scrolling, filler: hits.filler)

    arbiter.onBegin = { [press, swipe] gesture in
      press.cancel()
      if gesture !== swipe { swipe.leave() }
    }
    selection.onLimit = { presentation.report(.selectionLimit($0)) }
    selection.onAppSelectedRow = focus.move(to:)
    choices.onLostRows = { [selection] in
      guard selection.hasLostRows else { return }
      selection.clear()
      link.setNeedsPass()
    }
  }

  /// Whether a drag of the list's or of the platform's is working on the rows.
  var isDraggingOverRows: Bool { arbiter.active?.isOnRows == true || drops.isOverList }

  /// What an element's cell should be told, apart from its size.
  func state(of element: VisibleElement) -> CellState {
    var state = CellState()
    state.isHighlighted = press.isHighlighted(element)
    state.isEditing = editMode.isOn
    state.sidewaysOffset = stack.sidewaysOffsetInCells(ofSection: element.key.section)
    state.isHovered = element === hover.element && !isDraggingOverRows
    state.isFocused = focus.isDrawn && element.key == stops.focusedKey
    state.isDragged = element === hits.cells.keptElement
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
    state.cursorRole = cursor.role(of: place)
    state.isFocused = state.isFocused && state.cursorRole == nil
    state.isHighlighted = state.isHighlighted && cursor.responder(at: place.section) == nil
    state.isMenuTarget = menus.target == place
    state.isDropTarget = drops.site == .onto(place) || outlineDrag.parent == place
    state.findMatch = finder.match(at: place)
    return state
  }
}
