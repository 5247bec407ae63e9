// Which row takes over from an anchor that is removed or moved.
extension SceneChange {
  func handingOver(from anchor: Int, in area: Area, _ belief: Belief) -> [Outcome] {
    let shown = before.items.filter { $0 == anchor || before.shows(.item($0), in: area) }
    let earlier = shown.prefix { $0 != anchor }
    let survivors = (shown.dropFirst(earlier.count) + earlier.reversed()).filter {
      order.fate(of: .item($0)) != nil
    }
    func outcomes(_ heirs: [Int], _ line: RuleLine) -> [Outcome] {
      heirs.flatMap { heir in
        // A paging carousel may move the heir up to the start of the page.
        let places = before.kind == .pagingCarousel ? [heir, anchor] : [heir]
        return places.compactMap { before.spans[.item($0)] }.map {
          Outcome([.starts(.item(heir), at: $0.start)], [line], belief.with(\.reading, heir))
        }
      }
    }
    if let certain = survivors.firstIndex(where: order.isUndisturbed) {
      // Of two neighbours that swap, a diff calls one unmoved, but holding it would shift every other row.
      let possible = survivors[..<certain].filter {
        order.fate(of: .item($0)) == (order.keepsANeighbour($0) ? .eitherWay : .keptOrder)
      }
      // An anchor that only rows out of view have passed has not moved, as far as the reader can tell.
      let isInOrder =
        order.fate(of: .item(anchor)) == .eitherWay
        && order.new.filter(shown.contains) == order.old.filter(shown.contains)
      return outcomes(possible + [survivors[certain]] + (isInOrder ? [anchor] : []), .takeover)
    }
    // A row may keep its order and lose both neighbours. One that still has its index has not moved either.
    let possible = survivors.filter {
      order.fate(of: .item($0)) != .moved
        || before.items.firstIndex(of: $0) == after.items.firstIndex(of: $0)
    }
    let together = survivors.filter { item in
      order.new.drop { $0 != item }.dropFirst().first.map {
        $0 == survivors.drop { $0 != item }.dropFirst().first
      } == true
    }
    let isFollowed = !together.isEmpty
    return outcomes(possible + together.prefix(1), isFollowed ? .movedTogether : .takeover)
      + (isFollowed ? [] : outcomes(survivors, .takeover) + replacing(anchor, shown: shown, belief))
  }

  /// Whatever lies between the rows that were on either side of the view may stand where the anchor did.
  private func replacing(_ anchor: Int, shown: [Int], _ belief: Belief) -> [Outcome] {
    let (old, new) = (before.items, after.items)
    guard let start = before.spans[.item(anchor)]?.start, let index = old.firstIndex(of: anchor), !new.isEmpty
    else { return [Outcome([], [], belief.with(\.reading, nil))] }
    func isFixed(_ item: Int) -> Bool { !shown.contains(item) && order.fate(of: .item(item)) == .keptOrder }
    let (previous, next) = (old[..<index].last(where: isFixed), old[index...].first(where: isFixed))
    let first = previous.flatMap(new.firstIndex) ?? 0
    let last = next.flatMap(new.firstIndex) ?? new.count - 1
    let byItem = new[first...last].flatMap { heir in
      [heir, nil].map {
        Outcome([.starts(.item(heir), at: start)], [.replacement], belief.with(\.reading, $0))
      }
    }
    guard after.sections.contains(where: \.items.isEmpty) else { return byItem }
    // A section with no rows may stand there too, so the anchor's place need only be in the gap.
    let gapStart = previous.flatMap { after.spans[.item($0)]?.end } ?? -.infinity
    let gapEnd = next.flatMap { after.spans[.item($0)]?.start } ?? .infinity
    let isInGap = start > gapStart - Span.tolerance && start < gapEnd + Span.tolerance
    let isCutOff = after.isAt(start < gapStart ? .end : .start)
    return byItem + (isInGap || isCutOff ? [Outcome([], [.replacement], belief.with(\.reading, nil))] : [])
  }
}
