// The list's own time, which moves animations, and the time that a test says its cells take.
extension HeadlessList {
  /// The frames in a second, from 1 to 1,000. The default is 60.
  ///
  /// A frame runs from the end of one `advance(by:)` to the end of the next. It is late if more is spent in it than one
  /// second divided by this.
  public var frameRate: Double {
    get { host.frameRate }
    set {
      guard (1...1_000).contains(newValue) else {
        return report(
          ListDiagnostic(
            cause: "The frame rate is \(newValue), so it stays \(frameRate).",
            fix: "Give one from 1 to 1,000."))
      }
      host.frameRate = newValue
    }
  }

  /// Counts `seconds` of work against the current frame. Call it from a `measure` closure, a row closure or a cell.
  ///
  /// The list then makes the cells that do not show only in the time that frames have left, as it does by a real clock.
  /// A test that spends nothing is never short of time.
  public func spend(_ seconds: Double) {
    guard seconds >= 0 && seconds.isFinite else {
      return report(
        ListDiagnostic(
          cause: "\(seconds) seconds cannot be spent, so none are.", fix: "Give a finite time of 0 or more."))
    }
    host.workTime += seconds
  }

  /// Lets `seconds` pass, and draws one frame. The list then uses what is left of that frame to prepare cells.
  public func advance(by seconds: Double) {
    act {
      if seconds > 0 && seconds.isFinite { host.time += seconds }
      host.setNeedsPass()
    }
    guard !engine.isInPass else { return }
    var request: IdleRequest = host.needsIdleTime ? .moreTime : .nothing
    while request == .moreTime { request = engine.useIdleTime() }
    (host.needsIdleTime, hasCellsToPrepare) = (false, request == .nextFrame)
    if host.workTime > host.deadline.time + Tolerance.time { lateTime += host.workTime - host.deadline.time }
    host.frameStart = host.workTime
  }

  /// Draws frames until nothing moves and no cell is left to prepare, for at most two minutes of the list's time.
  public func settle() {
    flush()
    let secondsLimit: Double = 120
    for _ in 0..<Int(frameRate * secondsLimit) {
      let isMoving = host.scene.needsFrame
      guard isOnScreen, !engine.isInPass, isMoving || host.needsIdleTime || hasCellsToPrepare else { return }
      // What the cells cost must not change the list's time, by which things are drawn.
      advance(by: isMoving ? 1 / frameRate : 0)
    }
  }

  /// Lets loaders, actions and other tasks run, and settles between their turns, until a condition holds.
  ///
  /// - Returns: False if the condition still does not hold after ten seconds of waiting, or the task is cancelled.
  public func settle(until condition: () -> Bool) async -> Bool {
    // Other tests may keep the main actor for a long time, so the limit counts turns and not the clock.
    for _ in 0..<10_000 where !Task.isCancelled {
      advance(by: 1 / frameRate)
      settle()
      if condition() { return true }
      try? await Task.sleep(for: .milliseconds(1))
    }
    return false
  }
}
