/// Remembers what the user has done since the anchor was last chosen, and chooses it again when that is needed.
///
/// A pass that only scrolls chooses nothing. The choice waits for the next pass that does something else.
@MainActor
final class AnchorKeeper {
  /// The anchor that the app or a zoom has named, if there is one. A press does not end it, but a scroll does.
  var named: NamedAnchor?
  /// Whether the list stays at its gravity edge while it rests there.
  var followsEdge: Bool = true
  /// Whether Find has gone to a match, and nothing has scrolled since. Following the edge would carry the match away.
  var showsMatch: Bool = false
  /// Whether the last change was a resize, an inset or a layout switch, and the user has done nothing since.
  private(set) var hasJustResized: Bool = false

  private let stack: SectionStack
  private let position: ScrollPosition
  private var attention: Attention?
  private var lastRead: ItemPlace?
  /// The edge that the anchor is held from, during a run of resizes, inset changes and layout switches.
  private var resizeRun: ListEdge?
  private var needsChoice: Bool = false
  /// Where the list was before it was scrolled in this pass, if it was.
  private var offsetBeforeScroll: Double?
  private var edgeHold: EdgeHold = EdgeHold()

  /// How far from its end a list may be and still follow an update there. Nobody can see that it is short of the end.
  private static var endSlack: Double { 4 + Tolerance.rounding }

  init(stack: SectionStack, position: ScrollPosition) {
    self.stack = stack
    self.position = position
  }

  func scroll(to offset: Double, allowsOverscroll: Bool = false) {
    offsetBeforeScroll = offsetBeforeScroll ?? position.offset
    (named, showsMatch) = (nil, false)
    position.scroll(to: offset, allowsOverscroll: allowsOverscroll)
    edgeHold.didScroll(reachingEdge: position.isAt(position.gravity))
    startAfresh(attending: nil)
  }

  func setUserDragging(_ isActive: Bool) {
    guard isActive != edgeHold.isDragging else { return }
    edgeHold.setDragging(isActive)
    needsChoice = true
  }

  /// Takes what the pointer is doing in this pass. A list that has been let go returns to the edge that it was held from.
  ///
  /// - Returns: Whether it does so at the end of a press.
  func followPointer(_ pointer: EdgeHold.Pointer, loaders: @autoclosure () -> LoaderStatus) -> Bool {
    let wasPressing = edgeHold.pointer == .pressing
    needsChoice = needsChoice || pointer != edgeHold.pointer
    edgeHold.setPointer(pointer)
    guard edgeHold.takeReturn(), mayFollowEdge(loadingEdges: loaders().active) else { return false }
    position.anchor = .gravity
    startAfresh(attending: attention)
    // A choice now would judge by the place that the list is leaving, and forget a tapped row that shows from the edge.
    needsChoice = false
    return wasPressing
  }

  /// A list that rests at its old gravity edge moves to the new one.
  func setGravity(_ edge: ListEdge) {
    if position.isAt(position.gravity) && !edgeHold.isDragging && resizeRun == nil { hold(.gravity) }
    position.gravity = edge
  }

  func attend(to key: ElementKey, alignment: Aligning? = nil, isTap: Bool = false) {
    startAfresh(attending: Attention(key: key, alignment: alignment, tap: isTap ? .thisFrame : nil))
  }

  /// Has the row being read chosen afresh, and leaves the attention where it is.
  func forgetRowBeingRead() {
    cancelReturnToEdge()
    startAfresh(attending: attention)
  }

  /// A list that a request has put somewhere does not go back to its edge when it is let go.
  func cancelReturnToEdge() { edgeHold.returnsToEdge = false }

  func endAttention(toItemsInSection id: AnyHashable) {
    guard let place = attention?.key.place, stack.sections[place.section].description.id == id else { return }
    startAfresh(attending: nil)
  }

  /// Takes an anchor that a request or a saved position has decided.
  func hold(_ anchor: ScrollAnchor, reading: ItemPlace? = nil) {
    position.anchor = anchor
    cancelReturnToEdge()
    startAfresh(attending: nil)
    lastRead = reading
  }

  /// Holds an element through every change until the list is scrolled, with as much room after the content as that needs.
  func holdWithRoom(_ key: ElementKey, _ hold: ScrollAnchor.Hold, reading: ItemPlace? = nil) {
    position.reserveRoom(for: key, hold)
    named = NamedAnchor(key, hold)
    self.hold(.content(.element(key), hold), reading: reading)
  }

  /// Holds a requested element through every change, if an end at which pages are still to come keeps it from its alignment.
  func standIfCutShort(_ key: ElementKey, _ aligning: Aligning, loaders: LoaderStatus) {
    let request = NamedAnchor(key, .aligned(aligning), awaitsPages: true)
    guard isCutShort(request, by: loaders.unfinished) else { return }
    hold(.content(.element(key), request.hold))
    named = request
  }

  /// Lets a standing request go. Its element is then attended to, like that of any request that has landed.
  func endStandingRequest() {
    guard let request = named, request.awaitsPages, case .aligned(let aligning) = request.hold else { return }
    named = nil
    attend(to: request.key, alignment: aligning.part == nil ? aligning : nil)
  }

  func endPass(loaders: @autoclosure () -> LoaderStatus) {
    offsetBeforeScroll = nil
    if attention?.tap != nil { attention?.tap = .earlier }
    if let named, named.awaitsPages, !isCutShort(named, by: loaders().unfinished) { endStandingRequest() }
  }

  /// What is on screen now, with what the user has done.
  ///
  /// - Parameters:
  ///   - loadingEdges: The edges that the list must not follow, because pages come in there.
  ///   - slack: How near to its gravity edge the list counts as resting there.
  func screen(loadingEdges: EdgeSet, slack: Double = Tolerance.visible) -> ScreenState {
    var screen = ScreenState(stack, at: position.offset, earlierOffset: offsetBeforeScroll)
    let showsLoadedRow = screen.leaveOutPlaceholders(in: stack)
    // A placeholder that a request has aligned is held all the same, or the row would not arrive where it was asked for.
    if let attention,
      attention.alignment != nil || !showsLoadedRow || attention.key.place.map(stack.isLoaded) != false
    {
      screen.attend(to: attention.key, in: stack, at: position.offset)
    }
    screen.lastRead = lastRead
    let isFree = mayFollowEdge(loadingEdges: loadingEdges) && !edgeHold.isHeld
    // The anchor is the gravity edge while the list is elsewhere only if it has just been sent there.
    screen.followsEdge =
      position.isAt(position.gravity, within: slack)
      ? isFree || stack.place(at: .start) == nil : position.anchor.isGravity
    return screen
  }

  /// Chooses the anchor that will hold through `change`, while the stack still has the old geometry.
  ///
  /// - Returns: The screen as it was, if the change is an update.
  func prepare(for change: PendingChange) -> ScreenState? {
    guard change.altersGeometry || (needsChoice && offsetBeforeScroll == nil && named == nil) else {
      return nil
    }
    // A named item that goes in this update must not keep the list from following its edge through it.
    if let update = change.update { named = named?.remapped(through: update) }
    let isUpdate = change.update?.isStructural == true || (change.altersGeometry && !change.isReversible)
    let slack =
      isUpdate && position.gravity == .end && offsetBeforeScroll == nil ? Self.endSlack : Tolerance.visible
    var screen = screen(loadingEdges: change.loadingEdges, slack: slack)
    if isUpdate, position.isAt(position.gravity, within: slack),
      mayFollowEdge(loadingEdges: change.loadingEdges)
    {
      edgeHold.didKeepFromEdge()
    }
    // The scroll itself has moved the bar, so following the start would move the rows a second time.
    if change.barMovement != 0 && position.gravity == .start && !screen.rows.isEmpty {
      screen.followsEdge = false
    }
    let run = change.resizeEdge(gravity: position.gravity)
    if change.isDragStep {
      named = nil
      position.trimRoom()
    }
    let described =
      isUpdate && !change.isDragStep
      ? change.update.flatMap { AnchorChoice.described(on: screen, by: $0) } : nil
    if let named {
      hold(.content(.element(named.key), named.hold))
    } else if let described {
      cancelReturnToEdge()
      adopt(described, on: screen, for: change, run: nil)
    } else if change.isDragStep || (change.keepsOffset && !screen.followsEdge) {
      position.anchor = .offset(position.offset)
      startAfresh(attending: nil)
    } else if run == nil || run != resizeRun || change.update?.isStructural == true
      || !carryAnchor(through: change.update)
    {
      choose(on: screen, for: change, run: run)
    }
    if change.altersGeometry {
      hasJustResized = !isUpdate || (hasJustResized && change.update?.isStructural == false)
      attention?.tap = nil
    }
    // A bar that the scroll has moved begins no run, or the next bar would not push a list that has come to rest.
    if change.barMovement != 0 && run == .start { resizeRun = nil }
    return change.update == nil ? nil : screen
  }

  private var restsAtStart: Bool { position.isAt(.start) && !edgeHold.isHeld }

  private func mayFollowEdge(loadingEdges: EdgeSet) -> Bool {
    followsEdge && !showsMatch && position.room == nil && named == nil && !loadingEdges[position.gravity]
  }

  private func isCutShort(_ request: NamedAnchor, by loadingEdges: EdgeSet) -> Bool {
    let shortfall = stack.target(holding: .element(request.key), request.hold).offset - position.offset
    return abs(shortfall) >= Tolerance.visible && loadingEdges[shortfall > 0 ? .end : .start]
  }

  private func startAfresh(attending next: Attention?) {
    (attention, lastRead, resizeRun, needsChoice, hasJustResized) = (next, nil, nil, true, false)
  }

  private func choose(on screen: ScreenState, for change: PendingChange, run: ListEdge?) {
    var screen = screen
    // A bar that grows pushes a list that rests at its start, and only a row can be held so.
    if run == .start && restsAtStart && change.barMovement == 0 && !screen.followsEdge
      && screen.attended?.subject.place == nil
    {
      screen.attended = nil
    }
    // A page that is on its way out keeps its hidden fraction, so the turn is as far along as it was.
    if run == .start, change.snapsToPages, let page = screen.rows.first(where: { $0.shownLength >= 1 }),
      stack.projection.isPageLong(page.span.length)
    {
      screen.lastRead = page.subject.place
    }
    var pageEdges = change.pageEdges
    for edge in [ListEdge.start, .end] where pageEdges[edge] {
      change.update.map { screen.addRowBeyondPage(at: edge, through: $0, in: stack, at: position.offset) }
    }
    if pageEdges.isEmpty && change.looksLikeStartPage(on: screen, in: stack) { pageEdges = EdgeSet(.start) }
    let choice = AnchorChoice.choose(
      on: screen, for: .init(update: change.update, pageEdges: pageEdges, holdsLastRow: run == .end))
    adopt(choice, on: screen, for: change, run: run)
  }

  /// Makes a choice the anchor, and carries what is remembered into the new description. With nil the list follows its edge.
  private func adopt(
    _ choice: AnchorChoice?, on screen: ScreenState, for change: PendingChange, run: ListEdge?
  ) {
    // An alignment that an end of the content has clamped away does not outlast an update or a cell's new size.
    if change.altersGeometry && run == nil && attention?.isAligned(in: stack, at: position.offset) == false {
      attention?.alignment = nil
    }
    if screen.attended == nil { attention = nil }
    if screen.rowBeingRead?.subject.place != lastRead { lastRead = nil }
    let tapped =
      choice == nil && change.altersGeometry && run == nil ? tappedRow(on: screen, for: change) : nil
    remapItems(through: change.update)
    (resizeRun, needsChoice) = (run, tapped != nil)
    guard let choice else {
      (position.anchor, lastRead, resizeRun) = (tapped.map { .gravityKeeping($0) } ?? .gravity, nil, nil)
      if change.altersGeometry { attention?.alignment = nil }
      return
    }
    var hold = choice.hold(through: run, restsAtStart: restsAtStart && change.barMovement == 0)
    switch choice.reason {
    case .attention:
      if let alignment = attention?.alignment { hold = .aligned(alignment) }
      // The row that was read while this header was stuck may end up far from what the user then looks at.
      if choice.subject.place == nil && change.altersGeometry { lastRead = nil }
    case .reading:
      lastRead = choice.subject.place
      // A pinned header that has not counted this time may yet count, if its section is collapsed later.
      if !screen.isAttendedPinned { attention = nil }
    case .described:
      (lastRead, attention) = (choice.subject.place, nil)
    case .besidePage:
      lastRead = choice.subject.place
      attention?.alignment = nil
    case .lastRow:
      lastRead = nil
      attention?.alignment = nil
    }
    if run == nil && choice.origin.shows && choice.origin.span.start < choice.origin.clearArea.start {
      hold = .keptInView(hold, before: choice.origin)
    }
    position.anchor = .content(choice.subject, hold)
  }

  /// The row that was tapped just before this change, if it would be the anchor in a list that did not follow its edge.
  private func tappedRow(on screen: ScreenState, for change: PendingChange) -> TappedRow? {
    guard let tap = attention?.tap, !screen.isAttendedPinned else { return nil }
    var unfollowed = screen
    unfollowed.followsEdge = false
    guard let choice = AnchorChoice.choose(on: unfollowed, for: .init(update: change.update)),
      choice.reason == .attention, let key = choice.subject.key
    else { return nil }
    return TappedRow(key: key, span: choice.origin.span, isImmediate: tap == .thisFrame)
  }

  /// Keeps the anchor through a further change in a run, and returns whether its subject is still there.
  private func carryAnchor(through update: Reconciliation?) -> Bool {
    guard let update else { return true }
    guard case .content(let subject, let hold) = position.anchor, let next = subject.remapped(through: update)
    else {
      return false
    }
    position.anchor = .content(next, hold)
    remapItems(through: update)
    return true
  }

  private func remapItems(through update: Reconciliation?) {
    guard let update else { return }
    lastRead = lastRead.flatMap(update.destination(of:))
    attention = attention?.remapped(through: update)
  }
}
