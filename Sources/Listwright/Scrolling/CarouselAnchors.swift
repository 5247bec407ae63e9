import ListwrightDiff

/// Chooses the item that each carousel holds still, by the same rule as the list's own anchor.
@MainActor
final class CarouselAnchors {
  private let stack: SectionStack
  private let clock: ListClock
  /// The carousels whose anchors must be chosen once the next pass has measured their cards.
  private var unchosen: [SectionState] = []
  /// The carousels that were gliding when an update came, each with a card that must stay where it was drawn.
  private var interruptedGlides: [(section: SectionState, item: Int, distance: Double)] = []

  /// The paging carousel that a finger was turning when a resize came, and its breadth before that.
  private var interruptedTurn: (section: SectionState, breadth: Double)?

  init(stack: SectionStack, clock: ListClock) {
    self.stack = stack
    self.clock = clock
  }

  /// Makes a carousel rest at `offset`. A card that was in view and still is moves by exactly the difference.
  func scroll(_ section: SectionState, to offset: Double, on track: any OrthogonalTrack) {
    let previous = section.carousel.restingOffset(on: track)
    let (start, end) = (max(previous, offset), min(previous, offset) + track.breadth)
    let isAtStop =
      offset == 0
      || (track.scrolling != .continuous && track.restingOffset(from: offset, proposed: offset) == offset)
    section.carousel.isAttended = false
    if !isAtStop, start < end, let item = track.items(in: start...end).first?.index {
      section.carousel.hold(item, at: offset, on: track)
    } else {
      let item = track.firstItem(stoppingAtOrAfter: offset)
      section.carousel.anchor =
        offset > 0 || track.period != nil
        ? (item, .pastStop(track.distance(pastStopOf: item, at: offset))) : nil
    }
    chooseAfterMeasuring(in: section)
  }

  func chooseAfterMeasuring(in section: SectionState) {
    if !unchosen.contains(where: { $0 === section }) { unchosen.append(section) }
  }

  func didMeasure() {
    for section in unchosen { choose(in: section, keepsItem: section.carousel.isAttended) }
    unchosen.removeAll(keepingCapacity: true)
  }

  /// Holds a card that the user has pressed or focused, if the item is in a carousel.
  func attend(to place: ItemPlace) {
    let section = stack.sections[place.section]
    guard let track = section.geometry?.track,
      !unchosen.contains(where: { $0 === section && section.carousel.isAttended })
    else { return }
    let (offset, frame) = (section.carousel.restingOffset(on: track), track.frame(ofItem: place.item))
    // Holding a card that has moved out of view under the finger would bring it back, so the one being read is chosen afresh.
    guard track.side(of: frame, at: offset) + frame.breadth > -Tolerance.rounding else {
      section.carousel.isAttended = false
      return choose(in: section, keepsItem: false)
    }
    section.carousel.hold(place.item, at: offset, on: track)
    section.carousel.isAttended = true
    choose(in: section, keepsItem: true)
  }

  /// Forgets a position that an end has clamped away, because a cell of the section is about to change size.
  func prepareForCellResize(inSection index: Int) {
    let section = stack.sections[index]
    if let track = section.geometry?.track, isProvisional(section.carousel, on: track) {
      choose(in: section, keepsItem: true)
    }
  }

  /// Chooses what every carousel will hold through `change`, while the stack still has the old geometry.
  func prepare(for change: PendingChange, pannedSection: SectionState?) {
    guard change.update != nil || change.isNewProjection else { return }
    let replaced = change.isNewProjection ? nil : change.update?.replacedSections
    for index in replaced ?? Array(stack.sections.indices) {
      let section = stack.sections[index]
      let track = section.geometry?.track
      guard track != nil || section.carousel.anchor != nil else { continue }
      let match = change.update.flatMap { update in
        update.sectionMatch.newIndex(ofOld: index).map { update.itemMatch(forSection: $0) }
      }
      if !change.isReversible { section.carousel.isInResizeRun = false }
      guard let track else {
        // The section has another layout for now, and keeps its card in case it becomes a carousel again.
        if let match, let (item, hold) = section.carousel.anchor {
          section.carousel.anchor = match.newIndex(ofOld: item).map { ($0, hold) }
        }
        continue
      }
      if section === pannedSection && track.scrolling.isPaged { interruptedTurn = (section, track.breadth) }
      if !change.isDragStep, match?.isIdentity == false, let update = change.update,
        let described = AnchorChoice.described(
          on: section.carousel.screen(on: track, inSection: index, keepsItem: false), by: update),
        described.subject.place?.section == update.sectionMatch.newIndex(ofOld: index)
      {
        section.carousel.adopt(described, on: track, isResize: false)
      } else if change.keepsOffset {
        // The same index at the same distance is the same offset, for as long as the cards keep their size.
        continue
      } else if let update = change.update, let match, !match.isIdentity {
        remap(through: update, match: match, in: section, at: index, isPanned: section === pannedSection)
      } else if change.isReversible {
        beginResizeRun(in: section, on: track, isPanned: section === pannedSection)
      } else if isProvisional(section.carousel, on: track) {
        choose(in: section, keepsItem: true)
      }
    }
  }

  /// Lets each interrupted glide or turn go on from where it was, now that the stack has the new geometry.
  func didApplyChange() {
    if let (section, breadth) = interruptedTurn.take(), let track = section.geometry?.track, breadth > 0,
      case (let item, .pastStop(let distance))? = section.carousel.anchor
    {
      section.carousel.anchor = (item, .pastStop(distance * track.breadth / breadth))
    }
    for (section, item, distance) in interruptedGlides {
      guard let track = section.geometry?.track else { continue }
      let drawn = track.frame(ofItem: item).side - distance
      section.carousel.glide.continueFrom(
        track.shortest(drawn - section.carousel.restingOffset(on: track)), at: clock.passTime)
    }
    interruptedGlides.removeAll(keepingCapacity: true)
  }

  private func beginResizeRun(in section: SectionState, on track: any OrthogonalTrack, isPanned: Bool) {
    // A carousel that pages keeps its first page, even if it has never been scrolled.
    if section.carousel.anchor == nil && track.scrolling.isPaged { choose(in: section, keepsItem: false) }
    guard let (item, hold) = section.carousel.anchor, !section.carousel.isInResizeRun else { return }
    defer { section.carousel.isInResizeRun = true }
    let offset = section.carousel.restingOffset(on: track)
    if case .distance = hold {
      choose(in: section, keepsItem: true, isResize: true)
    } else if case .pastStop = hold, !isPanned, track.restingOffset(from: offset, proposed: offset) == offset
    {
      section.carousel.anchor = (item, .nearestStop(track.distance(pastStopOf: item, at: offset)))
    } else if case .aligned = hold, section.carousel.restsAtStart(on: track) {
      choose(in: section, keepsItem: true)
    }
  }

  /// Whether a position holds only until the next update: it is clamped, or belongs to a run of resizes.
  private func isProvisional(_ position: CarouselPosition, on track: any OrthogonalTrack) -> Bool {
    switch position.anchor?.hold {
    case .throughResize, .nearestStop: true
    default: position.isClamped(on: track)
    }
  }

  private func remap(
    through update: Reconciliation, match: IndexMatch, in section: SectionState, at index: Int, isPanned: Bool
  ) {
    guard let track = section.geometry?.track else { return }
    let change = AnchorChoice.Change(update: update, staysInSection: true)
    let newIndex = update.sectionMatch.newIndex(ofOld: index)
    let isGliding = section.carousel.glide.isMoving(at: clock.passTime)
    let drawn = section.carouselOffset(at: clock.passTime)
    if isGliding,
      let choice = AnchorChoice.choose(on: ScreenState(track, inSection: index, at: drawn), for: change),
      let place = choice.subject.place, place.section == newIndex
    {
      interruptedGlides.append((section, place.item, choice.origin.span.start))
    }
    if isGliding, let (item, hold) = section.carousel.anchor, case .aligned = hold {
      // A request under way follows its item, and ends where the carousel is drawn if the item has gone.
      if let next = match.newIndex(ofOld: item) {
        section.carousel.anchor = (next, hold)
        return
      }
      scroll(section, to: track.limited(drawn), on: track)
      section.carousel.glide = Glide()
    }
    var screen = section.carousel.screen(on: track, inSection: index, keepsItem: true)
    if isPanned { screen.followsEdge = false }
    let choice = AnchorChoice.choose(on: screen, for: change)
    if let choice, choice.subject.place?.section != newIndex {
      return section.carousel.keepIndex(through: match)
    }
    section.carousel.adopt(choice, on: track, isResize: false)
  }

  private func choose(in section: SectionState, keepsItem: Bool, isResize: Bool = false) {
    guard let track = section.geometry?.track else { return }
    // Without an update the section's index plays no part, so any will do.
    let screen = section.carousel.screen(on: track, inSection: 0, keepsItem: keepsItem)
    if !isResize, case (let item, .aligned)? = section.carousel.anchor {
      section.carousel.hold(item, at: section.carousel.restingOffset(on: track), on: track)
    }
    section.carousel.adopt(AnchorChoice.choose(on: screen, for: .init()), on: track, isResize: isResize)
  }
}
