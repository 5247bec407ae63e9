import ListwrightTesting

// What a resize, an inset or a layout switch does.
extension SceneChange {
  func resizing(for event: AnchorEvent, _ old: Belief) -> [Outcome] {
    let isEditing =
      before.editedItem.map(Element.item).flatMap {
        before.spans[$0]?.overlap(with: before.clearArea(for: $0))
      } ?? 0 > 0
    let isFromEnd = before.gravity == .end && event.isResize && !isEditing
    let outcomes: [Outcome]
    if let run = old.run, run.isFromEnd == isFromEnd {
      outcomes = [holding(run, old)].adding(
        run.surroundings == after.surroundings ? .thereAndBack : nil, old.wasClamped ? .backFromClamp : nil)
    } else {
      let belief = old.choosingAgain(in: before)
      outcomes = followingGravity(belief) {
        [(isFromEnd ? beginningAtEnd(belief) : beginning(belief)) ?? Outcome([], [], belief)]
      }
    }
    return outcomes.flatMap {
      [$0].adding(
        $0.lines.isDisjoint(with: [.gravityEdge, .endDistance])
          ? event.isResize ? .resize : .layoutSwitch : nil)
    }
  }

  func holding(_ run: Belief.Run, _ old: Belief) -> Outcome {
    let belief = old.with(\.run, run)
    if let alignment = run.alignment {
      return Outcome(
        [revealing(run.element, at: alignment, from: run.span.start)], run.lines.union([.keptAlignment]),
        belief)
    }
    let (length, clear) = (
      after.spans[run.element]?.length ?? run.span.length, after.clearArea(for: run.element)
    )
    let hidden = run.isFromEnd ? run.span.end - run.clearArea.end : run.clearArea.start - run.span.start
    let scales =
      run.keepsFraction && hidden > Span.roundingError && abs(length - run.span.length) > Span.roundingError
    let nowHidden = scales ? hidden * length / run.span.length : hidden
    let start =
      run.isFromEnd
      ? clear.end + nowHidden - length
      : scales || run.isPushedByBars ? clear.start - nowHidden : run.span.start
    let outcome = Outcome(
      [.placed(run.element, at: start)], run.lines.union(scales ? [.hiddenFraction] : []), belief)
    guard after.kind == .pagingCarousel, run.seeksStop,
      let reached = span(of: run.element, given: outcome)?.start
    else { return outcome }
    let stop = after.start(of: run.element, atStopNearest: reached)
    return abs(stop - reached) < Span.roundingError
      ? outcome : Outcome([.starts(run.element, at: stop)], run.lines.union([.carouselStop]), belief)
  }

  private var restsAtStart: Bool {
    before.isAt(.start) && !before.isDragging && before.pressed.flatMap { before.spans[$0] } == nil
  }

  /// It is nil if no row is in view. A header that the user attends to does not keep a bar from pushing the rows.
  private func beginning(_ belief: Belief) -> Outcome? {
    if let attention = belief.attention, !before.isStuck(attention.element),
      attention.line != .pressedHeader || !restsAtStart
    {
      return run(of: attention.element, attention.line, alignment: attention.alignment).map {
        holding($0, belief.anchored(by: attention.element))
      }
    }
    return itemBeingRead(belief).flatMap { item, line in
      run(of: .item(item), line).map { holding($0, reading(item, belief)) }
    }
  }

  /// The last item is the one that reaches furthest, or the last of those that do.
  private func beginningAtEnd(_ belief: Belief) -> Outcome? {
    let ends = before.shownItems.map { (item: $0, end: before.spans[.item($0)]?.end ?? 0) }
    let reach = ends.map(\.end).max()
    guard let last = ends.last(where: { $0.end == reach }), var run = run(of: .item(last.item), .endDistance)
    else { return nil }
    run.isFromEnd = true
    return holding(run, belief.forgettingAlignment.with(\.reading, nil))
  }

  private func run(of element: Element, _ line: RuleLine, alignment: ScrollAlignment? = nil) -> Belief.Run? {
    guard let span = before.spans[element] else { return nil }
    var run = Belief.Run(
      element: element, span: span, clearArea: before.clearArea(for: element),
      surroundings: before.surroundings,
      alignment: alignment, lines: [line])
    run.isPushedByBars = restsAtStart
    if before.kind == .pagingCarousel {
      run.keepsFraction = false
      run.seeksStop =
        abs(before.start(of: element, atStopNearest: span.start) - span.start) < Span.roundingError
    }
    return run
  }
}
