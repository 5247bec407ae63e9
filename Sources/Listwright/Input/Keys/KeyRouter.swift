/// Offers a keystroke to the active gesture, then to the app, and then to whichever of the list's own uses it has.
@MainActor
struct KeyRouter {
  let keys: KeyHandler
  let stops: FocusStops
  let typing: TypedSearch
  let arbiter: GestureArbiter
  let swipe: RowSwipe
  let choices: Choices
  let copier: SelectionCopier
  let cursor: RowCursor
  let deleter: RowDeleter
  let link: HostLink
  let stepper: ItemStepper
  let index: SectionIndex
  let finder: Finder

  /// Whether a key that moves does something here. With Control, it counts only where that differs from the key alone.
  func hasUse(for stroke: Keystroke) -> Bool {
    let (key, modifiers) = (stroke.key, stroke.modifiers)
    if arbiter.isBusy { return true }
    if modifiers == .alt {
      return gestureStep(for: key) != nil || keys.focus.place.map { stepper.canMove($0, for: key) } == true
    }
    guard modifiers.isDisjoint(with: [.alt, .system]) else { return false }
    if modifiers == .control, key == .pageUp || key == .pageDown, !index.shown.titles.isEmpty { return true }
    return keys.hasUse(for: key) && (modifiers.isSubset(of: .shift) || keys.selection.mode == .multiple)
  }

  /// Returns whether the key was used.
  ///
  /// - Parameter enterList: Shows the focus, for a host that learns of the keyboard only from its keys.
  func handle(_ stroke: Keystroke, onKeystroke: ((Keystroke) -> Bool)?, enterList: (() -> Void)?) -> Bool {
    let (key, modifiers, focus) = (stroke.key, stroke.modifiers, keys.focus)
    // A gesture that is under way keeps the keys, so that Escape always cancels it.
    if arbiter.isBusy {
      if key == .escape { arbiter.cancel() }
      return true
    }
    let input =
      stroke.fieldText.map(RowInput.text)
      ?? .key(Keystroke(keys.stack.projection.unmirrored(key), modifiers: modifiers))
    if cursor.isEditing { return cursor.send(input) }
    if onKeystroke?(stroke) == true { return true }
    let isForList = key == .escape && (swipe.isOpen || choices.isWaiting)
    if !isForList && cursor.send(input) { return true }
    if let text = stroke.typedText, text != " " || typing.isUnderWay, typing.isAvailable {
      if let place = typing.find(adding: text, from: focus.place) { keys.go(to: place) }
      return true
    }
    if stroke == Keystroke("a", modifiers: .control) && keys.selection.mode == .multiple {
      keys.selection.selectAll()
      return true
    }
    if stroke == Keystroke("c", modifiers: .control) { return copier.copy() }
    if stroke == Keystroke("f", modifiers: .control) { return finder.showBar() }
    if stroke == Keystroke(.delete) { return deleter.delete() }
    // During a typed search, Backspace is meant for a letter.
    if stroke == Keystroke(.backspace), link.host?.deletesWithBackspace == true, !typing.isUnderWay {
      return deleter.delete()
    }
    if let step = stroke.findStep { return finder.go(by: step) }
    guard key.isForList else { return false }
    typing.reset()
    if modifiers == .alt, let step = gestureStep(for: key) {
      step.action.perform()
      return true
    }
    if modifiers == .alt, let place = focus.place { return stepper.move(place, for: key) }
    // Any other shortcut with these is the desktop's or the app's.
    guard modifiers.isDisjoint(with: [.alt, .system]) else { return false }
    if key == .escape && swipe.isOpen {
      swipe.close()
      return true
    }
    if key == .escape && choices.cancelAll() { return true }
    if modifiers.isEmpty && stops.handle(key, showsFirst: enterList != nil) { return true }
    if stops.holdsBack(key) { return false }
    // While the focus is hidden a key only shows it, so that no key acts on an item that the user did not see focused.
    if let enterList, focus.place.map(focus.isDrawn(at:)) != true, key != .escape || keys.selection.count == 0
    {
      enterList()
      // Escape is left to the app, which may close the screen with it. With no item in view, a key may still scroll.
      if focus.place != nil { return key != .escape }
    }
    if modifiers == .control, key == .pageUp || key == .pageDown, !index.shown.titles.isEmpty {
      index.choose(index.shown.current + (key == .pageUp ? -1 : 1))
      return true
    }
    return keys.handle(key, modifiers: modifiers)
  }

  private func gestureStep(for key: Keystroke.Key) -> GestureStep? {
    let arrow = keys.stack.projection.step(for: key)
    return stops.focusedKey.flatMap { arbiter.steps(at: $0).first { $0.arrow == arrow } }
  }
}

extension Keystroke {
  /// It is 1 for the keys that go to the next match, Ctrl+G and F3, and -1 for those with Shift.
  package var findStep: Int? {
    let plain = Keystroke(key, modifiers: modifiers.subtracting(.shift))
    guard plain == Keystroke("g", modifiers: .control) || plain == Keystroke(.function(3)) else { return nil }
    return modifiers.contains(.shift) ? -1 : 1
  }
}
