/// Fills the viewport. It finds what is in view, measures what is new, and repeats that until nothing moves.
///
/// Every frame reads its arrays many times, so Swift's run-time checks for overlapping access are turned off for them.
@MainActor
final class ViewportFiller {
  /// The elements that the layout has placed, in reading order.
  @exclusivity(unchecked) private(set) var placedElements: [VisibleElement] = []
  /// What the geometry has in and near the viewport, as of the last fill.
  @exclusivity(unchecked) private(set) var candidates: [PlacedElement] = []
  /// For each candidate, whether the frame needs it.
  @exclusivity(unchecked) private(set) var isNeeded: [Bool] = []
  /// For each candidate, its element if it has one. That may have been released since.
  @exclusivity(unchecked) private(set) var candidateElements: [VisibleElement?] = []

  private let stack: SectionStack
  private let cells: VisibleCells
  private let measurer: CellMeasurer
  private let log: DiagnosticLog
  @exclusivity(unchecked) private var window: AxisRect = .zero
  @exclusivity(unchecked) private var earlierElements: [VisibleElement?] = []
  @exclusivity(unchecked) private var generation: Int = 0

  /// The most times that one fill looks again. Each round measures at least one more element.
  private static var roundLimit: Int { 48 }

  /// What a fill looks at, besides the viewport.
  struct Surroundings {
    /// Where cells are kept, for a viewport at offset zero.
    var reach: AxisRect
    var spill: ShownArea.Spill
    /// The elements that keep their cells although they are out of reach.
    var distantKeys: Set<ElementKey>
  }

  /// What one round of measuring has done to the geometry so far.
  private struct Round {
    let area: ShownArea
    /// Where it looks for rows that others may pull into view by shrinking. What lies beyond is among the candidates only if
    /// cells are costly, and must play no part.
    let limit: AxisRect
    var hasChangedFrames: Bool = false
    var hasShrunkRows: Bool = false
    var emptyRowCount: Int = 0
  }

  init(stack: SectionStack, cells: VisibleCells, measurer: CellMeasurer, log: DiagnosticLog) {
    self.stack = stack
    self.cells = cells
    self.measurer = measurer
    self.log = log
  }

  func isPlaced(_ element: VisibleElement) -> Bool { element.layout.generation == generation }

  /// The candidates in the window, which are the same however far ahead the list has looked.
  var candidatesInWindow: [PlacedElement] { candidates.filter(isInWindow) }

  /// Those of them that do not show, and that take room in the list.
  var candidatesAround: [PlacedElement] {
    zip(candidates, isNeeded).filter { !$1 && $0.layout.layer.takesRoom && isInWindow($0) }.map(\.0)
  }

  func isInWindow(_ candidate: PlacedElement) -> Bool { candidate.lies(in: window) }

  /// Gives a cell and a size to everything that shows.
  ///
  /// - Parameters:
  ///   - recyclesFirst: Whether what has scrolled away gives up its cell before anything is measured. That is
  ///     safe only when the pass is nothing but a scroll.
  ///   - locate: Says where the viewport belongs. It is asked again each time that measuring changes the geometry.
  /// - Returns: The final offset, and whether the rounds ran out, so that another pass must go on.
  func fill(_ surroundings: Surroundings, recyclesFirst: Bool, at locate: () -> ViewportTarget) -> (
    offset: Double, isUnfinished: Bool
  ) {
    if let key = locate().elementToMeasure { measure(elementAt: key) }
    // Rows far shorter than their estimate would take a round each, so the search widens while rows shrink.
    var extraReach: Double = 0
    for number in 0..<Self.roundLimit {
      let target = locate()
      let area = ShownArea(stack, at: target.offset, spill: surroundings.spill)
      var round = Round(area: area, limit: area.window.grown(along: extraReach, across: 0))
      findCandidates(in: round.limit.union(surroundings.reach.moved(along: target.offset)), for: area)
      if number == 0 && recyclesFirst { releaseScrolledAway(except: surroundings.distantKeys) }
      let split =
        candidates.firstIndex {
          $0.layout.layer != .background && $0.frame.start >= target.fixedPosition && $0.lies(in: round.limit)
        }
        ?? candidates.count
      measure(split..<candidates.count, direction: 1, round: &round)
      measure((0..<split).reversed(), direction: -1, round: &round)
      stack.applyRecordedSizes()
      if !round.hasChangedFrames && extraReach == 0 { return (target.offset, false) }
      extraReach = round.hasShrunkRows ? max(2 * extraReach, area.window.length / 4) : 0
    }
    let offset = locate().offset
    let area = ShownArea(stack, at: offset, spill: surroundings.spill)
    findCandidates(in: area.window, for: area)
    return (offset, true)
  }

  /// Places what the last fill found, and the elements that a gesture or the focus keeps.
  func placeElements(at offset: Double) -> [VisibleElement] {
    generation += 1
    placedElements.removeAll(keepingCapacity: true)
    for (index, candidate) in candidates.enumerated() {
      guard isNeeded[index] || candidateElements[index].map(mustKeepCell) == true,
        let element = element(forCandidate: index)
      else { continue }
      place(element, as: candidate, at: offset, candidateIndex: index)
      element.layout.generation = generation
      placedElements.append(element)
    }
    if candidates.count >= SectionStack.elementLimit {
      log.report(
        ListDiagnostic(
          cause:
            "More than \(SectionStack.elementLimit) views would be on screen, so the rest are not drawn.",
          fix: "Make the items larger."))
    }
    for index in cells.allElements.indices where mustKeepCell(cells.allElements[index]) {
      let key = cells.allElements[index].key
      guard let placed = stack.element(at: key), let element = cells.preparedElement(at: key) else {
        continue
      }
      place(element, as: placed, at: offset, candidateIndex: nil)
      element.layout.generation = generation
      placedElements.insert(
        element, at: placedElements.firstIndex { $0.key.owner > key.owner } ?? placedElements.count)
    }
    return placedElements
  }

  /// Notes which element a candidate has, now that it has been given one or has lost it.
  func setElement(_ element: VisibleElement?, forCandidate index: Int) {
    candidateElements[index] = element
    element?.layout.candidateIndex = index
  }

  /// Gives an element that does not show the frame that the layout has for it.
  func placeNearby(_ element: VisibleElement, asCandidate index: Int, at offset: Double) {
    place(element, as: candidates[index], at: offset, candidateIndex: index)
  }

  /// Finds what touches `region`, and the elements that those have already.
  private func findCandidates(in region: AxisRect, for area: ShownArea) {
    stack.findElements(in: region, into: &candidates)
    area.mark(candidates, into: &isNeeded)
    window = area.window
    swap(&candidateElements, &earlierElements)
    // Most are the elements that were found last time, in the same order, and following that order saves hashing their keys.
    var next = 0
    for (index, candidate) in candidates.enumerated() {
      let guess = next < earlierElements.count ? earlierElements[next] : nil
      let element = guess?.key == candidate.key && guess?.isCurrent == true ? guess : cells[candidate.key]
      next = (element?.layout.candidateIndex ?? next) + 1
      element?.layout.candidateIndex = index
      candidateElements.append(element)
    }
    earlierElements.removeAll(keepingCapacity: true)
  }

  /// Measures an element wherever it is, and returns its cell.
  @discardableResult
  func measure(elementAt key: ElementKey) -> (any ListCell)? {
    guard let layout = stack.element(at: key)?.layout, let element = cells.preparedElement(at: key) else {
      return nil
    }
    if measurer.recordSize(of: element, as: layout, allowsEmpty: true) { stack.applyRecordedSizes() }
    return element.cell.cell
  }

  private func element(forCandidate index: Int) -> VisibleElement? {
    if let element = candidateElements[index], !element.isStale { return element }
    let element = cells.preparedElement(at: candidates[index].key)
    candidateElements[index] = element
    return element
  }

  private func place(
    _ element: VisibleElement, as placed: PlacedElement, at offset: Double, candidateIndex: Int?
  ) {
    element.layout = ElementLayout(
      frame: stack.pinnedFrame(of: placed, at: offset), layer: placed.layout.layer,
      isPinned: placed.layout.pin != nil, isInCarousel: placed.layout.isOnTrack,
      candidateIndex: candidateIndex)
  }

  /// Whether an element does not show, and yet is being dragged or edited.
  private func mustKeepCell(_ element: VisibleElement) -> Bool {
    !isPlaced(element) && element.isCurrent
      && (element === cells.keptElement || element.cell.view.holdsFocus)
  }

  private func releaseScrolledAway(except keys: Set<ElementKey>) {
    generation += 1
    for element in candidateElements { element?.layout.generation = generation }
    for element in cells.allElements
    where !isPlaced(element) && element.isCurrent && element.animation.motion.isStill {
      if !mustKeepCell(element) && !keys.contains(element.key) { cells.release(element) }
    }
  }

  /// Measures in order the candidates that show, once the growth so far has been allowed for.
  private func measure(_ indices: some Sequence<Int>, direction: Double, round: inout Round) {
    var growth = LineGrowth(listBreadth: stack.projection.room.breadth)
    for index in indices {
      let candidate = candidates[index]
      guard isNeeded[index] || candidate.lies(in: round.limit) else { continue }
      let isInFlow = candidate.layout.layer.takesRoom
      if isInFlow { growth.move(to: candidate.frame) }
      if growth.distance == 0 {
        guard isNeeded[index] else { continue }
      } else {
        let frame = candidate.frame.moved(along: direction * growth.distance)
        guard round.area.shows(candidate.layout, at: frame) else { continue }
      }
      guard let (element, hasChanged) = measure(candidate: index, round: round) else { continue }
      if hasChanged {
        round.hasChangedFrames = true
        round.hasShrunkRows = round.hasShrunkRows || element.sizing.length < candidate.frame.length / 2
        if isInFlow { growth.add(element.sizing.length, for: candidate.frame) }
      }
      if element.sizing.isEmpty { round.emptyRowCount += 1 }
    }
  }

  /// Gives a candidate its cell and the geometry its size, and learns what that costs.
  private func measure(candidate index: Int, round: Round) -> (element: VisibleElement, hasChanged: Bool)? {
    let layout = candidates[index].layout
    if let known = candidateElements[index], !known.isStale, known.sizing.recordedFitting == layout.fitting {
      return (known, false)
    }
    let costs = cells.pool.costs
    let (start, wasReady) = (costs.start(), candidateElements[index]?.isReady(for: layout) == true)
    guard let element = element(forCandidate: index) else { return nil }
    let hasChanged = measurer.recordSize(
      of: element, as: layout, allowsEmpty: round.emptyRowCount < LayoutLimit.emptyItems)
    // A cell that is measured may yet be stretched to its line, and measuring has done most of its layout.
    if !wasReady && !layout.fitting.isMeasured { measurer.layOutAhead(element) }
    costs.didShow(element, since: start)
    return (element, hasChanged)
  }
}
