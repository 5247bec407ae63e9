import ListwrightTesting

/// The scenes on either side of one event. Its methods give the outcomes that the rule allows.
struct SceneChange {
  typealias Element = AnchorScene.Element

  let before: AnchorScene
  let after: AnchorScene
  /// The scene in which the last restored position was saved.
  let saved: AnchorScene?
  let order: OrderChange
  /// Whether a carousel has scrolled to the card that is being edited, which the list must then show too.
  var hasBroughtCardBack = false

  init(before: AnchorScene, after: AnchorScene, saved: AnchorScene? = nil) {
    self.before = before
    self.after = after
    self.saved = saved
    order = OrderChange(from: before.sections, to: after.sections)
  }

  func outcomes(of event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    let outcomes =
      standing(through: event, belief) ?? retryingRestore(after: event, belief)
      ?? usualOutcomes(of: event, belief)
    return outcomes.map(reviewingRequest)
  }

  func usualOutcomes(of event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    switch event {
    // A restore that was waiting for pages has to make do with the rows that there are once no more can come.
    case .nothing where !before.edgesWithMorePages.isEmpty && after.edgesWithMorePages.isEmpty:
      restoring(belief) ?? [still(belief)]
    case .nothing: [still(belief)]
    case .beginDrag: [still(belief.choosingAgain(in: before))]
    case .pan(let id): panning(carousel: id, belief)
    case .keyWithoutMove(let focus):
      [
        belief, belief.afterScrolling(),
        belief.afterScrolling(
          attending: focus.map { Belief.Attention(element: .item($0), line: .focusedRow) }),
      ].map { Outcome([], [], $0) }
    case .scroll(let distance): scrolling(by: distance, belief)
    case .endDrag(let hasReachedEdge):
      before.gravity.flatMap { edge in
        hasReachedEdge && before.mayFollow(edge)
          ? [Outcome([.rests(at: edge)], [.gravityEdge], belief.afterScrolling())] : nil
      } ?? [lettingGo(belief)]
    case .press(let element): pressing(element, belief)
    case .release(let selected, let hasMoved): releasing(selected, hasMoved: hasMoved, belief)
    case .focus(let item, let edge): focusing(item, edge: edge, belief)
    case .beginEditing(let item): beginningToEdit(item, belief)
    case .request(let item, let alignment, let flight): requesting(item, at: alignment, flight, belief)
    case .requestEdge(let edge): [Outcome([.rests(at: edge)], [.request], belief.afterScrolling())]
    case .pageDuringScroll(let item): arriving(at: item, belief)
    // Nothing sees whether a cell that has kept its length was measured again, which would end a run of resizes.
    case .update(.cellSize) where before.spans == after.spans: updating(.cellSize, belief) + [still(belief)]
    case .update(let update):
      restoring(belief) ?? updating(update, belief).map { keepingEditedRowClear($0, through: event) }
    case .resize, .switchLayout:
      restoring(belief)
        ?? resizing(for: event, belief.with(\.isTapped, false)).map {
          keepingEditedRowClear($0, through: event)
        }
    case .restore: restoring(Belief(restore: .waiting)) ?? [still(Belief(restore: .waiting))]
    case .loadingEnded(let hasStopped): endingLoads(hasStopped: hasStopped, belief)
    }
  }

  /// Everything that was in view is where it was.
  func still(_ belief: Belief) -> Outcome {
    Outcome(before.drawnItems.map { staying(.item($0)) }, [.stillness], belief)
  }

  func staying(_ element: Element) -> Outcome.Claim {
    .starts(element, at: before.spans[element]?.start ?? .nan)
  }

  /// Scrolling a carousel ends the list's attention to its cards.
  private func panning(carousel id: Int, _ old: Belief) -> [Outcome] {
    let cards = before.section(of: .header(section: id))?.items.map(Element.item) ?? []
    let belief =
      cards.contains { $0 == old.attention?.element }
      ? Belief(restore: old.restore, standIn: old.standIn) : old
    guard belief.attention == nil, belief.reading == nil else { return [still(belief)] }
    // Nothing sees whether the card being read was chosen before the carousel moved, or after.
    return [belief, belief.with(\.reading, before.itemBeingRead?.item)].map(still)
  }

  /// A list that is let go at its gravity edge rests there, and so has no row that is being read.
  private func lettingGo(_ old: Belief) -> Outcome {
    let belief = old.choosingAgain(in: before)
    let rests = before.gravity.map { before.isAt($0) && before.mayFollow($0) } == true
    return still(rests ? belief.with(\.reading, nil) : belief)
  }

  private func scrolling(by distance: Double, _ belief: Belief) -> [Outcome] {
    let claims = before.drawnItems.filter { after.draws(.item($0)) }
      .map { Outcome.Claim.starts(.item($0), at: (before.spans[.item($0)]?.start ?? .nan) - distance) }
    guard !before.isAt(distance < 0 ? .start : .end) else { return [still(belief)] }
    return [Outcome(claims, claims.isEmpty ? [] : [.scroll], belief.afterScrolling())]
  }

  private func pressing(_ element: Element, _ belief: Belief) -> [Outcome] {
    let line: RuleLine = if case .item = element { .pressedRow } else { .pressedHeader }
    return [still(Belief(attention: Belief.Attention(element: element, line: line), restore: belief.restore))]
  }

  private func releasing(_ selected: [Element], hasMoved: Bool, _ belief: Belief) -> [Outcome] {
    let expected = [before.pressed].compactMap { $0 }.filter { after.spans[$0] != nil }
    guard selected == expected else {
      return [
        Outcome([.impossible("a tap on \(expected), but it went to \(selected)")], [.tapTarget], belief)
      ]
    }
    // A tap counts as a new press. A press whose element went ended then, so a run of resizes since then goes on.
    var outcomes =
      expected.first.map { pressing($0, belief) } ?? [belief.run == nil ? lettingGo(belief) : still(belief)]
    outcomes[0].belief.isTapped = !expected.isEmpty
    if belief.returnsToEdge, let edge = before.gravity, before.mayFollow(edge) {
      outcomes = [Outcome([.rests(at: edge)], before.isAt(edge) ? [] : [.pressReturns], outcomes[0].belief)]
    }
    return outcomes.adding(hasMoved && !expected.isEmpty ? .tapTarget : nil)
  }
}
