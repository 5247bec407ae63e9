/// Decides which elements have cells although they do not show, and makes those cells ready one at a time.
///
/// A ready cell is configured and measured, but the geometry learns its size only when it shows. Every frame reads this state
/// many times, so Swift's run-time checks for overlapping access are turned off for it.
@MainActor
final class NearbyCells {
  /// What became of an attempt to prepare the next cell.
  enum Step {
    case prepared
    /// The cell is expected to take too long.
    case refused
    case nothingLeft
  }

  /// The ready elements in the window, in reading order. They are in the scene, so that a screen reader or the Tab key can
  /// go on to them.
  @exclusivity(unchecked) private(set) var inScene: [VisibleElement] = []
  @exclusivity(unchecked) var lean: WindowLean = WindowLean()
  /// Tells a ready item's cell of its state, which only a later layer knows.
  var giveState: (VisibleElement) -> Void = { _ in }

  private let stack: SectionStack
  private let cells: VisibleCells
  private let filler: ViewportFiller
  private let measurer: CellMeasurer
  private let costs: CellCosts
  @exclusivity(unchecked) private var queue: CellQueue = CellQueue()
  /// What will show where an animated request lands, if that is out of reach.
  private var landing: [PlacedElement] = []
  private(set) var landingKeys: Set<ElementKey> = []
  private var shrinkage: Double = 0
  /// The last element that there was no time for. Knowing its kind spares calling its row closure in every frame.
  private var refused: (key: ElementKey, updateCount: Int, description: ElementDescription)?

  init(stack: SectionStack, cells: VisibleCells, filler: ViewportFiller, measurer: CellMeasurer) {
    (self.stack, self.cells, self.filler, self.measurer) = (stack, cells, filler, measurer)
    costs = cells.pool.costs
  }

  /// Where cells are kept, for a viewport at offset zero.
  var keptRegion: AxisRect {
    guard costs.hasCosts else { return stack.projection.window(at: 0) }
    return lean.keptRegion(of: stack.projection, shrinkage: min(shrinkage, 4 * stack.projection.size.length))
  }

  /// Takes the offset at which an animated request will land, or nil if none is under way.
  func expectLanding(at target: Double?, from offset: Double) {
    guard let target, !stack.projection.bounds(at: target).touchesAlong(keptRegion.moved(along: offset))
    else {
      if !landing.isEmpty { (landing, landingKeys) = ([], []) }
      return
    }
    let bounds = stack.projection.bounds(at: target)
    stack.findElements(in: bounds, into: &landing)
    landing.removeAll { !stack.pinnedFrame(of: $0, at: target).shows(in: bounds) }
    landingKeys = Set(landing.map(\.key))
  }

  /// Releases the cells that are out of reach, and queues those that are missing.
  ///
  /// - Parameter fillsWindow: Whether cells are wanted around the viewport at all. After a jump, another may follow.
  func plan(at offset: Double, fillsWindow: Bool) {
    let (projection, kept) = (stack.projection, keptRegion.moved(along: offset))
    let bounds = projection.bounds(at: offset)
    queue.removeAll(listBreadth: projection.room.breadth)
    if refused?.updateCount != stack.updateCount { refused = nil }
    for (index, candidate) in filler.candidates.enumerated() where !filler.isNeeded[index] {
      let element = filler.candidateElements[index].flatMap { $0.isCurrent ? $0 : nil }
      guard element?.isDrawn != true else { continue }
      let frame = candidate.layout.pin == nil ? candidate.frame : stack.pinnedFrame(of: candidate, at: offset)
      let side = ViewportSide(of: frame, from: bounds)
      guard candidate.lies(in: kept) || frame.touches(kept) else {
        filler.setElement(nil, forCandidate: index)
        continue
      }
      // A card at a corner comes into view only after two moves.
      guard fillsWindow, !side.isAlong || !candidate.layout.isOnTrack || frame.overlapsAcross(bounds),
        element != nil || !cells.isAbsent(candidate.key)
      else { continue }
      let length = element?.isReady(for: candidate.layout) == true ? element?.sizing.ready?.size.length : nil
      queue.add(
        CellQueue.Entry(
          placed: candidate, candidateIndex: index, distance: side.distance(of: frame, beyond: bounds),
          reach: lean.reach(on: side, inSection: candidate.section, of: projection), length: length), on: side
      )
    }
    queue.finishAdding()
    for element in cells.allElements where element.isCurrent && !element.isDrawn && !isWanted(element) {
      cells.release(element)
    }
  }

  /// Chooses what of all that is ready goes in the scene, and hides the rest.
  func placeElements(at offset: Double) {
    inScene.removeAll(keepingCapacity: true)
    for (index, candidate) in filler.candidates.enumerated() where !filler.isNeeded[index] {
      guard let element = filler.candidateElements[index], element.isCurrent, !element.isDrawn else {
        continue
      }
      if element.isReady(for: candidate.layout) && filler.isInWindow(candidate) {
        filler.placeNearby(element, asCandidate: index, at: offset)
        inScene.append(element)
      } else if element.cell.isInScene {
        element.cell.hide()
      }
      TransitionAnimator.setAside(element)
    }
    TransitionAnimator.arrange(inScene, around: stack.projection.bounds(at: offset))
    for key in landingKeys {
      guard let element = cells[key], !element.isDrawn, !isCandidate(element) else { continue }
      if element.cell.isInScene { element.cell.hide() }
      TransitionAnimator.setAside(element)
    }
  }

  /// Forgets what was still to be made, which the next plan finds again.
  func clear() {
    queue.removeAll(listBreadth: 0)
    (landing, landingKeys, refused) = ([], [], nil)
  }

  /// Whether the next cell to be made is in the window, and not only ahead of it.
  var isWindowUnfinished: Bool { queue.next().map { filler.isInWindow($0.entry.placed) } ?? false }

  /// Makes the nearest missing cell ready.
  ///
  /// - Parameter fits: Says whether there is time for work of so many seconds.
  func prepareNext(if fits: (Double) -> Bool) -> Step {
    guard let (entry, side) = queue.next() else {
      shrinkage = queue.shrinkage(towards: lean.direction ?? .end)
      return prepareLanding(if: fits)
    }
    let (step, element) = prepare(entry.placed, if: fits)
    if case .refused = step { return step }
    queue.didPrepare(on: side, length: element?.sizing.ready?.size.length ?? entry.placed.frame.length)
    filler.setElement(element, forCandidate: entry.candidateIndex)
    return step
  }

  private func prepareLanding(if fits: (Double) -> Bool) -> Step {
    while let placed = landing.first {
      guard cells[placed.key]?.isReady(for: placed.layout) != true else {
        landing.removeFirst()
        continue
      }
      let step = prepare(placed, if: fits).step
      if case .prepared = step { landing.removeFirst() }
      return step
    }
    return .nothingLeft
  }

  private func prepare(_ placed: PlacedElement, if fits: (Double) -> Bool) -> (
    step: Step, element: VisibleElement?
  ) {
    let (key, start) = (placed.key, costs.start())
    let existing = costs.hasCosts ? cells[key] : nil
    func expected(_ description: ElementDescription) -> Double {
      guard costs.hasCosts else { return 0 }
      return costs.expectedToShow(CellCosts.Kind(description))
        + (existing == nil ? cells.pool.expectedTimeToTake(for: description) : 0)
    }
    let known = refused?.key == key ? refused?.description : nil
    guard fits((known ?? existing?.description).map(expected) ?? costs.leastExpected) else {
      return (.refused, nil)
    }
    refused = nil
    let element = cells.preparedElement(at: key) { description in
      if !fits(expected(description)) { refused = (key, stack.updateCount, description) }
      return refused == nil
    }
    guard refused == nil else { return (.refused, nil) }
    guard let element else { return (.prepared, nil) }
    measurer.makeReady(element, as: placed.layout)
    if !element.isDrawn {
      TransitionAnimator.setAside(element)
      if key.isItem && costs.hasCosts { giveState(element) }
      measurer.layOutAhead(element)
    }
    costs.didShow(element, since: start)
    return (.prepared, element)
  }

  private func isCandidate(_ element: VisibleElement) -> Bool {
    guard let index = element.layout.candidateIndex, index < filler.candidateElements.count else {
      return false
    }
    return filler.candidateElements[index] === element
  }

  private func isWanted(_ element: VisibleElement) -> Bool {
    isCandidate(element) || (!landingKeys.isEmpty && landingKeys.contains(element.key))
  }
}
