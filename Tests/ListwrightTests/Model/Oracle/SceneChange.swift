import ListwrightTesting

/// The scenes on either side of one event. Its methods give the outcomes that the rule allows.
struct SceneChange {
  typealias Element = AnchorScene.Element
  typealias Area = AnchorScene.Area

  let before: AnchorScene
  let after: AnchorScene
  /// The scene in which the last restored position was saved.
  let saved: AnchorScene?
  let order: OrderChange

  init(before: AnchorScene, after: AnchorScene, saved: AnchorScene? = nil) {
    self.before = before
    self.after = after
    self.saved = saved
    order = OrderChange(from: before.sections, to: after.sections)
  }

  func outcomes(of event: AnchorEvent, _ belief: Belief) -> [Outcome] {
    switch event {
    case .nothing: [still(belief)]
    case .elsewhere, .pan:
      [belief, belief.with(\.reading, nil).with(\.run, nil), belief.afterScrolling()].map(still)
    case .keyWithoutMove(let focus):
      [
        belief, belief.afterScrolling(),
        belief.afterScrolling(
          attending: focus.map { Belief.Attention(element: .item($0), line: .focusedRow) }),
      ].map { Outcome([], [], $0) }
    case .scroll(let distance): scrolling(by: distance, belief)
    case .endDrag(let hasReachedEdge):
      // A headless drag may stand for a finger, which leaves the list alone, or for a scrollbar.
      [still(belief), still(belief.with(\.run, nil))]
        + (hasReachedEdge
          ? [Outcome([.rests(at: before.gravity ?? .end)], [.gravityEdge], belief.afterScrolling())] : [])
    case .press(let element): pressing(element, belief)
    case .release(let selected, let hasMoved): releasing(selected, hasMoved: hasMoved, belief)
    case .focus(let item, let edge): focusing(item, edge: edge, belief)
    case .beginEditing(let item): beginningToEdit(item, belief)
    case .request(let item, let alignment, let flight): requesting(item, at: alignment, flight, belief)
    case .requestEdge(let edge):
      [nil, belief.attention].map {
        Outcome([.rests(at: edge)], [.request], belief.afterScrolling(attending: $0))
      }
    case .pageDuringScroll(let item): arriving(at: item, belief)
    case .update(.cellSize) where before.spans == after.spans: updating(.cellSize, belief) + [still(belief)]
    case .update(let update):
      restoring(belief)
        ?? keepingEditedRowClear(attendingToEditing(belief).flatMap { updating(update, $0) }, through: event)
    case .resize, .switchLayout:
      restoring(belief)
        ?? keepingEditedRowClear(
          attendingToEditing(belief).flatMap { resizing(for: event, $0) }, through: event)
    case .restore: restoring(Belief(restore: .waiting)) ?? [still(Belief(restore: .waiting))]
    case .loadingEnded(let hasStopped): endingLoads(hasStopped: hasStopped, belief)
    }
  }

  /// Everything that was in view is where it was.
  func still(_ belief: Belief) -> Outcome {
    Outcome(before.items(in: .viewport).map { staying(.item($0)) }, [.stillness], belief)
  }

  func staying(_ element: Element) -> Outcome.Claim {
    .starts(element, at: before.spans[element]?.start ?? .nan)
  }

  private func scrolling(by distance: Double, _ belief: Belief) -> [Outcome] {
    let claims = before.items(in: .viewport).filter { after.shows(.item($0), in: .viewport) }
      .map { Outcome.Claim.starts(.item($0), at: (before.spans[.item($0)]?.start ?? .nan) - distance) }
    let isBlocked = before.isAt(distance < 0 ? .start : .end)
    return [Outcome(claims, claims.isEmpty ? [] : [.scroll], belief.afterScrolling())]
      + (isBlocked ? [still(belief)] : [])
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
    // The tap may count as a new press.
    let beliefs =
      [belief] + expected.flatMap { pressing($0, belief) }.map(\.belief) + [
        belief.with(\.run, nil).with(\.reading, nil)
      ]
    return beliefs.map(still).adding(hasMoved && !expected.isEmpty ? .tapTarget : nil)
  }
}
