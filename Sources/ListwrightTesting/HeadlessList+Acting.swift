// Acting as the user. An item that is named by id is first scrolled into view if no part of it shows, and one that
// does not exist gives a diagnostic.
extension HeadlessList {
  /// Taps or clicks an item, scrolling to it first if need be.
  public func tap(_ id: some Hashable, in section: some Hashable, modifiers: KeyModifiers = []) {
    guard let view = revealedView(id, in: section) else { return }
    act { engine.input.activate(view.placement.view, modifiers: withDevice(modifiers)) }
  }

  /// Clicks an item twice in quick succession, scrolling to it first if need be.
  public func doubleClick(_ id: some Hashable, in section: some Hashable) {
    for modifiers: KeyModifiers in [[], .secondClick] {
      guard let view = revealedView(id, in: section) else { return }
      act { engine.input.activate(view.placement.view, modifiers: modifiers) }
    }
  }

  /// Moves the pointer to a point with no button down, or with nil out of the list.
  public func hover(at point: ListPoint?) {
    act { engine.input.hover(at: point) }
  }

  /// Taps or clicks whatever is topmost at a point, measured from the viewport's top left.
  public func tap(at point: ListPoint, modifiers: KeyModifiers = []) {
    press(at: point)
    release(at: point, modifiers: modifiers)
  }

  /// Puts a finger down, which highlights what it is on.
  public func press(at point: ListPoint) {
    act { engine.input.press(at: point) }
  }

  /// Lifts the finger. If it is still on what it pressed, that is a tap.
  public func release(at point: ListPoint, modifiers: KeyModifiers = []) {
    act { engine.input.release(at: point, modifiers: withDevice(modifiers)) }
  }

  /// Presses a key, and returns whether the list used it.
  @discardableResult
  public func press(_ key: Keystroke.Key, modifiers: KeyModifiers = []) -> Bool {
    press(Keystroke(key, modifiers: modifiers))
  }

  /// Presses any key, and returns whether the app or the list used it.
  @discardableResult
  public func press(_ stroke: Keystroke) -> Bool {
    guard let activeTransfer else { return act { engine.input.handle(stroke, entersList: false) } }
    // The platform keeps the keys during its own drag.
    if stroke.key == .escape { activeTransfer.end(isCancelled: true) }
    return true
  }

  /// Presses the key of each character in turn, with no pause, as someone does who types an item's name, or types in a
  /// table's cell.
  public func pressKeys(_ text: String) {
    for character in text { press(Keystroke(typing: character, modifiers: [], isChosenByShift: false)) }
  }

  /// Pans across the list from a point, which moves a carousel or swipes a row, and lets go.
  ///
  /// `distance` and `velocity` are the finger's, rightwards or down. Returns whether there was anything to move.
  @discardableResult
  public func pan(from point: ListPoint, by distance: Double, velocity: Double = 0) -> Bool {
    let direction = distance == 0 || distance.isNaN ? velocity : distance
    func across(_ distance: Double) -> ListPoint {
      axis == .vertical ? ListPoint(x: distance, y: 0) : ListPoint(x: 0, y: distance)
    }
    let start = GestureStart(.drag(across(direction > 0 ? 1 : -1)), at: point, by: .finger)
    guard let pan = act({ engine.input.begin(start) }) else { return false }
    act { pan.move(to: point.moved(by: across(distance))) }
    act { pan.end(isCancelled: false, velocity: across(velocity)) }
    return true
  }

  /// Takes the keyboard's focus out of whichever field has it.
  package func clearEditingItem() {
    act {
      host.editor = nil
      host.setNeedsPass()
    }
  }

  /// Scrolls to an item if no part of it shows, and returns its view.
  func revealedView(_ id: some Hashable, in section: some Hashable) -> DrawnView? {
    func find() -> DrawnView? {
      view(of: id, in: section).flatMap { $0.identity?.isRemoved == false ? $0 : nil }
    }
    if find()?.isVisible != true { scroll(to: id, in: section) }
    return find()
  }

  func revealedHeader(of section: some Hashable) -> DrawnView? {
    if frame(ofSupplementary: .header, in: section) == nil { scroll(toSection: section) }
    return view(kind: .header, item: nil, section: section)
  }

  func withDevice(_ modifiers: KeyModifiers) -> KeyModifiers {
    actsAsFinger ? modifiers.union(.touch) : modifiers
  }
}
