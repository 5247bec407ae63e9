import ListwrightDiff

/// Chooses the anchor. It is a pure function of what is on screen and of what is about to change, and
/// the reference's `Anchoring.md` states the rule in words.
@MainActor
struct AnchorChoice {
  /// What is about to change.
  struct Change {
    var update: Reconciliation?
    /// The edges whose loaders have delivered the update as a page.
    var pageEdges: EdgeSet = EdgeSet()
    /// Whether the last row in view is to be held, as when a chat is resized.
    var holdsLastRow: Bool = false
    /// Whether the screen is a carousel's, for which an item that goes to another section has gone.
    var staysInSection: Bool = false
  }

  enum Reason { case described, attention, reading, lastRow, besidePage }

  /// What to hold, in the new description.
  let subject: AnchorSubject
  /// Where on screen to hold it. This is the subject before the update, or the row whose place it takes.
  let origin: AnchorCandidate
  let reason: Reason

  /// The row in view that a new description names with `holding`. It outranks whatever `choose` would give.
  static func described(on screen: ScreenState, by update: Reconciliation) -> AnchorChoice? {
    for row in screen.rows {
      guard let old = row.subject.place, let new = update.destination(of: old) else { continue }
      let section = update.new[new.section]
      if section.handlers.hasExtras, let id = section.handlers.extras.heldID,
        section !== update.old[old.section], section.items.id(at: new.item) == id
      {
        return AnchorChoice(subject: .element(new.key), origin: row, reason: .described)
      }
    }
    return nil
  }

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
    if !change.pageEdges.isEmpty, !isResort, let side = side(of: inView, awayFrom: change.pageEdges) {
      let held = [attended, row].lazy.compactMap { wanted in
        side.first { $0.candidate.subject == wanted?.subject }
      }
      return AnchorChoice(held.first ?? side[0], reason: .besidePage)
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

  /// An update is a re-sort when more than half of the surviving rows in view keep neither of their neighbours, or when it
  /// only changes the order, and reverses more pairs of them than one moved row would.
  private static func isResort(_ rows: [Survivor], in update: Reconciliation) -> Bool {
    guard update.changesItems else { return false }
    let neighbors = SurvivingNeighbors(in: update)
    let parted = rows.count { !$0.isInRun && $0.isParted(by: neighbors) }
    let reversedPairs = zip(rows, rows.dropFirst()).count { ($0.old < $1.old) != ($0.new < $1.new) }
    return 2 * parted > rows.count || (reversedPairs > 1 && rows[0].isOnlyReordered)
  }

  /// If a page has come in among the rows, returns those on the side away from its loader's edge. Where that leaves a
  /// choice, they are the ones that fill more of the clear area.
  private static func side(of rows: [Survivor], awayFrom edges: EdgeSet) -> [Survivor]? {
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
    guard sides.count > 1 else { return nil }
    let inner = sides.dropFirst(edges[.start] ? 1 : 0).dropLast(edges[.end] ? 1 : 0)
    return (inner.isEmpty ? sides[...] : inner).reversed().max { area($0) < area($1) }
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
