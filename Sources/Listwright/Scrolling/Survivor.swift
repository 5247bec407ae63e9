import ListwrightDiff

/// A candidate for the anchor that is still in the list after an update.
@MainActor
struct Survivor {
  let candidate: AnchorCandidate
  /// The candidate in the new description.
  let subject: AnchorSubject
  /// Whether the match calls neither the item nor its section moved.
  private let keptOrder: Bool
  /// Whether it kept its order within a section that moved.
  private let movedWithSection: Bool
  /// Whether it has parted from the items on both sides of it.
  private let isAlone: Bool
  /// Whether the item next to it, on one side or the other, is the same as before.
  let isInRun: Bool
  private let update: Reconciliation
  /// Whether it is a carousel's card, which has no neighbours in other sections.
  private let staysInSection: Bool

  init?(_ candidate: AnchorCandidate, in update: Reconciliation, staysInSection: Bool) {
    let old = candidate.subject.owner
    let hasCrossed = !update.crossings.isEmpty && old.place.flatMap { update.crossings[$0] } != nil
    guard let subject = candidate.subject.remapped(through: update), !(hasCrossed && staysInSection) else {
      return nil
    }
    let run =
      hasCrossed
      ? nil : old.item.flatMap(update.itemMatch(forSection: subject.owner.section).run(containingOld:))
    let keptOrderInSection = !hasCrossed && run?.isMoved != true
    let sectionMoved =
      !staysInSection && update.sectionMatch.run(containingOld: old.section)?.isMoved != false
    self.candidate = candidate
    self.subject = subject
    self.update = update
    self.staysInSection = staysInSection
    keptOrder = keptOrderInSection && !sectionMoved
    movedWithSection = keptOrderInSection && sectionMoved
    isAlone = run?.count == 1
    isInRun = run != nil && !isAlone
  }

  var old: ItemOrSection { candidate.subject.owner }
  var new: ItemOrSection { subject.owner }

  /// The row that takes over from the first, which may be the first itself. It is nil if all have moved apart.
  static func firstThatKeptOrder(among rows: [Survivor]) -> Survivor? {
    if let row = rows.first(where: { $0.stays(among: rows) }) { return row }
    if let row = rows.first(where: { $0.old == $0.new }) ?? rows.first(where: \.keptOrder) { return row }
    // Rows that went somewhere together, as when a section is split or moved, are followed there.
    return rows.first { $0.movedWithSection || rows.contains(where: $0.isFollowed(by:)) }
  }

  /// Whether the row has not moved in relation to `others`.
  ///
  /// When A and B become B and A, the match calls one of them unmoved, yet holding that one still would shift
  /// every other row. So a row that has left both of its neighbours, and that another has passed, counts as moved.
  func stays(among others: [Survivor]) -> Bool {
    guard keptOrder, isAlone, places != nil,
      others.contains(where: { (old < $0.old) != (new < $0.new) })
    else { return keptOrder }
    return !isParted(by: SurvivingNeighbors(in: update))
  }

  /// Whether it is an item that has left both of its surviving neighbours. An end of its carousel counts as one.
  func isParted(by neighbors: SurvivingNeighbors) -> Bool {
    guard let (oldPlace, newPlace) = places else { return false }
    guard staysInSection else { return !neighbors.keepsANeighbor(oldPlace, nowAt: newPlace) }
    let match = update.itemMatch(forSection: newPlace.section)
    return [-1, 1].allSatisfy { step in
      match.matchedIndex(beside: oldPlace.item, step: step, inOld: true).flatMap(match.newIndex(ofOld:))
        != match.matchedIndex(beside: newPlace.item, step: step, inOld: false)
    }
  }

  /// Whether the update adds and removes nothing in the list, or for a card in its carousel.
  var isOnlyReordered: Bool {
    guard staysInSection else { return update.keepsEveryItem }
    let match = update.itemMatch(forSection: new.section)
    return match.removed.isEmpty && match.inserted.isEmpty
  }

  /// Whether no item has come in between this row and `next`, which is a later one.
  func isStillBeside(_ next: Survivor) -> Bool {
    guard let (oldPlace, newPlace) = places, let (oldNext, newNext) = next.places else { return true }
    return update.new.itemCount(from: newPlace, to: newNext)
      <= update.old.itemCount(from: oldPlace, to: oldNext)
  }

  private var places: (old: ItemPlace, new: ItemPlace)? {
    if let oldPlace = old.place, let newPlace = new.place { (oldPlace, newPlace) } else { nil }
  }

  /// Whether `other` came next both before the update and after it.
  private func isFollowed(by other: Survivor) -> Bool {
    func next(_ owner: ItemOrSection) -> ItemOrSection {
      ItemOrSection(section: owner.section, item: owner.item.map { $0 + 1 } ?? 0)
    }
    return other.old == next(old) && other.new == next(new)
  }
}

extension SectionList {
  /// How many items there are from `first` up to `second`, which is not counted.
  @MainActor
  func itemCount(from first: ItemPlace, to second: ItemPlace) -> Int {
    (first.section..<Swift.max(first.section, second.section)).reduce(second.item - first.item) {
      $0 + self[$1].items.count
    }
  }
}
