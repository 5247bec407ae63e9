/// Shares out the time that a frame does not need among the cells that do not show yet.
@MainActor
final class SpareTime {
  let nearby: NearbyCells
  private let warmer: PoolWarmer
  private let filler: ViewportFiller
  private let costs: CellCosts
  private let clock: ListClock
  private let link: HostLink
  /// Whether the last pass left the window empty after a jump.
  private var hasJumped: Bool = false
  /// Whether a cell has been made ready since the last pass, which the next must give the host.
  private var hasNewCells: Bool = false
  /// How many frames in a row have had time left, but too little for the next cell.
  private var shortFrames: Int = 0
  /// How many frames a resting list has asked for in vain, since its next cell did not fit.
  private var fruitlessFrames: Int = 0
  /// How many cells had been configured when the last frame's idle time ended.
  private var configureCountAtFrameEnd: Int = 0

  /// The part of a frame within which a pass prepares cells itself. That spares cheap cells a second pass, and leaves the
  /// rest of the frame for drawing, whose cost the engine cannot see.
  private static var passFraction: Double { 0.125 }
  /// The short frames after which a moving list makes its next cell all the same.
  private static var shortFrameLimit: Int { 2 }
  /// The fruitless frames after which a resting list does so. Otherwise it would ask for frames for ever.
  private static var fruitlessFrameLimit: Int { 30 }

  init(
    stack: SectionStack, cells: VisibleCells, filler: ViewportFiller, measurer: CellMeasurer,
    clock: ListClock, link: HostLink
  ) {
    nearby = NearbyCells(stack: stack, cells: cells, filler: filler, measurer: measurer)
    warmer = PoolWarmer(stack: stack, cells: cells, filler: filler)
    (self.filler, costs, self.clock, self.link) = (filler, cells.pool.costs, clock, link)
  }

  /// Takes the step of a pass that follows the placing of what shows. It leaves to idle time whatever is not cheap.
  ///
  /// - Parameter isJump: Whether nothing that shows was near before.
  func prepareInPass(_ pass: PassContext, at offset: Double, isJump: Bool) {
    guard let host = link.host else { return }
    (hasJumped, hasNewCells) = (isJump && costs.hasCosts, false)
    nearby.plan(at: offset, fillsWindow: !hasJumped)
    let deadline = host.deadline
    let allowance = pass.isFirstOnScreen ? 0 : deadline.interval * Self.passFraction
    let end = min(deadline.time, clock.passWorkTime + allowance)
    var step = NearbyCells.Step.prepared
    while case .prepared = step {
      step = nearby.prepareNext { !costs.hasCosts || clock.workTime + $0 <= end }
    }
    // Tab and a screen reader go on from the focus at any moment, and find only what is in the scene.
    if nearby.isWindowUnfinished && filler.placedElements.contains(where: { holdsFocus($0) }) {
      while nearby.isWindowUnfinished { _ = nearby.prepareNext { _ in true } }
    }
    nearby.placeElements(at: offset)
    if costs.hasCosts { host.setNeedsIdleTime() }
  }

  /// Makes one cell, if it fits before the deadline.
  func useIdleTime() -> IdleRequest {
    guard let deadline = link.host?.deadline else { return .nothing }
    let left = deadline.time - clock.workTime
    let isResting = !nearby.lean.isMoving && !hasJumped
    if !isResting { fruitlessFrames = 0 }
    func fits(_ seconds: Double) -> Bool {
      seconds <= left + Tolerance.time || fruitlessFrames >= Self.fruitlessFrameLimit
        || mustOverrun(by: seconds, left: left, interval: deadline.interval)
    }
    var step = nearby.prepareNext(if: fits)
    if case .prepared = step {
      hasNewCells = true
      if clock.workTime <= deadline.time { shortFrames = 0 }
    }
    if case .nothingLeft = step, isResting { step = warmer.makeNext(if: fits) }
    if case .prepared = step {
      // After a cell that has overrun, the next waits for another frame.
      let isLate = clock.workTime > deadline.time
      fruitlessFrames = isLate ? min(fruitlessFrames, Self.fruitlessFrameLimit - 1) : 0
      return .moreTime
    }
    var isFinished = isResting && !hasNewCells
    if case .refused = step {
      isFinished = false
      if left > 0 && isFrameUnused { shortFrames += 1 }
      if isFrameUnused { fruitlessFrames += 1 }
    }
    configureCountAtFrameEnd = costs.configureCount
    nearby.lean.endFrame()
    return isFinished ? .nothing : .nextFrame
  }

  private var isFrameUnused: Bool { costs.configureCount == configureCountAtFrameEnd }

  /// A cell that never fits must still be made. One in each frame makes those frames less late than a whole line would make one.
  private func mustOverrun(by seconds: Double, left: Double, interval: Double) -> Bool {
    guard left > 0, isFrameUnused else { return false }
    return (seconds > interval && left >= interval / 2)
      || (nearby.lean.isMoving && shortFrames >= Self.shortFrameLimit)
  }

  private func holdsFocus(_ element: VisibleElement) -> Bool {
    element.layout.candidateIndex != nil && element.cell.view.holdsFocus
  }
}
