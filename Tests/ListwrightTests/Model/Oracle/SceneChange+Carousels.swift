// What an event in the list means for one of its carousels.
extension SceneChange {
  func carouselOutcomes(of event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    func has(_ element: Element) -> Bool { before.spans[element] != nil }
    switch event {
    case .pan(let id) where id == before.sections.first?.id:
      return [belief, belief.afterScrolling()].map { Outcome([], [], $0) }
    case .restore: return [Outcome([], [], Belief())]
    case .press(let element) where has(element): return outcomes(of: event, belief)
    case .release(let selected, _) where selected.contains(where: has):
      return outcomes(of: event, belief) + outcomes(of: .elsewhere, belief)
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

  /// A paging carousel rests at its end, or with a card at its start. If the anchor's place is neither of those,
  /// the carousel goes on to such a stop in either direction.
  private func allowingAStop(_ outcome: Outcome) -> [Outcome] {
    guard before.kind == .pagingCarousel, let claim = outcome.claims.first,
      case .starts(let element, let start) = claim, let error = claim.avoidableError(in: after),
      abs(error) > Span.tolerance
    else { return [outcome] }
    let starts = after.items.compactMap { after.spans[.item($0)].map { $0.start + error } }
    guard !starts.contains(where: { abs($0) < Span.tolerance }) else { return [outcome] }
    // A request that cannot have its alignment goes to its card's own stop.
    let ownStop = outcome.lines.contains(.keptAlignment) ? start : nil
    let stops = [starts.last { $0 < 0 }, starts.first { $0 > 0 }, ownStop].compactMap { $0 }
    return stops.map { Outcome([.starts(element, at: start - $0)], outcome.lines, outcome.belief) }
  }

  private func line(for outcome: Outcome) -> RuleLine {
    if outcome.lines.contains(.gravityEdge) { return .carouselStart }
    let isPrepended = before.items.first != after.items.first
    return before.kind == .pagingCarousel && before.isAt(.start) && isPrepended
      ? .carouselFirstPage : .carouselAnchor
  }
}
