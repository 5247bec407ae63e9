// Passes what a host forwards to the part that it is for.
extension Interactions: ListInput {
  /// A second finger must not tap a row that the first is moving, or has put in a place that is only provisional.
  func press(at point: ListPoint) {
    if !arbiter.isBusy { press.press(at: point) }
  }

  func release(at point: ListPoint, modifiers: KeyModifiers) {
    if !arbiter.isBusy { press.release(at: point, modifiers: modifiers) }
  }

  func cancelPress() { press.cancel() }

  func isGliding(at point: ListPoint) -> Bool { press.glides.isGliding(at: point) }
  func hover(at point: ListPoint?) { hover.move(to: point) }

  func scope(of start: GestureStart) -> GestureScope? {
    cursor.hold.altersSections ? nil : arbiter.candidate(for: start)?.scope
  }

  /// While a row is held out of its place, the indices that a gesture would report are not the app's.
  func begin(_ start: GestureStart) -> (any GestureHandle)? {
    cursor.hold.altersSections ? nil : arbiter.begin(start)
  }

  func step(_ start: GestureStart, by steps: Int) { arbiter.step(start, by: steps) }

  func turnPage(at point: ListPoint, by step: Int) -> Bool {
    link.setNeedsPass()
    return !arbiter.isBusy && carouselPan.turnPage(at: point, by: step)
  }

  func hasUse(for stroke: Keystroke) -> Bool {
    let isForCursor = cursor.sectionIndex != nil && stroke.modifiers.isDisjoint(with: [.alt, .system])
    guard stroke.key != .tab else { return isForCursor && !stroke.modifiers.contains(.control) }
    return isForCursor || onKeystroke != nil || keyRouter.hasUse(for: stroke)
  }

  func handle(_ stroke: Keystroke, entersList: Bool) -> Bool {
    let isUsed = keyRouter.handle(
      stroke, onKeystroke: onKeystroke, enterList: entersList ? { self.setHasKeyboardFocus(true) } : nil)
    if isUsed { link.setNeedsPass() }
    return isUsed
  }

  func setHasKeyboardFocus(_ hasFocus: Bool) {
    focus.setListHasKeyboard(hasFocus)
    // A click brings the keyboard into the list too, and then the focus is not drawn.
    if !hasFocus || press.isPressed { focus.hide() } else if !stops.showFocus() { keys.enterList() }
    link.setNeedsPass()
  }

  var focusedView: (any HostedView)? { stops.focusedKey.flatMap { hits.cells[$0] }?.cell.view }

  var selectionMode: ListSelectionMode { selection.mode }

  func view(at point: ListPoint) -> (any HostedView)? { hits.element(at: point)?.cell.view }

  func activate(_ view: any HostedView, at distance: Double?, modifiers: KeyModifiers) {
    guard !arbiter.isBusy else { return }
    guard let element = hits.cells.element(showing: view) else { return swipe.activate(view) }
    if element.isCurrent { press.tap(element.key, at: distance, modifiers: modifiers) }
  }

  func reveal(_ view: any HostedView) {
    guard let element = hits.cells.element(showing: view), element.isCurrent, !element.animation.isStuck
    else {
      return
    }
    editedRow.reveal(element)
    link.setNeedsPass()
  }

  func menuEntries(for view: any HostedView) -> [RowAction] { arbiter.isBusy ? [] : menus.entries(for: view) }

  func assistiveActions(for view: any HostedView) -> [RowAction] { menus.assistiveActions(for: view) }

  func makeMenuPreview(for view: any HostedView) -> MenuPreview? { menus.makePreview(for: view) }

  func menuDidOpen(for view: any HostedView, onChange: @escaping ([RowAction]) -> Void) {
    menus.didOpen(for: view, onChange: onChange)
  }

  func menuDidClose() { menus.didClose() }

  func acceptsDrop(of payload: DragPayload) -> Bool { drops.accepts(payload) }

  /// The sections on screen may not be the app's during a gesture, so nothing can be dropped on them.
  func moveDrop(of payload: DragPayload, to point: ListPoint) -> Bool {
    if arbiter.isBusy { drops.leave() }
    return !arbiter.isBusy && drops.move(payload, to: point)
  }

  func passDrop(at point: ListPoint) { drops.pass(at: point) }

  func cancelDrop() { drops.leave() }

  func drop(_ payload: DragPayload, at point: ListPoint) -> PendingDrop? {
    if arbiter.isBusy { drops.leave() }
    return arbiter.isBusy ? nil : drops.drop(payload, at: point)
  }

  var indexTitles: IndexTitles { index.shown }

  func chooseIndexTitle(at position: Int) { index.choose(position) }
}
