/// Keeps the elements that have a cell, and takes each through its life cycle. They are the elements in and near
/// the viewport, and those that are animating out of it.
@MainActor
final class VisibleCells: PassPart {

  /// Every element, oldest first, so that cells are recycled in the same order on every run.
  private(set) var allElements: [VisibleElement] = []
  /// The element that a gesture is moving. It keeps its cell wherever it is.
  private(set) var keptElement: VisibleElement?

  private let stack: SectionStack
  let pool: CellPool
  private let measurer: CellMeasurer
  private let presentation: ListPresentation
  private let link: HostLink
  private var currentElements: [ElementKey: VisibleElement] = [:]
  /// The badges that their items turned out not to have. The app is asked again only when what it read has changed.
  private var absentBadges: [ElementKey: ObservedReads] = [:]
  /// Whether `allElements` holds an element that has been released in this pass.
  private var hasReleased: Bool = false
  /// The update that the current pass applies, if it applies one.
  private var change: Reconciliation?
  /// The elements that are still fading out from earlier updates, in case `change` brings their ids back.
  private var revivable: [ElementIdentity: VisibleElement] = [:]

  init(
    stack: SectionStack, pool: CellPool, measurer: CellMeasurer, presentation: ListPresentation,
    link: HostLink
  ) {
    self.stack = stack
    self.pool = pool
    self.measurer = measurer
    self.presentation = presentation
    self.link = link
  }

  /// The element at `key`, if it has a cell already. It may be stale.
  subscript(key: ElementKey) -> VisibleElement? { currentElements[key] }

  /// - Complexity: O(*n*) in the elements.
  func element(showing view: any HostedView) -> VisibleElement? {
    allElements.first { $0.isInScene && $0.cell.view === view }
  }

  /// - Complexity: O(*n*) in the elements.
  func element(using cell: PooledCell) -> VisibleElement? {
    allElements.first { $0.isCurrent && $0.cell === cell }
  }

  /// The elements whose cells or rows have read an observable value that has since changed.
  var outdatedElements: [VisibleElement] {
    guard !presentation.readers.isEmpty else { return [] }
    return allElements.filter { $0.isCurrent && !$0.isStale && $0.cell.life.isOutdated }
  }

  func keepCell(of element: VisibleElement?) {
    keptElement = element
  }

  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] {
    allElements.compactMap { $0.isDrawn ? $0.place : nil }
  }

  /// Moves each element to its key in the new description, or marks it as removed.
  func remap(through change: Reconciliation) {
    self.change = change
    currentElements.removeAll(keepingCapacity: true)
    absentBadges.removeAll(keepingCapacity: true)
    for element in allElements {
      if !element.isCurrent {
        revivable[element.description.identity] = element
      } else if let key = change.destination(of: element.key) {
        element.move(to: key, inSection: change.new[key.section].id)
        currentElements[key] = element
      } else {
        element.remove()
        if !element.isDrawn { release(element) }
      }
    }
  }

  /// The element at `key`, with a cell that is configured for the current description. It is nil if there is
  /// nothing to show there.
  ///
  /// - Parameter admits: Is asked before a cell is taken or configured. If it says no, the result is nil.
  func preparedElement(at key: ElementKey, admits: (ElementDescription) -> Bool = { _ in true })
    -> VisibleElement?
  {
    var existing = currentElements[key]
    if existing?.isStale == false { return existing }
    guard !isAbsent(key) else { return nil }
    let section = stack.sections[key.section].description
    let reads = ObservedReads(readers: presentation.readers)
    let described = reads.add(by: ListRow.self) {
      ElementDescription(key, in: section, for: presentation)
    }
    if !key.isItem { absentBadges[key] = nil }
    guard let description = described else {
      if absentBadges.count >= SectionStack.elementLimit { absentBadges.removeAll(keepingCapacity: true) }
      reads.onChange = link.setNeedsPass
      absentBadges[key] = reads
      existing.map(remove)
      return nil
    }
    guard admits(description) else { return nil }
    existing = existing ?? revive(description, at: key)
    guard let element = reuse(existing, for: description) ?? make(description, at: key, replacing: existing)
    else { return nil }
    element.cell.life.watch(reads)
    element.cell.show(description.row.content, as: description.identity) {
      measurer.forgetSize(of: element)
      pool.costs.didConfigure()
    }
    element.cell.life.setUp(
      element.cell.cell, row: description.row, item: key.isItem ? description.item : nil, in: section,
      as: description.identity,
      reportsMismatch: description.cellType != nil || link.host?.requiresCells == true)
    return element
  }

  /// Whether an element is a badge that its item is known not to have.
  func isAbsent(_ key: ElementKey) -> Bool { !key.isItem && absentBadges[key]?.haveChanged == false }

  /// Takes an element out of the description. If it has been drawn, it keeps its cell so that it can fade out.
  func remove(_ element: VisibleElement) {
    guard element.isDrawn else { return release(element) }
    currentElements[element.key] = nil
    element.remove()
  }

  /// Gives an element's cell back to the pool. The element stays in `allElements` until the pass ends.
  func release(_ element: VisibleElement) {
    if element.isCurrent { currentElements[element.key] = nil }
    element.release()
    hasReleased = true
    pool.give(element.cell)
  }

  /// Releases what has just been removed, so that an update that is not animated can reuse those cells.
  func releaseNewlyRemoved() {
    for element in allElements where element.status == .removed && !element.animation.isFadingOut {
      release(element)
    }
  }

  func endPass() {
    if hasReleased { allElements.removeAll { $0.status == .released } }
    hasReleased = false
    change = nil
    if !revivable.isEmpty { revivable = [:] }
    assert(
      allElements.count(where: \.isCurrent) == currentElements.count, "Each current element has one key.")
  }

  private func revive(_ description: ElementDescription, at key: ElementKey) -> VisibleElement? {
    guard !revivable.isEmpty, let element = revivable.removeValue(forKey: description.identity),
      element.isDrawn,
      element.description.hasSameCell(as: description)
    else { return nil }
    element.revive(at: key)
    currentElements[key] = element
    return element
  }

  /// Gives `element` its new description and returns it, or returns nil if its cell cannot show that.
  private func reuse(_ element: VisibleElement?, for description: ElementDescription) -> VisibleElement? {
    guard let element, element.description.hasSameCell(as: description) else { return nil }
    element.refresh(with: description)
    measurer.fitAgain(element)
    return element
  }

  private func make(_ description: ElementDescription, at key: ElementKey, replacing old: VisibleElement?)
    -> VisibleElement?
  {
    let replacesDrawn = old?.isDrawn == true
    old.map(remove)
    guard let cell = pool.take(for: description, at: key.owner.item) else { return nil }
    let origin = replacesDrawn ? nil : change.map { $0.origin(of: key) } ?? key
    let element = VisibleElement(key: key, description: description, cell: cell, origin: origin?.owner)
    currentElements[key] = element
    allElements.append(element)
    if old != nil && old === keptElement { keptElement = element }
    return element
  }
}
