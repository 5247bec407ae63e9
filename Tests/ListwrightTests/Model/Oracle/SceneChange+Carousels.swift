// What an event in the list means for one of its carousels.
extension SceneChange {
  func carouselOutcomes(of event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    func has(_ element: Element) -> Bool { before.spans[element] != nil }
    switch event {
    case .pan(let id) where id == before.sections.first?.id: return [Outcome([], [], Belief())]
    case .press(let element) where has(element): return outcomes(of: event, belief)
    case .release(let selected, _) where selected.contains(where: has):
      return outcomes(of: .press(selected[0]), belief)
    case .focus(let item, _) where has(.item(item)), .beginEditing(let item) where has(.item(item)):
      return outcomes(of: event, belief)
    case .keyWithoutMove(let item?) where has(.item(item)):
      return focusing(item, edge: nil, belief) + [still(belief)]
    case .request(let item, _, let flight) where has(.item(item)):
      return outcomes(of: event, belief).adding(flight == .metUpdate ? .carouselRequestFollows : nil)
    case .request(_, _, .metUpdate), .pageDuringScroll:
      return updating(.description, belief)
    case .update(.cellSize): return outcomes(of: event, belief)
    case .update: return updating(.description, belief).map(addingLine)
    case .resize, .switchLayout: return resizing(for: event, belief).map(addingLine)
    default: return [still(belief)]
    }
  }

  /// What a carousel remembers while its section has another layout.
  func leaving(_ belief: Belief) -> Belief {
    belief.run != nil ? belief : resizing(for: .switchLayout, belief).first?.belief ?? Belief()
  }

  /// Where a carousel is when it first appears, or comes back. `ModelTests` checks one that is restored.
  func opening(_ belief: Belief, isRestored: Bool) -> Outcome {
    if let run = belief.run {
      return Outcome(holding(run, belief).claims, after.isAt(.start) ? [] : [.carouselReturns], belief)
    }
    return isRestored ? Outcome([], [], belief) : Outcome([.rests(at: .start)], [.carouselOpens], belief)
  }

  /// The edited item of a section, if all of it was in view before a resize or before the section's layout changed.
  func editedCard(inSection id: Int, through event: AnchorEvent) -> Int? {
    guard let item = before.clearEditedItem, after.section(of: .item(item))?.id == id,
      before.sharesAcross[item] ?? 1 > 1 - Span.roundingError
    else { return nil }
    let widths = [before, after].map { scene in
      scene.section(of: .item(item)).flatMap { scene.carousels[$0.id]?.spans[.item(item)]?.length.rounded() }
    }
    return event.isResize || widths[0] != widths[1] ? item : nil
  }

  /// Corrects an outcome that would leave some of the edited card out of view.
  func bringingBack(_ card: Int, from outcome: Outcome) -> Outcome {
    guard let span = span(of: .item(card), given: outcome), !after.viewport.contains(span) else {
      return outcome
    }
    return Outcome(
      [revealing(.item(card), at: .nearest, from: span.start)], [.editedCardStaysInView],
      Belief(attention: Belief.Attention(element: .item(card), line: .editedRow)))
  }

  private func addingLine(to outcome: Outcome) -> Outcome {
    guard before.items != after.items || before.viewport != after.viewport else { return outcome }
    let keepsFirstPage =
      before.kind == .pagingCarousel && before.isAt(.start) && before.items.first != after.items.first
    let line: RuleLine =
      outcome.lines.contains(.gravityEdge)
      ? .carouselStart : keepsFirstPage ? .carouselFirstPage : .carouselAnchor
    return [outcome].adding(line)[0]
  }
}
