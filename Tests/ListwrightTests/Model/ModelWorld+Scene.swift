import ListwrightTesting

@testable import Listwright

// The promises about a scene.
extension ModelWorld {
  func checkViews(_ views: [View]) throws(Violation) {
    try require(
      Set(views.map { ObjectIdentifier($0.cell) }).count == views.count, "no view is used twice",
      list.snapshot)
    try require(eventFaults.isEmpty, "events pair up", eventFaults.joined(separator: ", "))
    try require(completions.allSatisfy { $0 <= 1 }, "a completion is called once", "\(completions)")
    let (selection, hasIndices) = (list.selection, !isSelectionPartial)
    for view in views {
      let frame = view.frame
      try require(
        [frame.x, frame.y, frame.width, frame.height].allSatisfy(\.isFinite) && frame.width >= 0
          && frame.height >= 0, "frames are finite", "\(frame)")
      guard let identity = view.identity, identity.kind == nil, let id = identity.item,
        !(view.content is PagedPlaceholder)
      else { continue }
      let shown =
        (view.cell as? Probe<ModelItem>)?.content ?? (view.cell as? Probe<Any>)?.content as? ModelItem
        ?? (view.content as? ListTableRow)?.item as? ModelItem
      try require(
        shown.map { AnyHashable($0.id) } == id, "every cell shows its own item",
        "\(id) shows \(String(describing: shown))")
      guard let (section, item) = identity.order, !isLifting, showsData else { continue }
      let expected = data.sections.dropFirst(section).first?.items.dropFirst(item).first
      try require(
        shown == expected
          && (data.sections[section].kind.isTable
            ? view.content is ListTableRow : view.cell is Probe<Any> == expected?.usesOtherCell),
        "every cell shows its own item", "\(id) is out of date")
      // A key stands for all the rows that share it, and a click selects only one of those.
      let key = ItemKey(id, in: identity.section)
      let isUnselectedTwin = !view.state.isSelected && data.hasRepeats && data.keys.count { $0 == key } > 1
      try require(
        isUnselectedTwin || view.state.isSelected == selection.contains(key), "state follows identity",
        "\(id)")
      if data.sections.count(where: { AnyHashable($0.id) == identity.section }) == 1 && hasIndices {
        try require(
          view.state.isSelected == list.selectedRanges(in: identity.section).contains { $0.contains(item) },
          "state follows identity", "the row at \(item)")
      }
    }
  }

  func checkSettledScene() throws(Violation) {
    let views = list.drawnViews
    try require(landings.allSatisfy { $0 == 1 }, "a request completes once", "\(landings)")
    try require(completions.allSatisfy { $0 == 1 }, "a completion is called once", "\(completions)")
    try require(
      views.allSatisfy { $0.placement.opacity == 1 && $0.identity?.isRemoved == false }, "the scene settles",
      list.snapshot)
    let items = views.filter { $0.isVisible && $0.identity?.kind == nil }
    let keys = items.filter { !($0.content is PagedPlaceholder) }.compactMap { view in
      view.identity.flatMap { $0.item.map { [section = $0.section] in ItemKey($0, in: section) } }
    }
    try require(
      data.hasRepeats || appeared == Set(keys), "events pair up", "\(appeared.symmetricDifference(keys))")
    for (index, view) in items.enumerated() {
      for other in items[..<index] {
        let (one, two) = (view.frame, other.frame)
        let overlap = min(
          min(one.maxX, two.maxX) - max(one.x, two.x), min(one.maxY, two.maxY) - max(one.y, two.y))
        try require(overlap <= 1.01 / scale, "no overlap", "\(one) and \(two)")
      }
    }
    guard showsData else { return }
    try checkPlaceholders(views)
    try checkFrames(views)
    try checkInsets()
    try checkWorkingRange()
    if !data.hasRepeats && unloadedIDs.isEmpty { try checkAgainstFreshList(items) }
  }

  /// The end state equals a fresh display, scrolled to the same place.
  private func checkAgainstFreshList(_ items: [View]) throws(Violation) {
    guard let first = items.first, let (section, item) = first.identity?.order else { return }
    let fresh = makeTwin()
    fresh.show { for section in data.sections { section.plainContent(axis: list.axis) } }
    // It must not show the rows before the viewport on its way. One of no length would be measured and then lie on the
    // leading edge, where a list that has never come to that row has nothing. The item lands in view, so its line is measured.
    let home = data.sections[section]
    let margin = max(0, span(of: first.frame).start) - startInset - (home.isPinned ? home.header ?? 0 : 0)
    fresh.scroll(to: home.items[item].id, in: home.id, at: .start, margin: margin)
    for _ in 0..<4 {
      let start = layout(in: fresh).sections[section].items[item].start
      fresh.scroll(by: start - span(of: first.frame).start)
    }
    // The place includes how far each carousel has been scrolled, which decides which of its cards and skeletons show.
    let parts = fresh.engine.parts
    for (section, state) in zip(data.sections, parts.stack.sections) {
      guard let goal = list.carouselOffset(in: section.id), let now = fresh.carouselOffset(in: section.id)
      else { continue }
      parts.scrolling.carousels.nudge(state, by: goal - now)
      parts.link.setNeedsPass()
    }
    func lines(_ list: HeadlessList) -> [[Double]] {
      list.drawnViews.filter(\.isVisible).map { [$0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height] }
    }
    let (ours, theirs) = (lines(list), lines(fresh))
    try require(
      ours.count == theirs.count && zip(ours.joined(), theirs.joined()).allSatisfy { abs($0 - $1) < 0.01 },
      "the end state equals a fresh display", "\n\(list.snapshot)\n-- fresh --\n\(fresh.snapshot)")
  }
}
