import SeededRandom

@testable import ListwrightTesting

// The promises about a step: what it may move, and what it must keep.
extension ModelWorld {
  typealias View = HeadlessList.DrawnView

  /// Plays `steps`, checking after each, and then checks the settled list.
  ///
  /// - Parameter hasCosts: Whether the cells take random times. By default they do for half of the seeds.
  static func play(seed: Int, _ steps: [ModelStep], hasCosts: Bool? = nil) async -> (
    violation: Violation?, sightings: Set<Sighting>, pictures: [String]
  ) {
    let world = ModelWorld(seed: seed, hasCosts: hasCosts ?? (seed % 16 >= 8))
    // A load that is kept back would otherwise wait for ever.
    defer { world.mendSources() }
    do throws(Violation) {
      await world.settleWithLoads()
      let ending = (world.data.hasAllKinds ? [.mendSources] : []) + [ModelStep.Kind.settle]
      for step in steps + ending.map({ ModelStep(kind: $0, seed: 0) }) {
        try await world.check(step)
        if hasCosts != nil { world.pictures.append(world.list.picture) }
      }
      return (nil, world.sightings, world.pictures)
    } catch {
      return (error, world.sightings, world.pictures)
    }
  }

  func require(_ holds: Bool, _ promise: String, _ detail: @autoclosure () -> String) throws(Violation) {
    if !holds { throw Violation(promise: promise, detail: detail()) }
  }

  private var isAtAnEnd: Bool { list.offset < 0.5 || list.offset > list.contentLength - viewportLength - 0.5 }

  private func check(_ step: ModelStep) async throws(Violation) {
    let before = list.drawnViews
    let (shown, wasLifting, wasAnimating) = (updateCount, isLifting, list.host.scene.needsFrame)
    let paging = pagingState
    // The app's own work leaves each frame a different time.
    spend()
    try await perform(step)
    let after = list.drawnViews
    isLifting = after.contains { $0.state.isDragged && $0.identity?.isRemoved == false }
    let isPlain =
      updateCount - shown == ([.update, .plainUpdate, .switchLayout].contains(step.kind) ? 1 : 0)

    try checkViews(after)
    try checkAnswers(against: after)
    // New rows from a source are shown at once, and that ends the other animations.
    let mustAnimate = canAnimate && showsData && (step.kind == .growCell || !updatesOutrunAnimation)
    if isPlain && [.update, .switchLayout, .growCell].contains(step.kind) && !wasLifting && mustAnimate {
      try checkNothingJumps(from: before, to: after)
    }
    if step.kind == .scroll && isPlain && !isAtAnEnd && !isLifting {
      try checkScroll(step, from: before, to: after)
    }
    if step.kind == .request && isPlain { try checkLanding(step, moving: wasAnimating ? before : []) }
    if !sources.isEmpty {
      let isAligned = !isAtAnEnd && list.offset != paging.offset
      await finishLoads()
      try checkViews(list.drawnViews)
      if step.kind == .request && isPlain && isAligned && Self.alignment(of: step) != .nearest && !isLifting
        && armed == nil
      {
        // The row keeps its alignment while the rows around it are loaded and measured.
        await settleWithLoads()
        try checkLanding(step, moving: [])
      }
    }
    if data.hasAllKinds { noteSightings(among: list.drawnViews) }
    try checkSelection(step, isPlain: isPlain && !wasLifting)
    try checkControllers()
    try checkEditing()
    try checkRowStates(after)
    try checkSettings()
    if step.kind == .settle { try checkSettledScene() }
    try await checkPaging(step, from: paging)
  }

  private func checkNothingJumps(from before: [View], to after: [View]) throws(Violation) {
    for view in before where view.isVisible && view.placement.opacity > 0.01 && view.identity != nil {
      let same = after.first { $0.cell === view.cell }
      let frames = [view.frame, same?.frame].map { $0.map { [$0.x, $0.y, $0.width, $0.height] } ?? [] }
      try require(
        frames[1].count == 4 && zip(frames[0], frames[1]).allSatisfy { abs($0 - $1) < 0.01 }, "nothing jumps",
        "\(view.content) went from \(frames[0]) to \(frames[1])")
    }
  }

  private func checkScroll(_ step: ModelStep, from before: [View], to after: [View]) throws(Violation) {
    let moves = before.filter(\.isVisibleItem).compactMap { old in
      after.first {
        $0.cell === old.cell && !$0.placement.isNearby
          && $0.identity?.order ?? (-1, -1) == old.identity?.order ?? (0, 0)
      }
      .map { span(of: old.frame).start - span(of: $0.frame).start }
    }
    let distance = Self.distance(of: step)
    try require(
      moves.allSatisfy { abs($0 - distance) < 0.51 }, "a scroll moves what is in view by its distance",
      "\(distance): \(moves)")
  }

  /// - Parameter moving: The views that an earlier animation may still be moving.
  private func checkLanding(_ step: ModelStep, moving: [View]) throws(Violation) {
    var random = SeededRandom(seed: step.seed)
    guard list.isOnScreen, !isLifting, !data.hasRepeats, !isAtAnEnd, showsData,
      let key = data.keys.randomElement(using: &random),
      !moving.contains(where: { item(drawnBy: $0).map { AnyHashable($0.id) } == key.id }),
      let section = data.sections.first(where: { AnyHashable($0.id) == key.section })
    else { return }
    let view = list.drawnViews.first { item(drawnBy: $0).map { AnyHashable($0.id) } == key.id }
    guard let span = view.map({ span(of: $0.frame) }) else {
      throw Violation(promise: "a request lands exactly", detail: "\(key) is not drawn")
    }
    let start =
      startInset + (section.isPinned ? section.header ?? 0 : 0)
    let end =
      viewportLength - endInset
      - (section.isPinned ? section.footer ?? 0 : 0)
    let error =
      switch Self.alignment(of: step) {
      case .start: span.start - start
      case .end: span.end - end
      case .center: (span.start + span.end - start - end) / 2
      case .nearest:
        span.end - span.start > end - start ? span.start - start : max(0, start - span.start, span.end - end)
      }
    try require(abs(error) <= 0.51 / scale, "a request lands exactly", "\(key) is \(error) off")
  }

  private func checkSelection(_ step: ModelStep, isPlain: Bool) throws(Violation) {
    let isChosen =
      [.select, .tap, .key, .selectAll, .sweep, .typeName].contains(step.kind)
      || (step.kind == .editMode && !list.isEditing) || (step.kind == .menu && hasPagedSection) || !isPlain
    guard showsData, !data.hasRepeats, !isLifting else {
      if isChosen || showsData { selected = nil }
      return
    }
    let (old, loaded) = (selected, list.selection)
    let loadedIDs = Set(loaded.compactMap { $0.id as? Int })
    let now = isSelectionPartial ? loadedIDs : Set(selectedByIndex.map(\.id))
    let pagedRows = data.sections.filter(\.kind.isPaged).map(\.items)
    selected = isSelectionPartial ? nil : (now, pagedRows)
    try require(
      loaded.isSubset(of: data.keys) && now.isSuperset(of: loadedIDs), "state follows identity",
      "an item that has gone is selected")
    guard let old, !isChosen, canSelectSeveral || old.ids.count < 2 else { return }
    let expected = old.ids.intersection(data.sections.flatMap { $0.items.map(\.id) })
    // A source looks for a selected row only near its old index, and so may lose one. It must never select another.
    let mayBeLost = old.pagedRows == pagedRows ? [] : Set((old.pagedRows + pagedRows).joined().map(\.id))
    try require(
      now.isSubset(of: expected) && expected.subtracting(now).isSubset(of: mayBeLost),
      "state follows identity",
      "\(old.ids.sorted()) became \(now.sorted())")
  }
}
