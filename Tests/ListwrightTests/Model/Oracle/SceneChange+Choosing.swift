import ListwrightTesting

// Which element is the anchor: the gravity edge, then what the user attends to, then what they are reading.
extension SceneChange {
  /// The gravity edge if the list rests there and nothing forbids following it, and otherwise `anchored`.
  func followingGravity(_ belief: Belief, otherwise anchored: () -> [Outcome]) -> [Outcome] {
    guard let edge = before.gravity, before.isAt(edge) else { return anchored() }
    let resting = Outcome([.rests(at: edge)], [.gravityEdge], belief.with(\.reading, nil).with(\.run, nil))
    if before.items.isEmpty { return [resting] + (before.spans.isEmpty ? [] : anchored()) }
    if before.isDragging { return anchored().adding(.dragLeavesEdge) }
    if before.edgesWithMorePages.contains(edge) { return anchored().adding(.loaderLeavesEdge) }
    guard let pressed = before.pressed else { return [resting] }
    // A press may end when its element goes. A free carousel may put its own start before a press.
    let mayRest = before.spans[pressed] == nil || before.kind == .freeCarousel
    return anchored().adding(.pressLeavesEdge) + (mayRest ? [resting] : [])
  }

  /// Whether the attended element is the anchor. It holds both answers where the rule allows both.
  func attentionCounts(_ attention: Belief.Attention) -> Set<Bool> {
    guard after.spans[attention.element] != nil else { return [false] }
    var answers = Set(Area.allCases.map { before.shows(attention.element, in: $0) })
    // Holding one card of a paging carousel could leave it between two pages.
    if before.kind == .pagingCarousel { answers.insert(false) }
    guard answers.contains(true), case .header = attention.element,
      let section = before.section(of: attention.element), let header = section.pinnedHeader
    else { return answers }
    let remaining = Set(after.section(of: attention.element)?.items ?? [])
    let collapses = Set(
      Area.allCases.map { area in
        !section.items.contains { before.shows(.item($0), in: area) && remaining.contains($0) }
      })
    // A header that no row has passed under is at its own place, and may count like one that is not pinned.
    let isStuck = section.items.contains {
      before.spans[.item($0)]?.start ?? .infinity < header.end - Span.tolerance
    }
    guard isStuck else { return answers.union(collapses) }
    return collapses.contains(true) ? answers.union(collapses) : [false]
  }

  /// A row that is still being edited may count as attended to, whatever has been pressed or scrolled since.
  func attendingToEditing(_ belief: Belief) -> [Belief] {
    guard let edited = before.editedItem.map(Element.item), belief.attention?.element != edited,
      before.shows(edited, in: .viewport)
    else { return [belief] }
    return [belief, belief.with(\.attention, Belief.Attention(element: edited, line: .editedRow))]
  }

  func isPinnedHeader(_ element: Element) -> Bool {
    if case .header = element { before.section(of: element)?.pinnedHeader != nil } else { false }
  }

  /// The items that may be the one being read, each with the line that chooses it.
  func itemsBeingRead(_ belief: Belief) -> [(item: Int, line: RuleLine)] {
    let fresh = before.itemsBeingRead
    guard let kept = belief.reading, Area.clear.contains(where: { before.shows(.item(kept), in: $0) }) else {
      return fresh
    }
    return [fresh.first { $0.item == kept } ?? (kept, .keptAnchor)]
  }

  /// Corrects each outcome that would leave the edited row outside the clear area.
  func keepingEditedRowClear(_ outcomes: [Outcome], through event: AnchorEvent) -> [Outcome] {
    let isUpdate = if case .update = event { true } else { false }
    guard let item = before.editedItem, let old = before.spans[.item(item)],
      let new = after.spans[.item(item)],
      !isUpdate || new.length > old.length + Span.tolerance, old.overlap(with: before.viewport) > 0
    else { return outcomes }
    let clear = after.span(of: .clearForSection, for: .item(item))
    let isRequired =
      before.span(of: .clearForSection, for: .item(item)).contains(old) && new.length <= clear.length
      && !before.isDragging && !event.isLayoutSwitch && after.editedItem == item
      && before.sharesAcross[item] != 0 && before.kind == .list
    return outcomes.flatMap { outcome -> [Outcome] in
      guard let error = outcome.claims.first?.avoidableError(in: after) else { return [outcome] }
      let uncorrected = new.starting(at: new.start + error)
      guard !clear.contains(uncorrected) else { return [outcome] }
      let starts =
        [clear.start(aligning: uncorrected, at: .nearest)]
        + (new.length > clear.length ? [clear.end - new.length] : [])
      let hasMovedAway = isUpdate && uncorrected.overlap(with: after.viewport) < Span.tolerance
      let attention = Belief.Attention(element: .item(item), line: .editedRow)
      let beliefs = [
        outcome.belief, outcome.belief.with(\.run, nil), outcome.belief.afterScrolling(attending: attention),
      ]
      return starts.flatMap { start in
        beliefs.map { Outcome([.starts(.item(item), at: start)], [.editedRowStaysClear], $0) }
      } + (isRequired && !hasMovedAway ? [] : [outcome])
    }
  }
}
