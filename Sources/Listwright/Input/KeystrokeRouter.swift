/// Offers a keystroke to the app, and then to whichever of the list's own uses it has.
@MainActor
struct KeystrokeRouter {
  let user: Interactions
  let input: any ListInput
  let appHandler: ((Keystroke) -> Bool)?

  /// Returns whether the key was used.
  func handle(_ stroke: Keystroke, entersList: Bool) -> Bool {
    // A gesture that is under way keeps the keys, so that Escape always cancels it.
    if user.isDragging {
      return input.handle(stroke.key.listKey == .escape ? .escape : .space, modifiers: [])
    }
    if appHandler?(stroke) == true { return true }
    if let text = stroke.typedText, text != " " || user.typing.isUnderWay, user.typing.isAvailable {
      if let place = user.typing.find(adding: text, from: user.focus.place) { user.keys.go(to: place) }
      return true
    }
    if stroke == Keystroke("a", modifiers: .control) && user.selection.mode == .multiple {
      user.selection.selectAll()
      return true
    }
    if stroke == Keystroke("c", modifiers: .control) { return user.copier.copy() }
    guard let key = stroke.key.listKey else { return false }
    user.typing.reset()
    if stroke.modifiers == .alt, let place = user.focus.place { return user.stepper.move(place, for: key) }
    // Any other shortcut with these is the desktop's or the app's.
    guard stroke.modifiers.isDisjoint(with: [.alt, .system]) else { return false }
    return entersList
      ? input.enterOrHandle(key, modifiers: stroke.modifiers) : input.handle(key, modifiers: stroke.modifiers)
  }
}
