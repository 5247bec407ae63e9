import ListwrightDiff

/// Chooses the anchor. It is a pure function of what is on screen and of what is about to change, and
/// `docs/scrolling.md` states the rule in words.
@MainActor
struct AnchorChoice {
  /// What is about to change.
  struct Change {
    var update: Reconciliation?
    /// Whether the update is a page that a loader has delivered.
    var isLoadedPage: Bool = false
    /// Whether the last row in view is to be held, as when a chat is resized.
    var holdsLastRow: Bool = false
    /// Whether the screen is a carousel's, for which an item that goes to another section has gone.
    var staysInSection: Bool = false
  }

  enum Reason { case attention, reading, lastRow, largerSide }

  /// What to hold, in the new description.
  let subject: AnchorSubject
  /// Where on screen to hold it. This is the subject before the update, or the row whose place it takes.
  let origin: AnchorCandidate
  let reason: Reason

  /// Returns the element to hold, or nil to follow the gravity edge.
  static func choose(on screen: ScreenState, for change: Change) -> AnchorChoice? {
    guard !screen.followsEdge else { return nil }
    let lastRow = change.holdsLastRow ? screen.rows.max { $0.span.end <= $1.span.end } : nil
    guard let row = lastRow ?? screen.rowBeingRead else { return nil }
    let reason: Reason = lastRow == nil ? .reading : .lastRow
    let attended = lastRow == nil ? screen.attended : nil
    guard let update = change.update else {
      if let attended, !screen.isAttendedPinned { return AnchorChoice(attended, reason: .attention) }
      return AnchorChoice(row, reason: reason)
    }

    func survivors(of candidates: [AnchorCandidate]) -> [Survivor] {
      candidates.compactMap { Survivor($0, in: update, staysInSection: change.staysInSection) }
    }
    let inView = survivors(of: screen.rows)
    let isResort = isResort(inView, in: update)
    if change.isLoadedPage, !isResort, let side = largerSide(of: inView) {
      let held = [attended, row].lazy.compactMap { wanted in
        side.first { $0.candidate.subject == wanted?.subject }
      }
      return AnchorChoice(held.first ?? side[0], reason: .largerSide)
    }
    if let held = attended.flatMap({ survivors(of: [$0]).first }), held.stays(among: inView) {
      let isCollapse =
        !inView.contains { $0.old.section == held.old.section }
        && screen.rowsBehindAttended.allSatisfy { update.destination(of: $0) == nil }
        && update.new[held.new.section].role == .content
      // A header that was clicked to sort the rows stays. A row does not, whether or not the match calls it moved.
      let isOutranked = screen.isAttendedPinned ? !isCollapse : isResort && held.old.item != nil
      if !isOutranked { return AnchorChoice(held, reason: .attention) }
    }
    if isResort, let place = row.subject.place,
      let same = update.place(atIndexOf: place, staysInSection: change.staysInSection)
    {
      return AnchorChoice(subject: .element(same.key), origin: row, reason: reason)
    }
    // Nearly always the row itself stays, which spares ranking the others.
    if let same = inView.first(where: { $0.candidate.subject == row.subject }), same.stays(among: inView) {
      return AnchorChoice(same, reason: reason)
    }
    if let successor = Survivor.firstThatKeptOrder(among: survivors(of: screen.successors(from: row))) {
      return AnchorChoice(successor, reason: reason)
    }
    return update.replacement(for: row.subject.owner).map {
      AnchorChoice(subject: AnchorSubject($0), origin: row, reason: reason)
    }
  }

  /// How the subject is held.
  ///
  /// - Parameters:
  ///   - run: The edge that it is held from, during a run of resizes.
  ///   - restsAtStart: Whether the list is at its start, and the user is not holding it there.
  func hold(through run: ListEdge?, restsAtStart: Bool) -> ScrollAnchor.Hold {
    guard let run else { return .distance(origin.span.start) }
    // A bar that arrives must push the first row down, even where a loader keeps the list from following its start.
    return .throughResize(origin.resizeHold(from: run, isPushedByBars: restsAtStart && subject.place != nil))
  }

  /// An update is a re-sort when more than half of the surviving rows in view keep neither of their neighbours.
  private static func isResort(_ rows: [Survivor], in update: Reconciliation) -> Bool {
    guard update.changesItems else { return false }
    let neighbors = SurvivingNeighbors(in: update)
    var parted = 0
    for row in rows where !row.isInRun {
      if let old = row.old.place, let new = row.new.place, !neighbors.keepsANeighbor(old, nowAt: new) {
        parted += 1
      }
    }
    return 2 * parted > rows.count
  }

  /// If a page has come in among the rows, returns the rows on the side that fills more of the clear area.
  private static func largerSide(of rows: [Survivor]) -> [Survivor]? {
    var sides: [[Survivor]] = []
    for row in rows {
      if sides.last?.last?.isStillBeside(row) == true {
        sides[sides.count - 1].append(row)
      } else {
        sides.append([row])
      }
    }
    func area(_ side: [Survivor]) -> Double {
      let clear = side[0].candidate.clearArea
      let spans = side.map(\.candidate.span)
      return min(spans.map(\.end).max() ?? 0, clear.end) - max(spans.map(\.start).min() ?? 0, clear.start)
    }
    // Of two equal sides the later stays, since the earlier is then likely to be a spinner that never moves.
    return sides.count > 1 ? sides.reversed().max { area($0) < area($1) } : nil
  }
}

extension AnchorChoice {
  private init(_ candidate: AnchorCandidate, reason: Reason) {
    self.init(subject: candidate.subject, origin: candidate, reason: reason)
  }

  private init(_ survivor: Survivor, reason: Reason) {
    self.init(subject: survivor.subject, origin: survivor.candidate, reason: reason)
  }
}
