/// Runs passes. A pass brings the host up to date with whatever has happened since the last one.
@MainActor
final class PassRunner {
  private(set) var isInPass: Bool = false
  /// Whether the pass is in the steps that move elements, when their frames and places may disagree.
  private var isPlacingElements: Bool = false
  private let parts: EngineParts
  /// What the host was last given. It is nil while the list is off screen.
  private var lastCommitted: LastCommittedFrame?
  /// The changes of size that cells have reported since the last pass, if they have reported any.
  private var cellResize: CellResize?
  /// How many passes in a row, with nothing else to do, have left cells out of date.
  private var unsettledPasses: Int = 0

  private static var unsettledPassLimit: Int { 8 }

  init(_ parts: EngineParts) {
    self.parts = parts
  }

  /// Whether the elements' frames are those of a scene.
  var isDrawn: Bool { lastCommitted != nil && !isPlacingElements }
  /// Whether the geometry and the offset agree, as they do off screen too.
  var isLaidOut: Bool { !isPlacingElements && parts.stack.projection.hasRoom }

  /// Each step takes the results of those that must come before it.
  func runPass(on host: any ListHost, axis: ListAxis, contentInsets: ListInsets) {
    (isInPass, isPlacingElements) = (true, true)
    let pass = begin(host.viewport, frame: host.frameNumber, axis: axis, contentInsets: contentInsets)
    let scroll = UserScroll.read(from: parts, in: pass)
    let update = AppliedUpdate.apply(parts, in: pass, after: scroll) { cellResize.take() }
    parts.finder.search(in: pass, isNewDescription: update.isNewDescription)
    let layout = ViewportLayout.layOut(parts, in: pass, after: scroll, update)
    isPlacingElements = false
    lastCommitted = layout.map { commit($0, in: pass, to: host) }
    if layout != nil {
      followUpOutdatedCells(isAtRest: !update.isNewDescription && layout?.scrollDistance == 0)
    }
    parts.cells.endPass()
    parts.pool.hideReturned()
    queueEvents(
      drawn: pass.viewport.isInBackground ? nil : lastCommitted, update: update,
      scrollDistance: layout?.scrollDistance ?? scroll.distance)
    isInPass = false
    parts.presentation.log.deliver { parts.link.host != nil }
    parts.callbacks.drain { parts.link.host != nil }
  }

  /// Makes one cell ready between two passes. That runs the app's code, so it counts as being in a pass.
  func useIdleTime() -> IdleRequest {
    // The waiting pass asks for idle time again. Until it has run, the rows' closures may not suit the app's data.
    guard isDrawn, !isInPass, !parts.presentation.hasUpdate else { return .nothing }
    isInPass = true
    let request = parts.spareTime.useIdleTime()
    parts.cells.endPass()
    parts.pool.hideReturned()
    isInPass = false
    parts.presentation.log.deliver { parts.link.host != nil }
    return request
  }

  func invalidateSize(of element: VisibleElement, isAnimated: Bool) {
    guard parts.measurer.invalidateSize(of: element, isInPass: isInPass) else { return }
    parts.link.setNeedsPass()
    guard element.isDrawn else { return }
    parts.scrolling.carouselAnchors.prepareForCellResize(inSection: element.key.section)
    cellResize = CellResize(isAnimated: isAnimated && cellResize?.isAnimated != false)
  }

  /// Reads the clock and the viewport, and decides whether anything may animate.
  private func begin(_ viewport: Viewport, frame: Int, axis: ListAxis, contentInsets: ListInsets)
    -> PassContext
  {
    parts.clock.beginPass()
    parts.timeline.beginPass()
    let pass = PassContext(
      viewport: viewport, projection: Projection(viewport, axis: axis, contentInsets: contentInsets),
      frame: frame, time: parts.clock.passTime, lastCommitted: lastCommitted,
      settings: parts.presentation.animation)
    parts.presentation.refresher.takeFault(along: axis).map(parts.presentation.log.report)
    // Fonts and themes may have changed while the list was off screen.
    if lastCommitted == nil { parts.cells.allElements.forEach(parts.measurer.forgetSize(of:)) }
    for element in parts.cells.outdatedElements {
      element.markStale()
      guard element.isDrawn else { continue }
      parts.scrolling.carouselAnchors.prepareForCellResize(inSection: element.key.section)
      cellResize = cellResize ?? CellResize(isAnimated: true)
    }
    if parts.editMode.beginPass(duration: pass.animation?.usableDuration ?? 0) {
      // The controls narrow the cells, which may then need other heights.
      parts.cells.allElements.forEach(parts.measurer.fitAgain)
      cellResize = cellResize ?? CellResize(isAnimated: true)
    }
    if pass.animation == nil { parts.timeline.finishAll() }
    if !pass.canDraw { for part in parts.enrolled.all { part.listIsOffScreen() } }
    return pass
  }

  /// Gives the host its scene, and returns what the next pass must know of that.
  private func commit(_ layout: ViewportLayout, in pass: PassContext, to host: any ListHost)
    -> LastCommittedFrame
  {
    let range = parts.scrolling.range
    var needsFrame = parts.scrollEvents.update(to: scrollState(in: pass), inFrame: pass.frame)
    for part in parts.enrolled.all {
      part.didPlaceElements()
      needsFrame = needsFrame || part.needsFrame
    }
    host.commit(
      parts.sceneBuilder.makeScene(
        of: layout.elements, in: pass, hasLanded: layout.landing != nil, needsFrame: needsFrame))
    // After a change of axis the frames were placed by an offset that the host has only now dropped.
    if let last = lastCommitted, last.projection.axis != pass.projection.axis { host.setNeedsPass() }
    parts.scrolling.sideways.didCommit(hostOffset: pass.projection.axis.across(host.viewport.offset))
    let committed = LastCommittedFrame(
      projection: pass.projection, range: range, hostOffset: pass.projection.along(host.viewport.offset))
    if let request = layout.landing, request.beginsEditing,
      let row = request.element.flatMap({ parts.cells[$0] })
    {
      parts.interactions.editedRow.didBeginEditing(row)
      row.cell.view.beginEditing()
    }
    return committed
  }

  /// One cell may have changed what others observe, as a row does that widens a table's column. Rows that keep doing
  /// that to each other would never let the list rest.
  private func followUpOutdatedCells(isAtRest: Bool) {
    let outdated = parts.cells.outdatedElements
    unsettledPasses = outdated.isEmpty || !isAtRest ? 0 : unsettledPasses + 1
    guard let first = outdated.first else { return }
    guard unsettledPasses >= Self.unsettledPassLimit else { return parts.link.setNeedsPass() }
    for element in outdated { element.cell.life.stopWatching() }
    parts.presentation.log.report(
      first.description.identity.diagnostic(
        cause: "Showing rows keeps changing an observable value that they read, so they no longer follow it.",
        fix: "Change no observable value in a row closure, a configure step or a cell's configure(with:)."))
  }

  private func scrollState(in pass: PassContext) -> ScrollState {
    var state = ScrollState()
    (state.offset, state.velocity) = (parts.scrolling.offsetFromStart, parts.scrolling.userScrolling.velocity)
    state.phase =
      parts.scrolling.isAnimatingRequest
      ? .animating : pass.viewport.isDragging ? .dragging : pass.viewport.isCoasting ? .coasting : .idle
    return state
  }

  /// Queues every call that the pass owes the app. `drawn` is nil if the user cannot see the list.
  private func queueEvents(drawn: LastCommittedFrame?, update: AppliedUpdate, scrollDistance: Double) {
    let scrolling = parts.scrolling
    parts.visibility.update(
      parts.filler.candidates, bounds: drawn?.projection.bounds(at: scrolling.offset),
      scrollDistance: scrollDistance, gravity: scrolling.gravity, isNewDescription: update.isNewDescription)
    parts.sightings.update(
      drawn == nil ? [] : parts.filler.placedElements, scrolling: scrolling,
      isNewDescription: update.isNewDescription)
    if drawn == nil {
      parts.scrollPast.forget()
    } else {
      parts.scrollPast.update(
        parts.filler.candidates, offset: scrolling.offset, scrollDistance: scrollDistance)
    }
    parts.sourceDemand.update(
      drawn == nil ? nil : parts.filler.candidatesInWindow, isNewDescription: update.isNewDescription)
    for part in parts.enrolled.all { part.didFinishPass(callbacks: parts.callbacks) }
    if drawn != nil {
      parts.presentation.loaders.loadIfNeeded(
        at: parts.clock.passTime, needsPage: scrolling.needsPage(at:),
        sections: { parts.stack.sections.map(\.description) }, schedule: parts.callbacks.append)
      parts.loaderDemand.load(at: parts.clock.passTime, callbacks: parts.callbacks)
      parts.atEnd.update(isAtEnd: scrolling.isAt(.end))
    }
    parts.timeline.callWhenFinished(update.completions)
  }
}
