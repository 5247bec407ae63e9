/// The step of a pass that carries out requests, fills the viewport with cells, and takes the animations one
/// frame further.
@MainActor
struct ViewportLayout {
  /// The elements that the layout has placed, in reading order.
  let elements: [VisibleElement]
  /// The request that has landed in this pass, if one has.
  let landing: ScrollRequest?
  /// How far the user and any request have moved the list since the last pass.
  let scrollDistance: Double

  /// A request that moves the list by more than this fraction of the viewport in one frame is a jump. Nothing that
  /// was in view is near after a jump, so there is nothing to animate from.
  private static var jumpFraction: Double { 0.25 }

  /// Returns nil if the list cannot be drawn. Its offset then merely follows the anchor.
  static func layOut(
    _ parts: EngineParts, in pass: PassContext, after scroll: UserScroll, _ update: AppliedUpdate
  )
    -> ViewportLayout?
  {
    let scrolling = parts.scrolling
    guard pass.canDraw else {
      parts.spareTime.nearby.clear()
      if parts.stack.projection.hasRoom { scrolling.accept(scrolling.target(of: nil).offset, landing: nil) }
      return nil
    }
    scrolling.sideways.advance(editMode: parts.editMode)
    let progress = scrolling.advance(
      in: pass, isNewDescription: update.isNewDescription || pass.isFirstOnScreen,
      measure: parts.filler.measure(elementAt:))
    if progress.hasRestored { parts.scrollPast.forget() }
    let isScrollOnly = !update.replacesGeometry && !update.isAnimated
    let surroundings = lookAhead(
      parts, in: pass, moved: scroll.distance + progress.distance, isLanding: progress.landing != nil)
    let landingDistance = fill(parts, surroundings, landing: progress.landing, recyclesFirst: isScrollOnly)
    if let request = parts.interactions.editedRow.takeRequestToKeepInView(), progress.landing == nil {
      fill(parts, surroundings, landing: request, recyclesFirst: false)
    }
    let requestedDistance = progress.distance + landingDistance
    let distance = scroll.distance + requestedDistance
    let isFresh = progress.hasRestored || abs(distance) > pass.projection.size.length
    if parts.estimates.learn(
      in: pass, hasScrolled: distance != 0, isFresh: isFresh || parts.filler.placedElements.isEmpty)
    {
      fill(parts, surroundings, landing: nil, recyclesFirst: false)
      // These wait for the next correction, so that no pass of a resting list has one to make.
      parts.stack.learned.takeSamples(from: parts.stack)
    }

    let layout = ViewportLayout(
      elements: parts.filler.placeElements(at: scrolling.offset), landing: progress.landing,
      scrollDistance: distance)

    let isJump =
      progress.hasRestored || abs(requestedDistance) > pass.projection.size.length * jumpFraction

    let step = TransitionAnimator.Step(
      settings: update.stopsAnimations ? nil : pass.animation, isAnimated: update.isAnimated && !isJump,
      followsEnd: scrolling.isFollowingEnd, offset: scrolling.offset,
      correction: scrolling.offset - scroll.offset - requestedDistance,
      scrollDistance: distance,
      isScrollStep: progress.landing == nil && distance != 0
        && abs(distance) <= pass.projection.margin.length, firstItemBefore: update.firstItemBefore,
      surroundingsBefore: update.surroundingsBefore)
    TransitionAnimator(
      stack: parts.stack, cells: parts.cells, filler: parts.filler, timeline: parts.timeline, step: step
    ).animate(to: layout.elements)
    if !parts.interactions.reorder.placeDraggedElement() { parts.link.setNeedsPass() }
    if !scrolling.sideways.overflows.isEmpty { fitBreadths(parts, to: layout.elements) }
    parts.spareTime.prepareInPass(
      pass, at: scrolling.offset, isJump: isFresh)
    return layout
  }

  /// Leans the window towards where the list is going, and returns what the fill must look at.
  private static func lookAhead(
    _ parts: EngineParts, in pass: PassContext, moved distance: Double, isLanding: Bool
  )
    -> ViewportFiller.Surroundings
  {
    let (nearby, scrolling) = (parts.spareTime.nearby, parts.scrolling)
    if parts.pool.costs.hasCosts, let interval = parts.link.host?.deadline.interval {
      let target = scrolling.animatedRequestTarget
      nearby.lean.follow(distance, interval: interval, requested: target.map { $0 - scrolling.offset })
      if isLanding { nearby.lean.stop() }
      nearby.lean.followCarousels(
        among: parts.filler.placedElements, in: parts.stack, panned: scrolling.carousels.pannedSection,
        at: pass.time)
      nearby.expectLanding(at: target, from: scrolling.offset)
    }
    let isAmongMovingRows = distance != 0 && parts.timeline.isRunning
    return ViewportFiller.Surroundings(
      reach: nearby.keptRegion,
      spill: ShownArea.Spill(
        edge: isAmongMovingRows ? (distance > 0 ? .end : .start) : nil,
        isZooming: parts.interactions.zoom.isScaling),
      distantKeys: nearby.landingKeys)
  }

  /// Asks for another pass if a section in view has turned out to need another breadth.
  private static func fitBreadths(_ parts: EngineParts, to elements: [VisibleElement]) {
    let hasChanged = parts.scrolling.sideways.overflows.didShow(
      elements.lazy.map { $0.key.section }, editMode: parts.editMode)
    let hasGrown = BreadthFitter(stack: parts.stack, measurer: parts.measurer).fit(elements)
    if hasChanged || hasGrown { parts.link.setNeedsPass() }
  }

  /// Fills the viewport at the anchor, or where `landing` goes, and returns how far that is from the anchor.
  @discardableResult
  private static func fill(
    _ parts: EngineParts, _ surroundings: ViewportFiller.Surroundings, landing: ScrollRequest?,
    recyclesFirst: Bool
  ) -> Double {
    let result = parts.filler.fill(surroundings, recyclesFirst: recyclesFirst) {
      parts.scrolling.target(of: landing)
    }
    if result.isUnfinished { parts.link.setNeedsPass() }
    return parts.scrolling.accept(result.offset, landing: landing)
  }
}
