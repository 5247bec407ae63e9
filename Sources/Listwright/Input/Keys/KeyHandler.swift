/// Turns keys into moves of the focus, changes of the selection and scroll requests.
@MainActor
struct KeyHandler {
  let stack: SectionStack
  let scrolling: Scrolling
  let selection: Selection
  let focus: KeyboardFocus
  let actions: ItemActions

  /// Returns whether the key was used.
  func handle(_ key: Keystroke.Key, modifiers: KeyModifiers) -> Bool {
    if let place = focus.place, let onKey = stack.sections[place.section].description.handlers.onKey {
      // The handler may change the list, as by opening a folder, and the row that it acts on must then hold still.
      if isInView(place) { scrolling.attend(to: place.key) }
      if onKey(stack.item(at: place), stack.projection.unmirrored(key)) { return true }
    }
    switch key {
    case .escape: return selection.clear()
    case .return, .space: return act(on: key, modifiers: modifiers)
    default:
      guard let place = destination(for: key) else {
        return scrolling.sideways.step(stack.projection.step(for: key).across) || revealFocus()
          || scrollPastLastItem(for: key)
      }
      moveFocus(to: place, modifiers: modifiers)
      // Home and End also show whatever lies beyond the item, such as a header.
      if let edge = Self.edge(for: key), showsAt(edge, place) {
        scrolling.request(ScrollRequest(destination: .edge(edge), attendsToEdgeItem: true))
        scrolling.attend(to: place.key)
      }
      return true
    }
  }

  /// Whether a key that moves has anywhere to go. An arrow across a plain list has not.
  func hasUse(for key: Keystroke.Key) -> Bool {
    guard stack.projection.step(for: key).across != 0 else { return stack.contentLength > 0 }
    guard let place = focus.place ?? firstVisibleItem else { return scrolling.sideways.overflow > 0 }
    let section = stack.sections[place.section]
    return !section.isList || section.description.handlers.onKey != nil || scrolling.sideways.overflow > 0
  }

  /// Moves the focus to an item that the user has typed the name of.
  func go(to place: ItemPlace) {
    moveFocus(to: place, modifiers: [])
  }

  /// Shows the focus as the keyboard comes into the list.
  func enterList() {
    // Coming into the list never scrolls it, so a hidden focus that is out of view starts afresh.
    if focus.place.map({ focus.isShown || isInView($0) }) != true { focus.move(to: firstVisibleItem) }
    focus.show()
  }

  /// Scrolls by whole viewports, towards the end if `pages` is positive, and returns whether there was room.
  private func scroll(byPages pages: Int) -> Bool {
    guard pages != 0, !scrolling.isAt(pages > 0 ? .end : .start), !stack.sections.isEmpty else {
      return false
    }
    let area = stack.clearArea(inSection: stack.section(at: scrolling.offset + stack.projection.insets.start))
    let page = max(area.length, stack.projection.size.length / 2)
    scrolling.request(ScrollRequest(destination: .distance(Double(pages) * page)))
    return true
  }

  private static func edge(for key: Keystroke.Key) -> ListEdge? {
    key == .home ? .start : key == .end ? .end : nil
  }

  private var firstVisibleItem: ItemPlace? {
    ScreenState(stack, at: scrolling.offset).rowBeingRead?.subject.place
  }

  private func destination(for key: Keystroke.Key) -> ItemPlace? {
    if let edge = Self.edge(for: key) { return stack.place(at: edge) }
    guard let place = focus.place else { return firstVisibleItem }
    if key == .pageUp || key == .pageDown {
      return stack.item(aPageFrom: place, step: key == .pageUp ? -1 : 1)
    }
    let step = stack.projection.step(for: key)
    return stack.neighbor(of: place, along: step.along, across: step.across)
  }

  private func moveFocus(to place: ItemPlace, modifiers: KeyModifiers) {
    if modifiers.contains(.shift) { selection.startRangeIfNeeded(at: focus.place) }
    if actions.editMode.isOn {
      // The check marks stay as they are, unless Shift adds to them.
      if modifiers.contains(.shift) { selection.choose(place, modifiers: [.shift, .control]) }
    } else if modifiers != .control {
      selection.choose(place, modifiers: modifiers.intersection(.shift))
    }
    focus.move(to: place)
    revealFocus()
  }

  /// Shows the focus and scrolls to it, and returns whether no part of its item was in view.
  @discardableResult
  private func revealFocus() -> Bool {
    guard let place = focus.place else { return false }
    focus.show()
    scrolling.carousels.reveal(place, alignment: .nearest, keepsAlignment: false, duration: 0)
    scrolling.sideways.reveal(place.key)
    scrolling.reveal(place.key)
    return !isInView(place)
  }

  private func isInView(_ place: ItemPlace) -> Bool {
    var screen = ScreenState()
    screen.attend(to: place.key, in: stack, at: scrolling.offset)
    return screen.attended != nil
  }

  private func act(on key: Keystroke.Key, modifiers: KeyModifiers) -> Bool {
    guard let place = focus.place else { return false }
    let togglesSelection = (key == .space || actions.editMode.isOn) && selection.isSelectable(place)
    if togglesSelection { selection.choose(place, modifiers: modifiers.union(.control)) }
    revealFocus()
    if isInView(place) { scrolling.attend(to: place.key, isTap: true) }
    if !togglesSelection { actions.run(at: place, selects: true, activates: key == .return) }
    return true
  }

  /// Shows more of a header or a footer that lies beyond the focused item, and returns whether there was any.
  func scrollPastLastItem(for key: Keystroke.Key) -> Bool {
    switch key {
    case .pageUp, .home: scroll(byPages: -1)
    case .pageDown, .end: scroll(byPages: 1)
    default: scroll(byPages: stack.projection.step(for: key).along)
    }
  }

  /// Whether all of an item would still be in view with the list at `edge`.
  private func showsAt(_ edge: ListEdge, _ place: ItemPlace) -> Bool {
    guard let frame = stack.element(at: place.key)?.frame else { return false }
    let area = stack.clearArea(inSection: place.section, for: frame)
    return edge == .start
      ? frame.end <= area.end
      : frame.start - (stack.contentLength - stack.projection.size.length) >= area.start
  }
}
