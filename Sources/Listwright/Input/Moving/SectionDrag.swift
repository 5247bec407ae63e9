/// Follows a drag that moves a whole section by its header. A marker shows where it would go.
@MainActor
final class SectionDrag: Gesture {
  /// A place on one side of a section.
  private struct Site: Equatable {
    let section: Int
    let isAfter: Bool
  }

  private let hits: HitTester
  private let choices: Choices
  private let presentation: ListPresentation
  private let link: HostLink
  private var lifted: LiftedElement
  /// The site that the pointer means, and whether the section may go there.
  private var site: (place: Site, isAllowed: Bool)?

  init(hits: HitTester, choices: Choices, presentation: ListPresentation, link: HostLink, clock: ListClock) {
    (self.hits, self.choices, self.presentation, self.link) = (hits, choices, presentation, link)
    lifted = LiftedElement(hits: hits, clock: clock)
  }

  var isActive: Bool { lifted.key != nil }
  var needsFrame: Bool { lifted.needsFrame }

  var overlay: (content: ListOverlay, frame: AxisRect)? {
    guard let (site, isAllowed) = site, isAllowed else { return nil }
    let (span, area) = (stack.span(ofSection: site.section), stack.landingArea(inSection: nil))
    // The edge of a long section may be out of view, and the marker then waits at that end of the list.
    let shown = area.start + 1...max(area.start + 1, area.end - 1)
    let offset = hits.scrolling.offset
    return (
      .dropMarker,
      stack.markerFrame(at: offset + shown.clamping((site.isAfter ? span.end : span.start) - offset))
    )
  }

  private var stack: SectionStack { hits.stack }

  func carries(_ place: ItemPlace) -> Bool { place.section == lifted.key?.section }

  func wants(_ start: GestureStart) -> Bool {
    LiftedElement.lifts(start) && hits.element(at: start.point).map { isHandle($0.key) } == true
  }

  func begin(_ start: GestureStart) {
    guard let header = hits.element(at: start.point) else { return }
    site = nil
    lifted.lift(header, at: start.point)
    link.host?.giveFeedback()
  }

  func move(to point: ListPoint, scale: Double) { lifted.move(to: point) }

  func end(isCancelled: Bool, velocity: ListPoint) {
    if !isCancelled { chooseSite() }
    let (source, last) = (lifted.key?.section, site.take())
    lifted.drop()
    if !isCancelled, let source, let last, last.isAllowed { perform(moving: source, to: last.place) }
  }

  func steps(at key: ElementKey) -> [GestureStep] {
    guard isHandle(key) else { return [] }
    let (movable, strings) = (movableSections, presentation.strings)
    return [(strings.moveUp, -1), (strings.moveDown, 1)].compactMap { title, step in
      guard
        let passed = step < 0
          ? movable.last(where: { $0 < key.section }) : movable.first(where: { $0 > key.section })
      else { return nil }
      let site = Site(section: passed, isAfter: step > 0)
      guard allowedMove(of: key.section, to: site) != nil else { return nil }
      return GestureStep(
        arrow: (step, 0),
        action: RowAction(title) { [weak self] in self?.perform(moving: key.section, to: site) })
    }
  }

  func advance(didUserScroll: Bool) -> Double { lifted.advance() }

  func remap(through update: Reconciliation) { site = nil }

  func didPlaceElements() {
    if lifted.key.map(isHandle) == false { lifted.drop() }
    lifted.draw()
    chooseSite()
  }

  private var movableSections: [Int] { stack.sections.indices.filter { setting(ofSection: $0) != nil } }

  private func setting(ofSection index: Int) -> SectionMoveSetting? {
    stack.sections[index].description.setting(SectionMoveSetting.self)
  }

  private func isHandle(_ key: ElementKey) -> Bool {
    setting(ofSection: key.section) != nil && key == stack.headerKey(ofSection: key.section)
  }

  private func chooseSite() {
    guard let source = lifted.key?.section else {
      site = nil
      return
    }
    let (position, hovered) = (lifted.position, stack.section(at: lifted.position))
    let span = stack.span(ofSection: hovered)
    var next = Site(section: hovered, isAfter: position > (span.start + span.end) / 2)
    if setting(ofSection: hovered) == nil {
      let nearest = movableSections.min { abs($0 - hovered) < abs($1 - hovered) } ?? source
      next = Site(section: nearest, isAfter: nearest < hovered)
    }
    guard next != site?.place else { return }
    site = (next, allowedMove(of: source, to: next) != nil)
    if site?.isAllowed == true { link.host?.giveFeedback() }
  }

  /// It is nil if the move would change nothing, if the app vetoes it, or if the ids could not tell the app which it is.
  private func allowedMove(of source: Int, to site: Site) -> SectionMove? {
    let movable = movableSections
    let successor = movable.first { $0 != source && $0 >= site.section + (site.isAfter ? 1 : 0) }
    let ids = movable.map { stack.sections[$0].description.id }
    guard successor != movable.first(where: { $0 > source }), Set(ids).count == ids.count else { return nil }
    let move = SectionMove(
      section: stack.sections[source].description.id,
      successor: successor.map { stack.sections[$0].description.id },
      among: ids)
    return setting(ofSection: source)?.allows(move) == true ? move : nil
  }

  /// An update may be waiting, so both sections are looked for again once that shows.
  private func perform(moving source: Int, to site: Site) {
    let (moved, neighbor) = (stack.sections[source], stack.sections[site.section])
    choices.run(nil) { [weak self] in
      guard let self else { return }
      guard let source = stack.index(of: moved), let beside = stack.index(of: neighbor) else {
        throw ListActionFailure.itemsGone
      }
      guard let move = allowedMove(of: source, to: Site(section: beside, isAfter: site.isAfter)) else {
        throw ListActionFailure.actionChanged
      }
      let (header, end) = (stack.headerKey(ofSection: source), stack.span(ofSection: source).end)
      setting(ofSection: source)?.perform(move)
      if presentation.hasUpdate, let header { hits.scrolling.followMove(of: header, endingAt: end) }
    }
  }
}
