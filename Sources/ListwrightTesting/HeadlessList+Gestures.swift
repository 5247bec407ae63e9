// The gestures that steer a list as a whole.
extension HeadlessList {
  /// The titles of the list's index, in order.
  public var indexTitles: [String] {
    flush()
    return engine.input.indexTitles.titles
  }

  /// Touches a title of the list's index, and returns whether there is one.
  @discardableResult
  public func scrubIndex(to title: String) -> Bool {
    guard let position = indexTitles.firstIndex(of: title) else { return false }
    act { engine.input.chooseIndexTitle(at: position) }
    return true
  }

  /// Scrolls towards the trailing side as the user does, and stops at the sides.
  public func scrollSideways(by distance: Double) {
    guard !distance.isNaN else { return }
    act { host.viewport.offset = engine.hostOffset(scrollingSidewaysBy: distance) }
  }

  /// Drags the list a distance towards its end in `seconds`, and lets go while it still moves.
  ///
  /// A headless list does not coast, so it then moves only if it snaps.
  public func fling(by distance: Double, seconds: Double) {
    isDragging = true
    let frames = 4.0
    for _ in 0..<Int(frames) {
      if seconds > 0 && seconds.isFinite { host.time += seconds / frames }
      scroll(by: distance / frames)
    }
    isDragging = false
  }

  /// Holds the list a distance past its start, as a finger can on iOS. Set `isDragging` to false to let go.
  public func pull(by distance: Double) {
    guard distance.isFinite else { return }
    isDragging = true
    act { host.viewport.offset = engine.hostOffset(pulledBy: max(0, distance)) }
  }

  /// Spreads two fingers about a point until they are `scale` times as far apart, and returns whether there is a
  /// grid there that zooms.
  ///
  /// - Parameters:
  ///   - point: The point between the fingers, measured from the viewport's top left.
  ///   - scale: Below 1 the fingers close.
  ///   - whileHeld: Called before the fingers are lifted.
  @discardableResult
  public func pinch(at point: ListPoint, scale: Double, whileHeld: () -> Void = {}) -> Bool {
    guard let pinch = act({ engine.input.begin(GestureStart(.pinch, at: point, by: .finger)) }) else {
      return false
    }
    act { pinch.move(to: point, scale: scale) }
    whileHeld()
    act { pinch.end(isCancelled: false) }
    return true
  }
}
