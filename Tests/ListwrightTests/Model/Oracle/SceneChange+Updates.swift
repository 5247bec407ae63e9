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
    return followingGravity(belief) {
      let side = isResort ? nil : keepingLargerSide(belief)
      if let side, update == .page { return [side].adding(.loadedPage) }
      let ordinary = keepingAnchor(belief)
        .adding(update == .cellSize ? .cellSize : .update, old.wasClamped ? .forgottenClamp : nil)
      guard let side, let count = rowsAfterFirst, belief.attention == nil else { return ordinary }
      let isPage = count >= max(2, before.shownItems.count / 2)
      let differs = ordinary.allSatisfy {
        ($0.brokenClaim(in: after) == nil) != (side.brokenClaim(in: after) == nil)
      }
      return (isPage ? [side] : ordinary).adding(
        differs ? isPage ? .pageShownElsewhere : .tooFewForPage : nil)
    }.adding(
      isAfterCancel ? .restoreCancelled : nil, awaitsEmptySection(belief) ? .restoreAwaitsSection : nil)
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
    let claim =
      attention.alignment.flatMap { alignment in
        before.spans[element].map { revealing(element, at: alignment, from: $0.start) }
      } ?? .placed(element, at: before.spans[element]?.start ?? .nan)
    let held = [Outcome([claim], [isStuck ? .collapsedHeader : attention.line], belief)]
      .adding(attention.alignment == nil ? nil : .keptAlignment)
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
    if isResort { return resorting(item, belief) }
    return order.isUndisturbed(item)
      ? [Outcome([staying(.item(item))], [line], belief.with(\.reading, item))]
      : handingOver(from: item, belief)
  }

  private var isResort: Bool {
    let survivors = before.shownItems.filter { order.fate(of: .item($0)) != nil }
    return 2 * survivors.count { !order.keepsANeighbour($0) } > survivors.count
  }

  /// The index is counted in the section, unless that is now too short or rows or sections have changed places.
  private func resorting(_ anchor: Int, _ belief: Belief) -> [Outcome] {
    guard let start = before.spans[.item(anchor)]?.start, let overall = before.items.firstIndex(of: anchor),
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
    return heirs.map { Outcome([.starts(.item($0), at: start)], [.resort], belief.with(\.reading, $0)) }
  }

  /// Holds the rows that fill the most of the clear area. It is nil unless rows have come in among those in view.
  private func keepingLargerSide(_ belief: Belief) -> Outcome? {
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
    let fills = sides.map { side in
      let spans = side.compactMap { before.spans[.item($0)] }
      return Span(start: spans.map(\.start).min() ?? 0, end: spans.map(\.end).max() ?? 0)
        .overlap(with: before.clearArea(for: .item(side[0])))
    }
    guard sides.count > 1, let largest = fills.max(),
      let side = fills.lastIndex(of: largest).map({ sides[$0] })
    else { return nil }
    let held =
      side.first { .item($0) == belief.attention?.element } ?? side.first {
        $0 == itemBeingRead(belief)?.item
      } ?? side[0]
    return Outcome([staying(.item(held))], [], belief.forgettingAlignment.with(\.reading, held))
  }
}
