import ListwrightDiff

// Between a carousel's position and the choice of its anchor.
@MainActor
extension CarouselPosition {
  /// What the carousel shows where it rests.
  ///
  /// - Parameter keepsItem: Whether the item that is held now stays the anchor for as long as it shows.
  func screen(on track: any OrthogonalTrack, inSection section: Int, keepsItem: Bool) -> ScreenState {
    let offset = restingOffset(on: track)
    var screen = ScreenState(track, inSection: section, at: offset)
    screen.followsEdge = restsAtStart(on: track)
    let snapsToGroups = track.scrolling != .continuous && track.scrolling != .paging
    let held = anchor.map { ItemPlace(section: section, item: $0.item) }
    if isAttended { screen.attended = screen.rows.first { $0.subject.place == held } }
    if keepsItem && !isAttended { screen.lastRead = held }
    if screen.lastRead == nil && snapsToGroups {
      // A carousel that has reached its end may rest between two stops, and the usual rule then chooses.
      let item = track.firstItem(stoppingAtOrAfter: offset)
      if abs(track.distance(pastStopOf: item, at: offset)) < Tolerance.visible
        || track.scrolling == .groupPagingCentered
      {
        screen.lastRead = ItemPlace(section: section, item: item)
      }
    }
    return screen
  }

  /// Whether the carousel stays at its start through a change. One that pages keeps its first page instead.
  func restsAtStart(on track: any OrthogonalTrack) -> Bool {
    restingOffset(on: track) < Tolerance.visible && !track.scrolling.isPaged && track.period == nil
  }

  /// Holds the chosen item where it is, or with nil rests at the start. `track` has the geometry before the change.
  mutating func adopt(_ choice: AnchorChoice?, on track: any OrthogonalTrack, isResize: Bool) {
    (isAttended, isInResizeRun) = (choice?.reason == .attention, false)
    guard let choice, let item = choice.subject.place?.item, let origin = choice.origin.subject.place?.item
    else {
      anchor = nil
      return
    }
    if track.scrolling != .continuous {
      // An alignment is not kept here, since the offset that gives it may no longer be a stop.
      anchor = (item, .pastStop(track.distance(pastStopOf: origin, at: restingOffset(on: track))))
    } else if isAttended, let hold = anchor?.hold, case .aligned = hold, !isClamped(on: track) {
      anchor = (item, hold)
    } else {
      anchor = (
        item,
        isResize
          ? .throughResize(choice.origin.resizeHold(from: .start)) : .distance(choice.origin.span.start)
      )
    }
  }

  /// Holds an item exactly where it is drawn with the carousel at `offset`.
  mutating func hold(_ item: Int, at offset: Double, on track: any OrthogonalTrack) {
    anchor =
      track.scrolling == .continuous
      ? (item, .distance(track.side(of: track.frame(ofItem: item), at: offset)))
      : (item, .pastStop(track.distance(pastStopOf: item, at: offset)))
  }

  /// Holds whichever item stands in the place of the one that is held now.
  mutating func keepIndex(through match: IndexMatch) {
    guard let (item, hold) = anchor else { return }
    anchor = match.newCount > 0 ? (min(match.position(replacing: item), match.newCount - 1), hold) : nil
  }
}

extension OrthogonalScrolling {
  /// Whether a carousel moves one page at a time.
  var isPaged: Bool { self != .continuous && self != .continuousGroupLeadingBoundary }
}
