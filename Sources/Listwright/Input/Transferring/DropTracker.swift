/// Follows a drag of the platform's own while it is over the list, and keeps the site that it would be dropped at.
@MainActor
final class DropTracker: PassPart {
  private(set) var site: DropSite?
  private let hits: HitTester
  private let judge: DropJudge
  private let callbacks: CallbackQueue
  private let link: HostLink
  private let clock: ListClock
  private var edges: EdgeScrolling
  private var drag: (payload: DragPayload, point: ListPoint)?
  /// Where a drag is that only a list inside this one could take. This list still scrolls at its edges.
  private var passingPoint: ListPoint?
  /// The sites that `site` was chosen from. The app is not asked again until they or the description change.
  private var judgedSites: [DropSite]?
  /// The item that the drag is over, and when it came there. The time is nil once the app has been told, or need not be.
  private var resting: (place: ItemPlace, since: Double?)?

  /// The seconds for which a drag rests over an item before the app is told.
  private static var restTime: Double { 0.7 }

  init(hits: HitTester, judge: DropJudge, callbacks: CallbackQueue, link: HostLink, clock: ListClock) {
    self.hits = hits
    self.judge = judge
    self.callbacks = callbacks
    self.link = link
    self.clock = clock
    edges = EdgeScrolling(hits: hits, clock: clock)
  }

  var isOverList: Bool { point != nil }
  private var point: ListPoint? { drag?.point ?? passingPoint }

  var overlay: (content: ListOverlay, frame: AxisRect)? {
    site.flatMap(hits.stack.markerFrame(for:)).map { (.dropMarker, $0) }
  }

  var needsFrame: Bool { edges.needsFrame(withPointerAt: point) || resting?.since != nil }

  func accepts(_ payload: DragPayload) -> Bool { judge.accepts(payload) }

  func move(_ payload: DragPayload, to point: ListPoint) -> Bool {
    guard point.isFinite, payload === drag?.payload || accepts(payload) else {
      return false
    }
    if payload !== drag?.payload { judgedSites = nil }
    drag = (payload, point)
    chooseSite(at: clock.now)
    link.setNeedsPass()
    return site != nil
  }

  func pass(at point: ListPoint) {
    leave()
    passingPoint = point.isFinite ? point : nil
  }

  func leave() {
    listIsOffScreen()
    link.setNeedsPass()
  }

  func listIsOffScreen() {
    (drag, site, judgedSites, resting, passingPoint) = (nil, nil, nil, nil, nil)
  }

  func drop(_ payload: DragPayload, at point: ListPoint) -> PendingDrop? {
    defer { leave() }
    // Choosing again could find a view that has come since, and the drop must go where it was shown.
    let isShown = payload === drag?.payload && point == drag?.point && judgedSites != nil
    return isShown || move(payload, to: point) ? site.flatMap { judge.drop(of: payload, at: $0) } : nil
  }

  func advance(didUserScroll: Bool) -> Double { edges.advance(withPointerAt: point) }

  func remap(through update: Reconciliation) {
    (site, judgedSites) = (nil, nil)
    resting = resting.flatMap { old in update.destination(of: old.place).map { ($0, old.since) } }
  }

  /// Looks again, since the rows may have moved under a pointer that has not.
  func didPlaceElements() {
    guard drag != nil else { return }
    chooseSite(at: clock.passTime)
    guard let (place, since) = resting, let since, clock.passTime - since >= Self.restTime else { return }
    resting?.since = nil
    callbacks.append { [action = restAction(at: place), item = hits.stack.item(at: place)] in action?(item) }
  }

  private func chooseSite(at time: Double) {
    guard let (payload, point) = drag else { return }
    let hovered = hits.element(at: point, frame: \.animation.currentPose.frame)?.key.owner.place
    if hovered != resting?.place { resting = hovered.map { ($0, restAction(at: $0) == nil ? nil : time) } }
    let sites = hits.stack.dropSites(at: hits.spot(at: point), over: hovered)
    guard sites != judgedSites else { return }
    judgedSites = sites
    site = sites.first { judge.drop(of: payload, at: $0) != nil }
  }

  private func restAction(at place: ItemPlace) -> ((Any) -> Void?)? {
    hits.stack.sections[place.section].description.handlers.interactions.onDragRest
  }
}
