import ListwrightTesting

// What an update, a loaded page or a cell's new size does.
extension SceneChange {
  func updating(_ update: AnchorEvent.Update, _ old: Belief) -> [Outcome] {
    var belief = old.with(\.run, nil)
    let isAfterCancel = belief.restore == .cancelled
    if isAfterCancel { belief.restore = .none }
    return followingGravity(belief) {
      let resorts = Set(Area.allCases.map(isResort))
      var outcomes = resorts.contains(true) ? resorting(belief) + keepingHeaderThatSorts(belief) : []
      guard resorts.contains(false) else { return outcomes }
      if case .page(let page) = update, let sides = keepingLargerSide(of: page, belief) {
        outcomes += sides.outcomes
        if sides.isCertain && belief.attention == nil && before.kind == .list { return outcomes }
      }
      if update == .description, let page = pageAfterFirstRow {
        outcomes += keepingLargerSide(of: page, belief)?.outcomes ?? []
      }
      return outcomes
        + keepingAnchor(through: update, belief)
        .adding(update == .cellSize ? .cellSize : .update, old.wasClamped ? .forgottenClamp : nil)
    }.adding(isAfterCancel ? .restoreCancelled : nil)
  }

  /// The rows that an update has put straight after the first one while the loader at the start was at work.
  /// Code other than the loader's may show its page, so a list cannot tell these from one.
  private var pageAfterFirstRow: [Int]? {
    let (old, new) = (before.items, after.items)
    guard before.isLoadingAtStart, old.count > 1, old.first == new.first,
      let end = new.firstIndex(of: old[1]), end > 1
    else { return nil }
    return Array(new[1..<end])
  }

  /// A re-sort does not move a header, so one that the user is attending to may stay the anchor.
  private func keepingHeaderThatSorts(_ belief: Belief) -> [Outcome] {
    guard let attention = belief.attention, case .header = attention.element,
      attentionCounts(attention).contains(true)
    else { return [] }
    return holding(attention, through: .description, belief)
  }

  private func keepingAnchor(through update: AnchorEvent.Update, _ belief: Belief) -> [Outcome] {
    guard let attention = belief.attention else { return keepingItemBeingRead(belief) }
    let fate = order.fate(of: attention.element)
    let isLost = fate == nil || fate == .moved
    let counts = isLost ? [false] : attentionCounts(attention).union(fate == .keptOrder ? [] : [false])
    let held = counts.contains(true) ? holding(attention, through: update, belief) : []
    guard counts.contains(false) else { return held }
    // An element that has only moved may be attended to again in later changes.
    let beliefs = [belief.with(\.attention, nil)] + (fate == nil ? [] : [belief])
    let reason: RuleLine? =
      isLost ? .attentionLost : isPinnedHeader(attention.element) ? .pinnedHeaderYields : nil
    return held + beliefs.flatMap(keepingItemBeingRead).adding(reason)
  }

  private func holding(_ attention: Belief.Attention, through update: AnchorEvent.Update, _ belief: Belief)
    -> [Outcome]
  {
    let element = attention.element
    let line = isPinnedHeader(element) ? .collapsedHeader : attention.line
    let inPlace = [belief, belief.forgettingAlignment].map { Outcome([stayingUnpinned(element)], [line], $0) }
    guard let alignment = attention.alignment, !belief.wasClamped, let old = before.spans[element] else {
      return inPlace
    }
    let aligned = Outcome(
      [aligning(element, at: alignment, from: old.start)], [line, .keptAlignment], belief)
    // A cell's new size is a late measurement. An update may keep either the alignment or the position.
    return update == .cellSize
      ? [aligned] : [aligned] + inPlace
  }

  /// A pinned header may be drawn away from its own place, so that place is judged by the rows that follow it.
  private func stayingUnpinned(_ element: Element) -> Outcome.Claim {
    guard isPinnedHeader(element), let old = before.spans[element], let new = after.spans[element],
      let first = after.section(of: element)?.items.map(Element.item).min(by: {
        after.spans[$0]?.start ?? 0 < after.spans[$1]?.start ?? 0
      })
    else { return staying(element) }
    return .starts(first, at: old.start + new.length)
  }

  private func keepingItemBeingRead(_ belief: Belief) -> [Outcome] {
    let readings = itemsBeingRead(belief)
    let isAnyShown = Area.clear.allSatisfy { !before.items(in: $0).isEmpty }
    return (isAnyShown ? [] : [Outcome([], [], belief)])
      + readings.flatMap { item, line in
        order.isUndisturbed(item)
          ? [Outcome([staying(.item(item))], [line], belief.with(\.reading, item))]
          : Area.allCases.flatMap { handingOver(from: item, in: $0, belief) }
      }
  }

  private func isResort(in area: Area) -> Bool {
    let survivors = before.items(in: area).filter { order.fate(of: .item($0)) != nil }
    return 2 * survivors.count { !order.keepsANeighbour($0) } > survivors.count
  }

  /// The index may be counted in the whole list, in the section with the same id, or in the one at its place.
  private func resorting(_ belief: Belief) -> [Outcome] {
    var anchors =
      itemsBeingRead(belief).map(\.item) + (belief.attention == nil ? [] : before.itemsBeingRead.map(\.item))
    if case .item(let attended) = belief.attention?.element { anchors.append(attended) }
    return Set(anchors).flatMap { anchor -> [Outcome] in
      guard let start = before.spans[.item(anchor)]?.start, let overall = before.items.firstIndex(of: anchor),
        let place = before.sections.firstIndex(where: { $0.items.contains(anchor) }),
        let index = before.sections[place].items.firstIndex(of: anchor)
      else { return [] }
      let sections = [
        after.sections.first { $0.id == before.sections[place].id }, after.sections.dropFirst(place).first,
      ]
      let heirs = [after.items.prefix(overall + 1).last] + sections.map { $0?.items.prefix(index + 1).last }
      return heirs.compactMap { $0 }.flatMap { heir in
        [Belief(reading: heir), Belief(), Belief(attention: belief.attention)].map {
          Outcome([.starts(.item(heir), at: start)], [.resort], $0.with(\.restore, belief.restore))
        }
      }
    } + (anchors.isEmpty ? [Outcome([], [], belief)] : [])
  }

  /// It is nil unless the page lies between two rows that were in view.
  private func keepingLargerSide(of page: [Int], _ belief: Belief) -> (outcomes: [Outcome], isCertain: Bool)?
  {
    let earlier = Set(after.items.prefix { !page.contains($0) })
    let readings: [Int?] = [nil] + itemsBeingRead(belief).map { $0.item }
    let byArea = Area.clear.map { area -> [Outcome] in
      let shown = before.items(in: area)
      let sides = [shown.filter(earlier.contains), shown.filter { !earlier.contains($0) }]
      guard sides.allSatisfy({ !$0.isEmpty }) else { return [] }
      let fills = sides.map { side in
        let spans = side.compactMap { before.spans[.item($0)] }
        let extent = Span(start: spans.map(\.start).min() ?? 0, end: spans.map(\.end).max() ?? 0)
        return extent.overlap(with: before.span(of: area, for: .item(side[0])))
      }
      // The rule does not say which side the headers and gaps between the rows belong to.
      let unclaimed = max(0, before.span(of: area, for: .item(shown[0])).length - fills[0] - fills[1])
      let larger = [0, 1].filter { fills[$0] + unclaimed + Span.tolerance > fills[1 - $0] }
      return larger.flatMap { sides[$0] }.flatMap { item -> [Outcome] in
        (readings + [item]).map { Outcome([staying(.item(item))], [.loadedPage], belief.with(\.reading, $0)) }
      }
    }
    let outcomes = Array(byArea.joined())
    return outcomes.isEmpty ? nil : (outcomes, byArea.allSatisfy { !$0.isEmpty })
  }
}
