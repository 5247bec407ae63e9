/// Follows a drag that moves nodes of an outline. A marker shows where they would go, and its indent shows how deep.
@MainActor
final class OutlineDrag: Gesture {
  private let hits: HitTester
  private let selection: Selection
  private let choices: Choices
  private let presentation: ListPresentation
  private let link: HostLink
  private var lifted: LiftedElement
  private var choice: Choice?
  /// The depth that the lifted row had when the drag began.
  private var startDepth: Int = 0
  /// It is nil from an update until the rows are next placed.
  private var plan: OutlinePlan?
  /// The site that the pointer means, and its parent. The app may have vetoed it.
  private var site: (place: OutlinePlan.Site, parent: Int?, isAllowed: Bool)?

  init(
    hits: HitTester, selection: Selection, choices: Choices, presentation: ListPresentation, link: HostLink,
    clock: ListClock
  ) {
    (self.hits, self.selection, self.choices) = (hits, selection, choices)
    (self.presentation, self.link, lifted) = (presentation, link, LiftedElement(hits: hits, clock: clock))
  }

  var isActive: Bool { origin != nil }
  var needsFrame: Bool { lifted.needsFrame }

  /// The branch that the nodes would go into.
  var parent: ItemPlace? {
    guard site?.isAllowed == true, let origin else { return nil }
    return site?.parent.map { ItemPlace(section: origin.section, item: $0) }
  }

  var overlay: (content: ListOverlay, frame: AxisRect)? {
    guard let origin, let plan, let (site, _, isAllowed) = site, isAllowed else { return nil }
    // The rows that move keep their places meanwhile, so the marker goes on the side of them where the pointer is.
    let row =
      lifted.position < frame(ofRow: origin.item).end
      ? (plan.stayingRow(before: site.next) ?? -1) + 1 : site.next
    let isLast = row == stack.sections[origin.section].count
    let frame = frame(ofRow: isLast ? row - 1 : row)
    let indent = min(Double(site.depth) * plan.setting.indent, frame.breadth * 0.8)
    var marker = stack.markerFrame(at: isLast ? frame.end : frame.start)
    (marker.side, marker.breadth) = (frame.side + indent, frame.breadth - indent)
    return (.dropMarker, marker)
  }

  private var stack: SectionStack { hits.stack }
  private var origin: ItemPlace? { lifted.key?.place.flatMap { $0 == choice?.origin ? $0 : nil } }

  func carries(_ place: ItemPlace) -> Bool {
    place.section == origin?.section && place != origin && plan?.carried.contains(place.item) == true
  }

  func wants(_ start: GestureStart) -> Bool {
    LiftedElement.lifts(start) && hits.element(at: start.point)?.place.map(isNode) == true
  }

  func begin(_ start: GestureStart) {
    guard let element = hits.element(at: start.point), let place = element.place else { return }
    let rows = rowsMoving(with: place)
    (choice, site) = (choices.record(rows, origin: place), nil)
    plan = makePlan(for: rows, inSection: place.section)
    startDepth = plan?.roots.last { $0 <= place.item }.flatMap { plan?.depth(at: $0) } ?? 0
    lifted.lift(element, at: start.point)
    link.host?.giveFeedback()
  }

  func move(to point: ListPoint, scale: Double) { lifted.move(to: point) }

  func end(isCancelled: Bool, velocity: ListPoint) {
    defer { stop() }
    guard !isCancelled else { return }
    chooseSite()
    if let choice, let plan, let site, site.isAllowed { perform(choice, as: plan, to: site.place) }
  }

  func steps(at key: ElementKey) -> [GestureStep] {
    guard let place = key.place, isNode(place) else { return [] }
    let (rows, strings) = (rowsMoving(with: place), presentation.strings)
    guard let plan = makePlan(for: rows, inSection: place.section) else { return [] }
    let arrows = [
      (strings.moveUp, -1, 0), (strings.moveDown, 1, 0), (strings.indent, 0, 1), (strings.outdent, 0, -1),
    ]
    return arrows.compactMap { title, along, across in
      guard let site = plan.site(from: place.item, along: along, across: across),
        plan.setting.allows(plan.rows(for: site))
      else { return nil }
      return GestureStep(
        arrow: (along, across),
        action: RowAction(title) { [weak self] in
          guard let self else { return }
          perform(choices.record(rows, origin: place), as: plan, to: site)
        })
    }
  }

  func advance(didUserScroll: Bool) -> Double { lifted.advance() }

  func remap(through update: Reconciliation) { (plan, site) = (nil, nil) }

  func didPlaceElements() {
    guard let choice else { return }
    plan = origin.flatMap { plan ?? makePlan(for: choice.rows, inSection: $0.section) }
    guard plan != nil else { return stop() }
    lifted.draw()
    chooseSite()
  }

  private func stop() {
    lifted.drop()
    (choice, plan, site) = (nil, nil, nil)
  }

  private func isNode(_ place: ItemPlace) -> Bool {
    stack.sections[place.section].description.setting(OutlineMoveSetting.self) != nil
  }

  private func rowsMoving(with place: ItemPlace) -> ChosenRows {
    selection.items.contains(place) ? selection.items.inSections { $0 == place.section } : ChosenRows(place)
  }

  private func makePlan(for rows: ChosenRows, inSection index: Int) -> OutlinePlan? {
    OutlinePlan(moving: rows[index], in: stack.sections[index].description)
  }

  private func frame(ofRow row: Int) -> AxisRect {
    stack.frame(of: .element(ItemPlace(section: origin?.section ?? 0, item: row).key))
  }

  private func chooseSite() {
    guard let origin, let plan else { return }
    let gap = (0..<stack.sections[origin.section].count).partitionPoint {
      frame(ofRow: $0).mainMid > lifted.position
    }
    let levels = Int((-1e6...1e6).clamping(lifted.distanceAcross / plan.setting.indent).rounded())
    let next = plan.site(inGap: gap, depth: startDepth + levels)
    guard next != site?.place else { return }
    if site != nil { link.host?.giveFeedback() }
    site = (next, plan.parent(of: next), plan.setting.allows(plan.rows(for: next)))
  }

  /// An update may be waiting, so the rows that name the place are recorded too, and it is worked out again from them.
  private func perform(_ moved: Choice, as plan: OutlinePlan, to site: OutlinePlan.Site) {
    guard let section = moved.origin?.section, !plan.changesNothing(at: site) else { return }
    let named = [plan.parent(of: site), plan.successor(of: site)].map { row in
      row.map { choices.record(ItemPlace(section: section, item: $0)) }
    }
    choices.run(moved) { [weak self] in
      guard let self else { return }
      guard let origin = moved.origin,
        named.allSatisfy({ $0 == nil || $0?.origin?.section == origin.section })
      else { throw ListActionFailure.itemsGone }
      guard let plan = makePlan(for: moved.rows, inSection: origin.section),
        let site = plan.site(in: named[0]?.origin?.item, before: named[1]?.origin?.item),
        plan.setting.allows(plan.rows(for: site))
      else { throw ListActionFailure.actionChanged }
      let last = ItemPlace(section: origin.section, item: (plan.carried.ranges.last?.upperBound ?? 1) - 1)
      let end = stack.frame(of: .element(last.key)).end
      plan.setting.perform(plan.rows(for: site))
      if presentation.hasUpdate { hits.scrolling.followMove(of: origin.key, endingAt: end) }
    }
  }
}
