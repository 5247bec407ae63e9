import ListwrightTesting

// What a request, a key or the start of editing does.
extension SceneChange {
  /// The element is aligned in the clear area. For `.nearest`, it comes from `start`.
  func aligning(_ element: Element, at alignment: ScrollAlignment, from start: Double) -> Outcome.Claim {
    guard let span = after.spans[element] else { return .impossible("\(element), but it has gone") }
    let clear = after.clearArea(for: element)
    return .starts(element, at: clear.start(aligning: span.starting(at: start), at: alignment))
  }

  func requesting(_ item: Int, at alignment: ScrollAlignment, _ flight: AnchorEvent.Flight, _ belief: Belief)
    -> [Outcome]
  {
    let element = Element.item(item)
    let start = before.spans[element]?.start ?? .nan
    let lines: Set<RuleLine> =
      switch flight {
      case .undisturbed: [.request]
      case .replacedAnother: [.latestRequest]
      case .metUpdate: [.requestFollows]
      }
    // The alignment that `.nearest` keeps is the edge that it came to.
    let isTall = after.spans[element]?.length ?? 0 >= after.clearArea(for: element).length
    let isPagedToStart =
      after.kind == .pagingCarousel && abs(after.spans[element]?.start ?? .nan) < Span.tolerance
    let edge: ScrollAlignment =
      isTall || isPagedToStart || start < before.clearArea(for: element).start ? .start : .end
    let attention = Belief.Attention(
      element: element, line: .requestedRow, alignment: alignment == .nearest ? edge : alignment)
    let isStill = abs(start - (after.spans[element]?.start ?? .nan)) < Span.roundingError
    // A carousel holds the card that it was asked to align, even if that was in place already.
    let counts = !isStill || flight != .undisturbed || (before.kind != .list && alignment != .nearest)
    var attentions = [counts ? attention : belief.attention]
    // Nothing sees whether a request that was interrupted had moved the list at all.
    if flight != .undisturbed && before.kind == .list && (after.isAt(.start) || after.isAt(.end) || isStill) {
      attentions += [belief.attention, nil]
    }
    let claim = revealing(element, at: alignment, from: start)
    if before.kind == .list && alignment != .nearest && isCutShort(claim) {
      return [Outcome([claim], lines, belief.afterScrolling().with(\.standing, attention))]
    }
    return attentions.map { attended in
      let next = belief.afterScrolling(attending: attended)
      guard isStill, attended != nil, !counts || attended != attention else {
        return Outcome([claim], lines, next)
      }
      // The attention is an earlier one, so what counts is whether an end kept that element from its alignment.
      return Outcome([claim], lines.union([.stillness]), next.with(\.wasClamped, belief.wasClamped))
    }
  }

  /// It is nil unless a request that waits for pages decides where the list is.
  func standing(through event: AnchorEvent, _ belief: Belief) -> [Outcome]? {
    guard let request = belief.standing, let alignment = request.alignment else { return nil }
    switch event {
    case .update, .resize, .switchLayout:
      guard after.spans[request.element] != nil else {
        return outcomes(of: event, belief.with(\.standing, nil))
      }
      let outcome = Outcome([aligning(request.element, at: alignment, from: 0)], [.requestStands], belief)
      return [keepingEditedRowClear(outcome, through: event)]
    default: return nil
    }
  }

  /// A request that has landed, or that no page can help, leaves its element attended to.
  func reviewingRequest(in outcome: Outcome) -> Outcome {
    guard let request = outcome.belief.standing, let alignment = request.alignment,
      !isCutShort(aligning(request.element, at: alignment, from: 0))
    else { return outcome }
    // Nothing has scrolled, so an end that kept the element from its alignment still does.
    let belief = outcome.belief.afterScrolling(attending: request)
    return Outcome(outcome.claims, outcome.lines, belief.with(\.wasClamped, outcome.belief.wasClamped))
  }

  private func isCutShort(_ claim: Outcome.Claim) -> Bool {
    guard let error = claim.error(in: after), abs(error) >= 0.5 else { return false }
    // A centred row may be half a pixel out anywhere in the list.
    let edge: ListEdge = error > 0 ? .start : .end
    return after.isAt(edge) && after.edgesWithMorePages.contains(edge)
  }

  func focusing(_ item: Int, edge: ListEdge?, _ belief: Belief) -> [Outcome] {
    let element = Element.item(item)
    let next = belief.afterScrolling(attending: Belief.Attention(element: element, line: .focusedRow))
    let nearest = Outcome(
      [revealing(element, at: .nearest, from: before.spans[element]?.start ?? .nan)], [.key], next)
    guard let edge, before.kind == .list else { return [nearest] }
    // Home and End go right to the edge if all of the item shows from there. Out of view, estimates decide that.
    let atEdge = Outcome([.rests(at: edge)], [.key], next)
    guard before.isAt(edge) else { return [nearest] + (after.shows(element) ? [atEdge] : []) }
    return span(of: element, given: atEdge).map(after.clearArea(for: element).contains) == true
      ? [atEdge] : [nearest]
  }

  func beginningToEdit(_ item: Int, _ belief: Belief) -> [Outcome] {
    let element = Element.item(item)
    let claim = revealing(element, at: .nearest, from: before.spans[element]?.start ?? .nan)
    return [
      Outcome(
        [claim], [.request],
        belief.afterScrolling(attending: Belief.Attention(element: element, line: .editedRow)))
    ]
  }

  /// The scroll ends with the item that was at the edge in view, and not at the far side of the new page.
  func arriving(at item: Int, _ belief: Belief) -> [Outcome] {
    let isShown = after.draws(.item(item))
    let claims =
      isShown ? [] : [aligning(.item(item), at: .nearest, from: after.spans[.item(item)]?.start ?? .nan)]
    return [Outcome(claims, [.pageDuringScroll], belief.afterScrolling())]
  }

  /// The same as `aligning`, but a paging carousel that would then be between two stops has the card at its start.
  func revealing(_ element: Element, at alignment: ScrollAlignment, from start: Double) -> Outcome.Claim {
    let claim = aligning(element, at: alignment, from: start)
    guard after.kind == .pagingCarousel,
      let aligned = span(of: element, given: Outcome([claim], [], Belief()))?.start
    else { return claim }
    let isStop = abs(after.start(of: element, atStopNearest: aligned) - aligned) < Span.roundingError
    return isStop || (alignment == .nearest && aligned == start) ? claim : .starts(element, at: 0)
  }
}
