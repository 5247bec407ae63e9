import ListwrightTesting

// Which element is the anchor: the gravity edge, then what the user attends to, then what they are reading.
extension SceneChange {
  /// The gravity edge if the list rests there and nothing forbids following it, and otherwise `anchored`.
  ///
  /// - Parameter update: The change, unless it is a resize, an inset or a layout switch.
  func followingGravity(
    _ belief: Belief, through update: AnchorEvent.Update? = nil, otherwise anchored: () -> [Outcome]
  )
    -> [Outcome]
  {
    guard let edge = before.gravity else { return anchored() }
    let isNear = update != nil && edge == .end && before.roomAfter < 4 + Span.roundingError
    let returns = update == .tap && belief.returnsToEdge
    guard before.isAt(edge) || isNear || returns else { return anchored() }
    // A carousel that rests at its start holds no card, and so forgets the one that was attended to.
    let remembered = before.kind == .list ? belief.forgettingAlignment.with(\.reading, nil) : Belief()
    let resting = Outcome(
      [.rests(at: edge)], before.isAt(edge) ? [.gravityEdge] : [.gravityEdge, .nearEnd],
      remembered.with(\.returnsToEdge, false))
    if before.items.isEmpty { return [resting] }
    if before.isDragging { return anchored().adding(.dragLeavesEdge) }
    if !before.mayFollow(edge) {
      return anchored().adding(before.followsEdge ? .loaderLeavesEdge : .followingOff)
    }
    // A press ends when its element goes.
    guard update != .tap, let pressed = before.pressed, after.spans[pressed] != nil else { return [resting] }
    return anchored().adding(.pressLeavesEdge).map {
      Outcome($0.claims, $0.lines, $0.belief.with(\.returnsToEdge, belief.returnsToEdge || update != nil))
    }
  }

  /// What following the edge comes to, if a tapped element would otherwise be the anchor.
  ///
  /// - Parameter isImmediate: Whether the update came with the tap. A later one counts only if the element grows.
  func stopping(_ resting: Outcome, atTapped element: Element, isImmediate: Bool) -> Outcome {
    guard let old = before.spans[element], let new = span(of: element, given: resting),
      let length = after.measuredLength(of: element), isImmediate || length > old.length + Span.tolerance
    else { return resting }
    let clear = if case .item = element { after.clearArea(for: element) } else { after.safeArea }
    let (earliest, latest) = (
      min(clear.start, old.start), max(old.start, clear.start, clear.end - length)
    )
    guard new.start < earliest || new.start >= clear.end else { return resting }
    return Outcome(
      [.placed(element, at: new.start < earliest ? earliest : latest)], [.tappedRowStays], resting.belief)
  }

  /// The item being read, and the line that chooses it. It is nil if no item is in view.
  func itemBeingRead(_ belief: Belief) -> (item: Int, line: RuleLine)? {
    let fresh = before.itemBeingRead
    return belief.reading.flatMap { $0 == fresh?.item ? nil : ($0, .keptAnchor) } ?? fresh
  }

  /// What is remembered once the item being read has been the anchor. A stuck header may yet count, so it is kept.
  func reading(_ item: Int?, _ belief: Belief) -> Belief {
    belief.with(\.reading, item).with(
      \.attention, belief.attention.flatMap { before.isStuck($0.element) ? $0 : nil })
  }

  /// Where an element would be if an outcome came true, as far as the ends allow.
  func span(of element: Element, given outcome: Outcome) -> Span? {
    outcome.claims.first?.avoidableError(in: after).flatMap { after.spans[element]?.moved(by: $0) }
  }

  /// Corrects an outcome that would leave the edited row outside the clear area, if it has grown or been covered.
  func keepingEditedRowClear(_ outcome: Outcome, through event: AnchorEvent) -> Outcome {
    guard before.kind == .list, let row = before.clearEditedItem.map(Element.item),
      after.editedItem == before.editedItem,
      let old = before.spans[row], let new = span(of: row, given: outcome)
    else { return outcome }
    let clear = after.clearArea(for: row)
    let hasChanged = new.length > old.length + Span.tolerance || clear != before.clearArea(for: row)
    let isDisturbed = event.isResize || (hasChanged && new.overlap(with: after.viewport) > 0)
    guard hasBroughtCardBack || (isDisturbed && !clear.contains(new)) else { return outcome }
    return Outcome(
      [aligning(row, at: .nearest, from: new.start)], [.editedRowStaysClear],
      Belief(
        attention: Belief.Attention(element: row, line: .editedRow), restore: outcome.belief.restore,
        standIn: outcome.belief.standIn))
  }
}
