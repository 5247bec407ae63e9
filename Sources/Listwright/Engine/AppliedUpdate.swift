/// The changes of size that cells have reported.
struct CellResize {
  /// Whether every one of those cells wants its change animated.
  var isAnimated: Bool
}

/// The step of a pass that takes the waiting description, carries everything that has a place into it, and brings
/// the geometry up to date with it and with the viewport's size.
@MainActor
struct AppliedUpdate {
  let isNewDescription: Bool
  /// Whether any section's geometry may have been replaced, so that the pass is more than a scroll.
  let replacesGeometry: Bool
  let isAnimated: Bool
  /// Whether the update is not animated and has therefore ended every animation that was running.
  let stopsAnimations: Bool
  /// The first item that was placed before the update, at its old place. It is known only if the update is animated.
  let firstItemBefore: ItemPlace?
  /// What lay around the viewport then. It too is known only if the update is animated.
  let surroundingsBefore: [PlacedElement]
  let completions: [() -> Void]

  /// - Parameter takeCellResize: It is called after the app's description closure, which may resize a cell.
  static func apply(
    _ parts: EngineParts, in pass: PassContext, after scroll: UserScroll, takeCellResize: () -> CellResize?
  ) -> AppliedUpdate {
    let (stack, interactions) = (parts.stack, parts.interactions)
    let described = parts.presentation.take()
    // A drag or an open editor shows sections of its own, which the app's next description knows nothing of.
    let hold = interactions.cursor.hold
    let wasAltered = interactions.reorder.altersSections || hold.altersSections
    let sections = hold.sectionsToShow(given: interactions.reorder.sectionsToShow(given: described?.sections))
    let replaced = wasAltered || hold.altersSections ? nil : described?.replacedSections
    let cellResize = takeCellResize()
    let update = sections.map { reconcile(parts, with: $0, replacing: replaced) }
    let isDragStep = update != nil && described?.sections == nil
    let returnsToEdge = parts.scrolling.followPointer(
      interactions.isDraggingOverRows ? .draggingRows : interactions.press.isPressed ? .pressing : .free)
    let wantsAnimation =
      update != nil ? described?.isAnimated != false : cellResize?.isAnimated ?? returnsToEdge
    let tabSwitch = update.flatMap(parts.tabs.leaveTab(for:))
    var isAnimated = wantsAnimation && tabSwitch == nil && stack.hasDescription && pass.animation != nil
    if isAnimated, update?.isStructural == true, !interactions.reorder.altersSections, !isDragStep,
      let settings = pass.animation
    {
      isAnimated = parts.pace.allowsAnimation(
        at: parts.clock.passTime, duration: settings.usableDuration, isAnimating: parts.timeline.isRunning)
    }
    let firstItemBefore = isAnimated ? parts.filler.placedElements.lazy.compactMap(\.place).first : nil
    let surroundingsBefore = isAnimated ? parts.filler.candidatesAround : []
    let stopsAnimations = update?.isStructural == true && !isAnimated
    if stopsAnimations { parts.timeline.finishAll() }
    let indexBreadth = interactions.index.hasTitles(after: update) ? pass.viewport.indexBreadth : 0
    // Off screen, a size of zero would only throw the measurements away.
    let projection = pass.projection.hasRoom ? pass.projection.keepingClear(indexBreadth) : stack.projection
    var change = PendingChange(
      update: update, isDragStep: isDragStep,
      switchesLayout: update.map(stack.switchesLayout(in:)) ?? false,
      isNewProjection: projection != stack.projection, broadensSection: !stack.broaderSections.isEmpty,
      isCellResize: cellResize != nil,
      hasFocusedField: false,
      loaders: parts.presentation.loaders.takeStatus())
    change.barMovement = pass.barMovement
    if update.map(parts.loaderDemand.addsPageInView) == true {
      (change.loaders.delivered[.end], change.loaders.active[.end]) = (true, true)
    }
    if change.altersGeometry {
      change.hasFocusedField = interactions.editedRow.prepareForChange(
        isScrolling: scroll.distance != 0 || pass.isUserScrolling)
    }

    let replacesGeometry = parts.scrolling.holdStill(through: change) {
      if let update { for part in parts.enrolled.all { part.remap(through: update) } }
      let replacesGeometry = stack.apply(update, projection: projection)
      if stack.hasDescription { for part in parts.enrolled.all { part.didApplyUpdate() } }
      return replacesGeometry
    }
    tabSwitch.map(parts.tabs.enter)
    if update?.changesItems == true { parts.presentation.loaders.itemsDidChange() }
    if replacesGeometry {
      interactions.zoom.didLayOut(animationDuration: isAnimated ? pass.animation?.usableDuration ?? 0 : 0)
      for element in parts.cells.allElements { parts.measurer.recordSizeAgain(of: element) }
      if !isAnimated { parts.cells.releaseNewlyRemoved() }
    }
    return AppliedUpdate(
      isNewDescription: update != nil, replacesGeometry: replacesGeometry, isAnimated: isAnimated,
      stopsAnimations: stopsAnimations, firstItemBefore: firstItemBefore,
      surroundingsBefore: surroundingsBefore,
      completions: described?.completions ?? [])
  }

  /// Matches the description on screen with the next, and looks in other sections for the items that matter.
  private static func reconcile(
    _ parts: EngineParts, with sections: [SectionDescription], replacing replaced: [Int: SectionDescription]?
  ) -> Reconciliation {
    let update =
      replaced.map { Reconciliation(to: sections, replacing: $0) }
      ?? Reconciliation(from: parts.stack.sections.map(\.description), to: sections)
    guard update.isStructural else { return update }
    var watched = parts.enrolled.all.flatMap { $0.watchedPlaces(in: update) }
    if let place = parts.scrolling.requestedItem { watched.append(place) }
    update.findCrossings(among: watched)
    return update
  }
}
