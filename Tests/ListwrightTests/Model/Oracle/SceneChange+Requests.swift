import ListwrightTesting

// What a request, a key or the start of editing does.
extension SceneChange {
  /// The element is aligned in the clear area. For `.nearest`, it comes from `start`.
  func aligning(_ element: Element, at alignment: ScrollAlignment, from start: Double) -> Outcome.Claim {
    guard let span = after.spans[element] else { return .impossible("\(element), but it has gone") }
    let clear = after.span(of: .clearForSection, for: element)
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
    // The alignment that `.nearest` keeps may be the edge that it chose, or itself.
    let edge: ScrollAlignment = start < before.span(of: .clearForSection, for: element).start ? .start : .end
    let isTall = after.spans[element]?.length ?? 0 > after.span(of: .clearForSection, for: element).length
    var alignments: [ScrollAlignment?] =
      alignment == .nearest ? [isTall ? .start : edge, .nearest] : [alignment]
    // A paging carousel may have had to stop short of the alignment.
    if before.kind == .pagingCarousel { alignments.append(nil) }
    var attentions: [Belief.Attention?] = alignments.map {
      Belief.Attention(element: element, line: .requestedRow, alignment: $0)
    }
    let distance = abs(start - (after.spans[element]?.start ?? .nan))
    if flight == .undisturbed, distance < Span.tolerance {
      // A request that moves nothing leaves the attention alone. One that moves only a carousel, or moves the list
      // by less than a point, may do either.
      let mayHaveMoved =
        before.sharesAcross[item] != nil || before.kind != .list || distance > Span.roundingError
      attentions = [belief.attention] + (mayHaveMoved ? attentions + [nil] : [])
    }
    // Nothing sees whether a request that was interrupted had moved the list at all.
    if flight != .undisturbed
      && (after.isAt(.start) || after.isAt(.end) || staying(element).error(in: after) == 0)
    {
      attentions += [belief.attention, nil]
    }
    return attentions.map {
      Outcome([revealing(element, at: alignment, from: start)], lines, belief.afterScrolling(attending: $0))
    }
  }

  func focusing(_ item: Int, edge: ListEdge?, _ belief: Belief) -> [Outcome] {
    let element = Element.item(item)
    let next = belief.afterScrolling(attending: Belief.Attention(element: element, line: .focusedRow))
    let nearest = Outcome(
      [revealing(element, at: .nearest, from: before.spans[element]?.start ?? .nan)], [.key], next)
    guard let edge, before.kind == .list else { return [nearest] }
    return [nearest, Outcome([.rests(at: edge)], [.key], next)]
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
    let isShown = after.shows(.item(item), in: .viewport)
    let claims =
      isShown ? [] : [aligning(.item(item), at: .nearest, from: after.spans[.item(item)]?.start ?? .nan)]
    let beliefs =
      [belief.afterScrolling(), belief.afterScrolling(attending: belief.attention)]
      + after.items(in: .viewport).map { belief.afterScrolling().with(\.reading, $0) }
    return beliefs.map { Outcome(claims, [.pageDuringScroll], $0) }
  }

  /// A paging carousel must rest at one of its stops, so there the item need only be wholly in view.
  private func revealing(_ element: Element, at alignment: ScrollAlignment, from start: Double)
    -> Outcome.Claim
  {
    guard before.kind == .pagingCarousel else { return aligning(element, at: alignment, from: start) }
    return aligning(element, at: .nearest, from: after.spans[element]?.start ?? .nan)
  }
}
