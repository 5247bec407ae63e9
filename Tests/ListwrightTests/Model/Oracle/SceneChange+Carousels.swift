// What an event in the list means for one of its carousels.
extension SceneChange {
  func carouselOutcomes(of event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    func has(_ element: Element) -> Bool { before.spans[element] != nil }
    switch event {
    case .pan(let id) where id == before.sections.first?.id:
      return [belief, belief.afterScrolling()].map { Outcome([], [], $0) }
    case .restore: return [Outcome([], [], Belief())]
    case .press(let element) where has(element): return outcomes(of: event, belief)
    case .focus(let item, _) where has(.item(item)), .beginEditing(let item) where has(.item(item)):
      return outcomes(of: event, belief)
    case .request(let item, _, let flight) where has(.item(item)):
      return outcomes(of: event, belief).adding(flight == .metUpdate ? .carouselRequestFollows : nil)
    case .request(_, _, .metUpdate), .pageDuringScroll:
      return [belief, belief.afterScrolling()].flatMap { outcomes(of: .update(.description), $0) }
    case .update, .resize, .switchLayout:
      let hasChanged = before.items != after.items || before.viewport != after.viewport
      return outcomes(of: event, belief).flatMap(allowingAStop).flatMap {
        [$0].adding(hasChanged ? line(for: $0) : nil)
      }
        + (hasChanged ? [] : [still(belief)])
    case .nothing, .keyWithoutMove: return outcomes(of: event, belief)
    default: return outcomes(of: .elsewhere, belief)
    }
  }

  /// At its end a paging carousel rests between two stops, so it may bring its anchor to the start of the page.
  private func allowingAStop(_ outcome: Outcome) -> [Outcome] {
    guard before.kind == .pagingCarousel, before.isAt(.end),
      case .starts(let element, _) = outcome.claims.first
    else { return [outcome] }
    return [outcome, Outcome([.starts(element, at: 0)], outcome.lines, outcome.belief)]
  }

  private func line(for outcome: Outcome) -> RuleLine {
    if outcome.lines.contains(.gravityEdge) { return .carouselStart }
    let isPrepended = before.items.first != after.items.first
    return before.kind == .pagingCarousel && before.isAt(.start) && isPrepended
      ? .carouselFirstPage : .carouselAnchor
  }
}
