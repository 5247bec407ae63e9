// Acting as the user. An item that is named by id is first scrolled into view if no part of it shows, and one that
// does not exist gives a diagnostic.
extension HeadlessList {
  /// Taps or clicks an item, scrolling to it first if need be.
  public func tap(_ id: some Hashable, in section: some Hashable, modifiers: KeyModifiers = []) {
    guard let view = revealedView(id, in: section) else { return }
    act { engine.tap(view.placement.view, modifiers: modifiers) }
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
    act { engine.input.release(at: point, modifiers: modifiers) }
  }

  /// Presses a key, and returns whether the list used it.
  @discardableResult
  public func press(_ key: ListKey, modifiers: KeyModifiers = []) -> Bool {
    act { engine.input.handle(key, modifiers: modifiers) }
  }

  /// Lifts an item by its centre to reorder it, and returns whether it can be.
  @discardableResult
  public func beginDrag(_ id: some Hashable, in section: some Hashable) -> Bool {
    revealedView(id, in: section).map { view in act { engine.input.beginDrag(at: visibleCenter(of: view)) } }
      ?? false
  }

  /// Moves the lifted item's pointer to a point in the viewport. Near an edge, the list scrolls as time passes.
  public func drag(to point: ListPoint) {
    act { engine.input.moveDrag(to: point) }
  }

  /// Drops the lifted item. To cancel, press `.escape`.
  public func drop() {
    act { engine.input.endDrag(isCancelled: false) }
  }

  /// Pans across the list from a point, which moves a carousel or swipes a row, and lets go.
  ///
  /// `distance` and `velocity` are the finger's, rightwards or down. Returns whether there was anything to move.
  @discardableResult
  public func pan(from point: ListPoint, by distance: Double, velocity: Double = 0) -> Bool {
    guard act({ engine.input.beginPan(at: point, allowsSwipe: true) }) else { return false }
    act { engine.input.movePan(by: distance) }
    act { engine.input.endPan(velocity: velocity) }
    return true
  }

  /// The titles of the actions that an item's context menu would offer.
  public func actions(for id: some Hashable, in section: some Hashable) -> [String] {
    revealedView(id, in: section).map { engine.input.actions(for: $0.placement.view).map(\.title) } ?? []
  }

  /// Chooses an action from an item's context menu, and returns whether it has one with that title.
  @discardableResult
  public func perform(_ title: String, on id: some Hashable, in section: some Hashable) -> Bool {
    guard let view = revealedView(id, in: section) else { return false }
    return act { engine.input.actions(for: view.placement.view).first { $0.title == title }?.perform() }
      != nil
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

  /// The centre of the part of a view that is in the viewport.
  private func visibleCenter(of view: DrawnView) -> ListPoint {
    let size: ListSize = host.viewport.size
    return ListPoint(
      x: (max(0, view.frame.x) + min(size.width, view.frame.maxX)) / 2,
      y: (max(0, view.frame.y) + min(size.height, view.frame.maxY)) / 2)
  }
}
