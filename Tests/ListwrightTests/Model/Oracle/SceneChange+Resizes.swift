import ListwrightTesting

// What a resize, an inset or a layout switch does.
extension SceneChange {
  func resizing(for event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    let isSwitch = event.isLayoutSwitch
    let fromEnd = measuresFromEnd(isSwitch: isSwitch)
    let continued =
      belief.run.map { run in
        fromEnd.contains(run.isFromEnd) || isSwitch
          ? holding(run, belief).adding(
            run.surroundings == after.surroundings ? .thereAndBack : nil,
            belief.wasClamped ? .backFromClamp : nil)
          : []
      } ?? []
    func anchored() -> [Outcome] {
      continued
        + fromEnd.filter { $0 != belief.run?.isFromEnd }.flatMap {
          $0 ? beginningAtEnd(belief) : beginning(belief, isSwitch: isSwitch)
        }
    }
    // A list that a run has only pushed against its gravity edge is not resting there.
    let isPushed = belief.wasClamped && belief.run.map { fromEnd == [$0.isFromEnd] } == true
    let outcomes =
      isPushed
      ? anchored() : followingGravity(belief, otherwise: anchored) + (belief.run == nil ? [] : anchored())
    return outcomes.flatMap {
      [$0].adding(
        $0.lines.isDisjoint(with: [.gravityEdge, .endDistance]) ? isSwitch ? .layoutSwitch : .resize : nil)
    }
  }

  /// Whether the last item in view is the one to hold. It holds both answers where the rule allows both.
  private func measuresFromEnd(isSwitch: Bool) -> Set<Bool> {
    guard before.gravity == .end, !isSwitch else { return [false] }
    guard let edited = before.editedItem else { return [true] }
    return Area.allCases.allSatisfy { before.shows(.item(edited), in: $0) } ? [false] : [false, true]
  }

  private func beginning(_ belief: Belief, isSwitch: Bool) -> [Outcome] {
    var outcomes: [Outcome] = []
    if let attention = belief.attention {
      let counts = attentionCounts(attention)
      if counts.contains(true) {
        // A request that an end cut off, or that meets a new layout, may keep its alignment or its distance.
        let alignments = [attention.alignment] + (belief.wasClamped || isSwitch ? [nil] : [])
        outcomes = alignments.flatMap { runs(of: attention.element, [attention.line], alignment: $0) }
          .flatMap {
            holding($0, $0.alignment == nil ? belief.forgettingAlignment : belief) + holding($0, belief)
          }
      }
      guard counts.contains(false) else { return outcomes }
    }
    if Area.clear.contains(where: { before.items(in: $0).isEmpty }) {
      outcomes.append(Outcome([], [], belief.with(\.run, nil)))
    }
    return outcomes
      + itemsBeingRead(belief).flatMap { item, line in
        runs(of: .item(item), [line]).flatMap { holding($0, belief.with(\.reading, item)) }
      }
  }

  /// The last item is the last in the description's order, or any of those that reach furthest.
  private func beginningAtEnd(_ belief: Belief) -> [Outcome] {
    // The rule does not say whether the earlier anchor, or a request's alignment, outlasts such a run.
    let beliefs = ([nil] + itemsBeingRead(belief).map(\.item)).flatMap { reading in
      [belief, belief.forgettingAlignment].map { $0.with(\.reading, reading) }
    }
    return Area.clear.flatMap { area -> [Outcome] in
      let shown = before.items(in: area).map(Element.item)
      let reach = shown.compactMap { before.spans[$0]?.end }.max()
      guard let last = shown.last else { return [Outcome([], [], belief.with(\.run, nil))] }
      return shown.filter { $0 == last || before.spans[$0]?.end == reach }.flatMap {
        runs(of: $0, [.endDistance], isFromEnd: true)
      }.flatMap { run in
        beliefs.flatMap { holding(run, $0) }
      }
    }
  }

  private func runs(
    of element: Element, _ lines: Set<RuleLine>, alignment: ScrollAlignment? = nil, isFromEnd: Bool = false
  ) -> [Belief.Run] {
    guard let span = before.spans[element] else { return [] }
    return Area.clear.map {
      Belief.Run(
        element: element, span: span, clearArea: before.span(of: $0, for: element), safeArea: before.safeArea,
        surroundings: before.surroundings, alignment: alignment, isFromEnd: isFromEnd, lines: lines)
    }
  }

  private func holding(_ run: Belief.Run, _ old: Belief) -> [Outcome] {
    let belief = old.with(\.run, run)
    if let alignment = run.alignment {
      return [
        Outcome(
          [aligning(run.element, at: alignment, from: run.span.start)], run.lines.union([.keptAlignment]),
          belief)
      ]
    }
    let length = after.spans[run.element]?.length ?? run.span.length
    let scale = length / run.span.length
    func outcomes(_ starts: [Double]) -> [Outcome] {
      starts.map { Outcome([.starts(run.element, at: $0)], run.lines, belief) }
    }
    if run.isFromEnd {
      // If the item's length changes, its end may keep the distance, or the same fraction may stay hidden.
      let edge = run.clearArea.end + after.safeArea.end - run.safeArea.end
      let beyond = run.span.end - run.clearArea.end
      return outcomes([edge + beyond - length] + (beyond > 0 ? [edge + beyond * scale - length] : []))
    }
    // The distance may be from the viewport's edge, or from the clear area's, which a new inset moves.
    let edges = [run.clearArea.start, run.clearArea.start + after.safeArea.start - run.safeArea.start]
    let hidden = run.clearArea.start - run.span.start
    guard hidden > Span.roundingError, abs(length - run.span.length) > Span.roundingError else {
      return outcomes(edges.map { $0 - hidden })
    }
    return outcomes(edges.map { $0 - hidden * scale }).adding(.hiddenFraction)
  }
}
