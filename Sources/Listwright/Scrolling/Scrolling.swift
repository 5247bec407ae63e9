/// Owns where the list is scrolled to. Every other part reads the offset here, and asks here to change it.
@MainActor
final class Scrolling {
  let carousels: Carousels
  let carouselAnchors: CarouselAnchors
  /// Whether updates keep the row being read in place, and not the offset.
  var anchorsToItems: Bool = true
  let userScrolling: UserScrolling
  let sideways: SidewaysScrolling
  private let carouselRequests: CarouselRequests
  private let stack: SectionStack
  private let link: HostLink
  private let loaders: EdgeLoaders
  private let position: ScrollPosition
  private let anchors: AnchorKeeper
  private let requests: RequestRunner
  private let restorer: PositionRestorer
  private var saver: PositionSaver
  private var expectsMove: Bool = false

  init(
    stack: SectionStack, presentation: ListPresentation, link: HostLink, clock: ListClock,
    callbacks: CallbackQueue
  ) {
    let (loaders, log) = (presentation.loaders, presentation.log)
    (self.stack, self.loaders, self.link) = (stack, loaders, link)
    position = ScrollPosition(stack: stack)
    sideways = SidewaysScrolling(stack: stack, link: link, log: log)
    anchors = AnchorKeeper(stack: stack, position: position)
    carouselAnchors = CarouselAnchors(stack: stack, clock: clock)
    carousels = Carousels(stack: stack, clock: clock, anchors: carouselAnchors)
    requests = RequestRunner(
      stack: stack, position: position, anchors: anchors, carousels: carousels, clock: clock,
      callbacks: callbacks, log: log)
    carouselRequests = CarouselRequests(stack: stack, carousels: carousels, callbacks: callbacks, log: log)
    restorer = PositionRestorer(
      stack: stack, carouselAnchors: carouselAnchors, sectionLoaders: presentation.sectionLoaders)
    saver = PositionSaver(
      stack: stack, anchors: anchors, restorer: restorer, loaders: loaders, sideways: sideways)
    userScrolling = UserScrolling(
      stack: stack, position: position, anchors: anchors, requests: requests, restorer: restorer)
    carousels.onUserScroll = { [restorer, anchors, weak carouselRequests] id in
      carouselRequests?.cancel(inSection: id)
      restorer.cancelCarousel(inSection: id)
      anchors.endAttention(toItemsInSection: id)
    }
  }

  var gravity: ListEdge {
    get { position.gravity }
    set { anchors.setGravity(newValue) }
  }

  var followsEdge: Bool {
    get { anchors.followsEdge }
    set { anchors.followsEdge = newValue }
  }

  var offset: Double { position.offset }
  /// The offset as the app sees it, from zero at the start.
  var offsetFromStart: Double { offset - position.offset(at: .start) }
  var contentLength: Double { position.contentLength }
  /// Whether rows out of view can take other lengths, with nothing moving on screen and no scroll missing its goal.
  var isHeldByContent: Bool {
    switch position.anchor {
    case .offset, .offsetBefore: false
    default: requests.request == nil
    }
  }
  var hasNamedAnchor: Bool { anchors.named != nil }
  var needsFrame: Bool { requests.isUnderWay || carouselRequests.isUnderWay }
  /// The offsets at which the list can rest.
  var range: ClosedRange<Double> { position.range }
  var isFollowingEnd: Bool { gravity == .end && position.anchor.seeksGravity }
  var isAnimatingRequest: Bool { requests.isUnderWay }
  /// The offset at which the animated request that is under way will land, by the sizes that are known now.
  var animatedRequestTarget: Double? { requests.isUnderWay ? target(of: requests.request).offset : nil }
  /// How far the list has still to glide to the stop that the user's scroll leads to.
  var snapLeft: Double {
    requests.request?.glideDuration == nil ? 0 : abs(target(of: requests.request).offset - offset)
  }
  /// Whether this pass will move the list at once, for a request or to a saved position.
  var isAboutToJump: Bool { requests.request?.isAnimated == false || restorer.isUntried }
  /// Whether the waiting request will put the keyboard's focus in a row.
  var isAboutToEdit: Bool { requests.request?.beginsEditing == true }
  /// The item that the waiting request is for.
  var requestedItem: ItemPlace? { requests.request?.element?.place }
  /// Whether the app has asked for a place that the list has not set out for yet.
  var hasNewDestination: Bool { (requests.request != nil && !requests.isUnderWay) || restorer.isUntried }
  /// The section of a saved item that is missing, while pages are loaded to find it.
  var sectionAwaitingPages: IDDigest? { restorer.wantsPages ? restorer.waiting?.anchors.first?.section : nil }

  func savedPosition(includesUntried: Bool = true) -> ListPosition {
    saver.position(gravity: gravity, reservesRoom: position.room != nil, includesUntried: includesUntried)
  }

  func isAt(_ edge: ListEdge) -> Bool { position.isAt(edge) }

  /// Whether an edge is within one viewport, or a saved position is waiting for an item that is not loaded.
  func needsPage(at edge: ListEdge) -> Bool {
    let distance = edge == .start ? offset - range.lowerBound : position.offset(at: .end) - offset
    return distance < stack.projection.size.length || restorer.wantsPages
  }

  /// Where `request` would put the viewport, or without one where the anchor puts it.
  func target(of request: ScrollRequest?) -> ViewportTarget {
    request?.target(from: position, in: stack) ?? position.target
  }

  /// The one way in for a request, whoever makes it. It cancels the last request and a waiting saved position,
  /// and with nil it does only that.
  func request(_ request: ScrollRequest?) {
    restorer.begin(nil)
    // Which way the nearest place lies must not change as rows are measured, so the anchor has to be in view.
    anchors.forgetRowBeingRead()
    (anchors.named, anchors.showsMatch) = (nil, request?.isForMatch == true)
    position.trimRoom()
    requests.start(request)
    link.setNeedsPass()
  }

  /// The way in for a request that moves one carousel alone.
  func request(_ request: CarouselRequests.Request) {
    restorer.cancelCarousel(inSection: request.item.section)
    carouselRequests.start(request)
    link.setNeedsPass()
  }

  /// Takes the update that is waiting as the user's own move of some rows, and scrolls the least that then shows one of them.
  ///
  /// - Parameter end: Where the rows end now. Unless that is above the viewport, the others make way and the list stays still.
  func followMove(of key: ElementKey, endingAt end: Double) {
    guard !hasNewDestination else { return }
    expectsMove = end > offset
    request(ScrollRequest(destination: .element(key), aligning: Aligning(alignment: .nearest)))
  }

  /// Names the anchor, until the list is next scrolled. With nil the usual rule chooses.
  func hold(_ named: NamedAnchor?) {
    request(nil)
    anchors.named = named
  }

  func hold(at point: ListPoint) { hold(NamedAnchor(under: point, in: stack, offset: offset)) }

  /// Holds an element at a distance from the safe area until the list is scrolled, with whatever room that needs.
  func holdWithRoom(_ key: ElementKey, at distance: Double) {
    anchors.holdWithRoom(key, .restored(distance))
  }

  /// Holds an element at a distance from the viewport's start, with whatever room that needs.
  func holdInPlace(_ key: ElementKey, at distance: Double) { anchors.holdWithRoom(key, .distance(distance)) }

  /// Ends that hold, and keeps only the room that is in view.
  func releaseHeldElement() {
    anchors.named = nil
    position.trimRoom()
  }

  /// Scrolls the least that shows an element that keys have gone to.
  func reveal(_ key: ElementKey) {
    let nearest = ScrollRequest(destination: .element(key), aligning: Aligning(alignment: .nearest))
    // A needless request would follow the item if the key's own action moved it.
    let isNeeded = abs(target(of: nearest).offset - offset) >= Tolerance.visible
    request(isNeeded ? nearest : nil)
    if !isNeeded { attend(to: key) }
  }

  func restore(_ saved: ListPosition) {
    request(nil)
    restorer.begin(saved)
    sideways.scroll(to: saved.sideways, waits: true)
  }

  /// Lets the list follow its edge again, if it is still there, once Find has no match to keep in view.
  func releaseMatch() { anchors.showsMatch = false }

  func stopAnimatedRequest() {
    if requests.isUnderWay || snapLeft > 0 { requests.start(nil) }
  }

  /// Notes that the user has pressed the list, wherever that is. What was waiting to move it no longer does.
  func didPress() {
    restorer.releaseItem()
    anchors.endStandingRequest()
  }

  /// Notes that the user has pressed, tapped, focused or begun to edit an element, which then holds still.
  func attend(to key: ElementKey, isTap: Bool = false) {
    didPress()
    anchors.attend(to: key, isTap: isTap)
    if let place = key.place { carouselAnchors.attend(to: place) }
  }

  /// Takes what the pointer is doing in this pass, and returns whether the end of a press sends the list back to its edge.
  func followPointer(_ pointer: EdgeHold.Pointer) -> Bool {
    anchors.followPointer(pointer, loaders: loaders.status)
  }

  /// Chooses what holds still through `change`, has `apply` give the change to the stack, and returns its result.
  func holdStill<Result>(through change: PendingChange, apply: () -> Result) -> Result {
    var change = change
    if expectsMove, change.update?.keepsEveryItem == true { change.isDragStep = true }
    expectsMove = false
    change.keepsOffset = !anchorsToItems && !change.isResize
    change.snapsToPages = userScrolling.snapping == .pages
    if change.isReversible {
      if !anchors.hasJustResized { stack.beginResizeRun() }
      requests.prepareForResize()
    }
    let screen = anchors.prepare(for: change)
    if let update = change.update, let screen {
      saver.beforeUpdate = (screen, update, position.room != nil)
      requests.remap(through: update, pageEdges: change.pageEdges)
      restorer.remap(through: update, on: screen)
    }
    carouselAnchors.prepare(for: change, pannedSection: carousels.pannedSection)
    let result = position.carryRoom(through: change.update, apply: apply)
    if change.barMovement != 0 && change.update == nil {
      position.allowOverscroll(to: position.offset + change.barMovement)
    }
    carouselAnchors.didApplyChange()
    saver.beforeUpdate = nil
    return result
  }

  /// Restores a saved position whose items have arrived, and takes the waiting request one frame further.
  ///
  /// - Parameter measure: Measures an element wherever it is, and returns its cell.
  func advance(in pass: PassContext, isNewDescription: Bool, measure: (ElementKey) -> (any ListCell)?)
    -> ScrollProgress
  {
    var hasRestored = false
    if let step = restorer.advance(isNewDescription: isNewDescription, loaders: loaders.status) {
      if case .content(let subject, let hold) = step.anchor {
        if step.reservesRoom, let key = subject.key {
          anchors.holdWithRoom(key, hold, reading: subject.place)
        } else {
          anchors.hold(step.anchor, reading: subject.place)
        }
      }
      if case .edge(let edge) = step.anchor { requests.start(ScrollRequest(destination: .edge(edge))) }
      hasRestored = step.isNew
    }
    guard stack.hasDescription else { return ScrollProgress() }
    let duration = pass.animation?.usableDuration ?? 0
    let (landing, distance) = requests.advance(duration: duration, measure: measure)
    carouselRequests.advance(duration: duration, isNewDescription: isNewDescription)
    userScrolling.count(distance, in: pass)
    if let key = landing?.element { sideways.reveal(key, part: landing?.partAcross) }
    return ScrollProgress(landing: landing, distance: distance, hasRestored: hasRestored)
  }

  /// Takes the offset that filling the viewport arrived at, and returns how far `landing` has moved the list.
  @discardableResult
  func accept(_ offset: Double, landing: ScrollRequest?) -> Double {
    var distance: Double = 0
    if let landing { distance = requests.land(landing, at: offset) } else { position.accept(offset) }
    if case .content(_, .restored) = position.anchor, !position.isClamped, !restorer.awaitsRows {
      restorer.didLand()
    }
    if let landing, landing.keepsAlignment, !landing.reservesRoom, landing.aligning.alignment != .nearest,
      let key = landing.subject(in: stack)?.key
    {
      anchors.standIfCutShort(key, landing.aligning, loaders: loaders.status)
    }
    if case .left = position.room { position.trimRoom() }
    carouselAnchors.didMeasure()
    if landing?.keepsAlignment == false, let place = landing?.element?.place {
      carouselAnchors.attend(to: place)
    }
    anchors.endPass(loaders: loaders.status)
    return distance
  }
}
