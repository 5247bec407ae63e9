import ListwrightTesting

// What an update, a loaded page or a cell's new size does.
extension SceneChange {
  func updating(_ update: AnchorEvent.Update, _ old: Belief) -> [Outcome] {
    var belief = old.choosingAgain(in: before)
    let isAfterCancel = belief.restore == .cancelled
    if isAfterCancel { belief.restore = .none }
    // A paging carousel keeps no alignment through a change of its cards, since that might be between two stops.
    if old.wasClamped || (before.kind == .pagingCarousel && before.items != after.items) {
      belief = belief.forgettingAlignment
    }
    let wasTapped = belief.isTapped || update == .tap
    belief.isTapped = false
    if case .holding(let item) = update, before.shows(.item(item)), after.spans[.item(item)] != nil {
      let remembered = Belief(reading: item, restore: belief.restore, standIn: belief.standIn)
      return [keeping(.item(item), [.describedRow], remembered)]
    }
    let outcomes = anchoring(update, belief, wasClamped: old.wasClamped)
      .adding(
        isAfterCancel ? .restoreCancelled : nil, awaitsEmptySection(belief) ? .restoreAwaitsSection : nil)
    guard wasTapped, before.kind == .list, let attention = belief.attention,
      !before.isStuck(attention.element),
      let resting = outcomes.first, resting.lines.contains(.gravityEdge)
    else { return outcomes }
    return keepingAnchor(belief).map {
      $0.lines.contains(attention.line)
        ? stopping(resting, atTapped: attention.element, isImmediate: update == .tap) : resting
    }
  }

  /// `element` starts where `origin` did. If none of it would then show, it is at the start of the clear area.
  func keeping(_ element: Element, inPlaceOf origin: Element? = nil, _ lines: Set<RuleLine>, _ belief: Belief)
    -> Outcome
  {
    let (origin, length) = (origin ?? element, after.spans[element]?.length ?? 0)
    let start = before.spans[origin]?.start ?? .nan
    guard before.shows(origin), start + length < before.clearArea(for: origin).start + Span.roundingError
    else { return Outcome([.placed(element, at: start)], lines, belief) }
    return Outcome(
      [.placed(element, at: after.clearArea(for: element).start)], lines.union([.broughtBack]), belief)
  }

  private func anchoring(_ update: AnchorEvent.Update, _ belief: Belief, wasClamped: Bool) -> [Outcome] {
    followingGravity(belief, through: update) {
      if case .page(let edge) = update, !isResort,
        let side = keepingSide(awayFrom: edge, belief) ?? keepingRowBeyondPage(at: edge, belief)
      {
        return [side].adding(.loadedPage)
      }
      let side = isResort || rowsAfterFirst == nil ? nil : keepingSide(awayFrom: .start, belief)
      let ordinary = keepingAnchor(belief)
        .adding(update == .cellSize ? .cellSize : .update, wasClamped ? .forgottenClamp : nil)
      guard let side, let count = rowsAfterFirst, belief.attention == nil else { return ordinary }
      let isPage = count >= max(2, before.shownItems.count / 2)
      let differs = ordinary.allSatisfy {
        ($0.brokenClaim(in: after) == nil) != (side.brokenClaim(in: after) == nil)
      }
      return (isPage ? [side] : ordinary).adding(
        differs ? isPage ? .pageShownElsewhere : .tooFewForPage : nil)
    }
  }

  /// How many rows an update has put between the first two, while the loader at the start awaits its page.
  private var rowsAfterFirst: Int? {
    let (old, new) = (before.items, after.items)
    guard before.awaitsPageAtStart, old.count > 1, old.first == new.first,
      order.fate(of: .item(old[1])) != .moved,
      before.section(of: .item(old[1]))?.id == after.section(of: .item(old[1]))?.id
    else { return nil }
    return new.firstIndex(of: old[1]).map { $0 - 1 }
  }

  private func keepingAnchor(_ belief: Belief) -> [Outcome] {
    guard let attention = belief.attention else { return keepingItemBeingRead(belief) }
    let (element, fate) = (attention.element, order.fate(of: attention.element))
    let isStuck = before.isStuck(element)
    // A re-sort does not move a header, so one that the user is attending to stays the anchor.
    let isSortedAway = if case .item = element { isResort } else { false }
    guard fate != nil, fate != .moved, !isSortedAway, !isStuck || isCollapse(under: element) else {
      return keepingItemBeingRead(belief).adding(
        fate == nil || fate == .moved ? .attentionLost : isStuck ? .pinnedHeaderYields : nil)
    }
    let lines: Set<RuleLine> = [isStuck ? .collapsedHeader : attention.line]
    let aligned = attention.alignment.flatMap { alignment in
      before.spans[element].map {
        Outcome([revealing(element, at: alignment, from: $0.start)], lines.union([.keptAlignment]), belief)
      }
    }
    let held = [aligned ?? keeping(element, lines, belief.anchored(by: element))]
    let isCertain =
      if case .item(let item) = element { order.isUndisturbed(item) } else { fate == .keptOrder }
    return held + (isCertain ? [] : keepingItemBeingRead(belief))
  }

  /// Whether all the rows in view of a stuck header's section go, or else all those behind it.
  private func isCollapse(under header: Element) -> Bool {
    let rows = before.section(of: header)?.items.map(Element.item) ?? []
    let shown = rows.filter(before.shows)
    let behind = rows.filter { row in
      before.spans[header].flatMap { before.spans[row]?.overlap(with: $0) } ?? 0 > 0
    }
    let remaining = (shown.isEmpty ? behind : shown).filter { after.spans[$0] != nil }
    return remaining.isEmpty
  }

  private func keepingItemBeingRead(_ old: Belief) -> [Outcome] {
    let belief = reading(nil, old)
    guard let (item, line) = itemBeingRead(old) else { return [Outcome([], [], belief)] }
    if isResort { return resorting(item, belief).adding(partsMostRows ? nil : .ranking) }
    return order.isUndisturbed(item)
      ? [keeping(.item(item), [line], belief.with(\.reading, item))]
      : handingOver(from: item, belief)
  }

  private var isResort: Bool {
    let shown = before.shownItems
    let reversed = zip(shown, shown.dropFirst()).count {
      order.new.firstIndex(of: $0) ?? 0 > order.new.firstIndex(of: $1) ?? 0
    }
    return partsMostRows || (Set(before.items) == Set(after.items) && reversed >= 2)
  }

  private var partsMostRows: Bool {
    let survivors = before.shownItems.filter { order.fate(of: .item($0)) != nil }
    return 2 * survivors.count { !order.keepsANeighbour($0) } > survivors.count
  }

  /// The index is counted in the section, unless that is now too short or rows or sections have changed places.
  private func resorting(_ anchor: Int, _ belief: Belief) -> [Outcome] {
    guard let overall = before.items.firstIndex(of: anchor),
      let section = before.section(of: .item(anchor)), let index = section.items.firstIndex(of: anchor)
    else { return [] }
    let items = after.section(of: .header(section: section.id))?.items ?? []
    let crossed = order.old.filter { before.section(of: .item($0))?.id != after.section(of: .item($0))?.id }
    let keepsSections = after.sections.allSatisfy {
      order.fate(of: .header(section: $0.id)) ?? .keptOrder == .keptOrder
    }
    let inList = after.items.prefix(overall + 1).suffix(1)
    // A list does not look for a row that has left its section far out of view.
    let heirs =
      index >= items.count || !keepsSections || crossed.contains { before.draws(.item($0)) }
      ? inList : [items[index]] + (crossed.isEmpty ? [] : inList)
    return heirs.map { keeping(.item($0), inPlaceOf: .item(anchor), [.resort], belief.with(\.reading, $0)) }
  }

  /// Holds the rows on the side of a page that is away from its loader's edge, and of several the ones that fill the most of
  /// the clear area. It is nil unless rows have come in among those in view.
  private func keepingSide(awayFrom edge: ListEdge, _ belief: Belief) -> Outcome? {
    let (old, new) = (before.items, after.items)
    func shift(_ item: Int) -> Int { (new.firstIndex(of: item) ?? 0) - (old.firstIndex(of: item) ?? 0) }
    var sides: [[Int]] = []
    for item in before.shownItems where after.spans[.item(item)] != nil {
      if let last = sides.last?.last, shift(item) <= shift(last) {
        sides[sides.count - 1].append(item)
      } else {
        sides.append([item])
      }
    }
    guard sides.count > 1 else { return nil }
    sides.remove(at: edge == .start ? 0 : sides.count - 1)
    let fills = sides.map { side in
      let spans = side.compactMap { before.spans[.item($0)] }
      return Span(start: spans.map(\.start).min() ?? 0, end: spans.map(\.end).max() ?? 0)
        .overlap(with: before.clearArea(for: .item(side[0])))
    }
    guard let largest = fills.max(),
      let side = fills.lastIndex(of: largest).map({ sides[$0] })
    else { return nil }
    let held =
      side.first { .item($0) == belief.attention?.element } ?? side.first {
        $0 == itemBeingRead(belief)?.item
      } ?? side[0]
    return keeping(.item(held), [], belief.forgettingAlignment.with(\.reading, held))
  }

  /// Looks for the page among twice as many rows as show, from those in view away from the loader's edge.
  private func keepingRowBeyondPage(at edge: ListEdge, _ belief: Belief) -> Outcome? {
    let (old, new): ([Int], [Int]) =
      edge == .end ? (before.items.reversed(), after.items.reversed()) : (before.items, after.items)
    func isBeyondPage(_ item: Int) -> Bool { new.firstIndex(of: item) ?? 0 > old.firstIndex(of: item) ?? 0 }
    let shown = before.shownItems
    guard let innermost = old.lastIndex(where: shown.contains), !isBeyondPage(old[innermost]),
      let row = old[innermost...].prefix(2 * shown.count + 2).first(where: isBeyondPage)
    else { return nil }
    // Where a row without a cell was may depend on which measurements the list has kept.
    let start = before.possibleStarts[.item(row)] == nil ? before.spans[.item(row)]?.start : nil
    return Outcome(
      start.map { [.starts(.item(row), at: $0)] } ?? [], start == nil ? [] : [.pageBeyondView],
      belief.forgettingAlignment.with(\.reading, row))
  }
}
