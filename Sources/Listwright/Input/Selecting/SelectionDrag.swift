/// Follows a drag that selects: a run along the check marks of edit mode, or a rubber band.
@MainActor
final class SelectionDrag: Gesture {
  @MainActor
  private struct Drag {
    /// The item that the drag is measured from, so that its start keeps its place as rows are measured or updated.
    var anchor: ItemPlace
    /// Where a band began, with its start measured from the anchor's. It is nil in a run.
    let corner: AxisRect?
    /// False in a run that began on a checked mark, which deselects.
    let selects: Bool
    var point: ListPoint
    /// The selection before the drag, and the part of it that stays wherever the drag does not reach.
    var original: ChosenRows
    var kept: ChosenRows
    /// The items that the drag reached when it was last applied.
    var reached: ChosenRows = ChosenRows()
    /// Where a band's pointer was then, unless the layout has changed since.
    var sweep: Sweep?
    /// Whether the selection's limit has kept out some of the rows that it has reached.
    var isCutShort: Bool = false
  }

  /// Where a rubber band's pointer was last time. With it, only the rows near the pointer need to be tested again.
  private struct Sweep {
    /// The pointer's distance from the anchor's start.
    let start: Double
    /// The sides of items that are nearest to the pointer. Between them it can move across and touch nothing new.
    let gap: (near: Double, far: Double)
    let projection: Projection
  }

  private let stack: SectionStack
  private let hits: HitTester
  private let selection: Selection
  private let focus: KeyboardFocus
  private let editMode: EditMode
  private var edges: EdgeScrolling
  private var drag: Drag?

  init(
    hits: HitTester, selection: Selection, focus: KeyboardFocus, editMode: EditMode, clock: ListClock
  ) {
    stack = hits.stack
    self.hits = hits
    self.selection = selection
    self.focus = focus
    self.editMode = editMode
    // A band's corner keeps its place in the list, and would not move with a carousel's cards.
    edges = EdgeScrolling(hits: hits, clock: clock, scrollsCarousels: false)
  }

  var isActive: Bool { drag != nil }
  var needsFrame: Bool { edges.needsFrame(withPointerAt: drag?.point) }

  var overlay: (content: ListOverlay, frame: AxisRect)? { band.map { (.rubberBand, $0) } }

  /// The rubber band, in the content's coordinates.
  private var band: AxisRect? {
    guard let drag, let corner = drag.corner?.moved(along: stack.start(of: ItemOrSection(drag.anchor))) else {
      return nil
    }
    let spot = spot(of: drag.point)
    return AxisRect(
      start: min(corner.start, spot.start), side: min(corner.side, spot.side),
      length: abs(corner.start - spot.start),
      breadth: abs(corner.side - spot.side))
  }

  func wants(_ start: GestureStart) -> Bool {
    guard selection.mode == .multiple else { return false }
    return start.kind == .grab
      ? hits.itemWithMark(at: start.point) != nil : start.movement != nil && start.device == .pointer
  }

  /// A band does not begin while the pointer is still over the item that it pressed, since that may yet be a click.
  func begin(_ start: GestureStart) {
    guard let point = start.movement.map(start.point.moved(by:)) else {
      guard let place = hits.itemWithMark(at: start.point) else { return }
      return begin(from: place, corner: nil, at: start.point, keepsOthers: true)
    }
    let (pressed, spot) = (hits.element(at: start.point), hits.spot(at: start.point))
    guard pressed == nil || pressed !== hits.element(at: point),
      let anchor = stack.item(nearest: spot)?.place ?? stack.place(at: .end)
    else { return }
    begin(
      from: anchor, corner: spot.moved(along: -stack.start(of: ItemOrSection(anchor))), at: point,
      keepsOthers: !start.modifiers.isDisjoint(with: [.shift, .control]) || editMode.isOn)
  }

  func move(to point: ListPoint, scale: Double) { drag?.point = point }

  /// A cancelled drag puts the selection back as it was.
  func end(isCancelled: Bool, velocity: ListPoint) {
    didPlaceElements()
    guard let ended = drag.take() else { return }
    if isCancelled {
      selection.replace(with: ended.original, start: nil)
    } else {
      focus.move(to: ended.anchor)
      if ended.isCutShort { selection.limit.map(selection.onLimit) }
    }
  }

  /// Ends the drag, and leaves the selection as it stands.
  func abandon() { drag = nil }

  func listIsOffScreen() { abandon() }

  func advance(didUserScroll: Bool) -> Double { edges.advance(withPointerAt: drag?.point) }

  /// The items that were selected before the drag, and must be looked for in other sections.
  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] {
    drag?.original.watchedPlaces(in: update) ?? []
  }

  /// Carries the drag into a new description. If its anchor has gone, the next item takes over.
  func remap(through update: Reconciliation) {
    guard var next = drag else { return }
    guard let anchor = update.destination(of: next.anchor) ?? update.successor(ofRemoved: next.anchor) else {
      return abandon()
    }
    (next.anchor, next.sweep) = (anchor, nil)
    next.original = next.original.carried(through: update)
    next.kept = next.kept.carried(through: update)
    next.reached = next.reached.carried(through: update)
    drag = next
  }

  /// Changes the selection of the items that the drag has reached or left since it was last applied.
  func didPlaceElements() {
    guard drag != nil else { return }
    guard selection.mode == .multiple else { return abandon() }
    let (left, added) = changes()
    guard !left.isEmpty || !added.isEmpty,
      let (anchor, selects, kept) = drag.map({ ($0.anchor, $0.selects, $0.kept) })
    else { return }
    var items = selection.items
    for (section, run) in left {
      drag?.reached.remove(run, inSection: section)
      items.remove(run, inSection: section)
      for part in kept[section].parts(within: run) { items.insert(part, inSection: section) }
    }
    for (section, run) in added {
      drag?.reached.insert(run, inSection: section)
      let (first, last) = (run.lowerBound, run.upperBound - 1)
      items.set(
        ItemPlace(section: section, item: first)...ItemPlace(section: section, item: last), to: selects,
        in: stack)
    }
    if let limit = selection.limit, selects { items = reachedRows(upTo: limit) }
    items.hasLostRows = kept.hasLostRows && !kept.isEmpty
    selection.replace(with: items, start: anchor)
  }

  /// The rows that are kept, and as many of those reached as fit, from the end at which the drag began.
  private func reachedRows(upTo limit: Int) -> ChosenRows {
    guard let current = drag else { return ChosenRows() }
    let reached = current.reached.runs(notIn: current.kept)
      .sorted { ($0.section, $0.items.lowerBound) < ($1.section, $1.items.lowerBound) }
      .lazy.flatMap { run in run.items.lazy.map { ItemPlace(section: run.section, item: $0) } }
    let isBackwards = spot(of: current.point).start < stack.start(of: ItemOrSection(current.anchor))
    var items = limit == 1 && !reached.isEmpty ? ChosenRows() : current.kept
    drag?.isCutShort = false
    for place in isBackwards ? AnySequence(reached.reversed()) : AnySequence(reached)
    where selection.isSelectable(place) {
      guard items.count < limit else {
        drag?.isCutShort = true
        break
      }
      items.insert(place)
    }
    return items
  }

  /// The items that the drag has left, and those that it has newly reached.
  private func changes() -> (left: [ChosenRows.Run], added: [ChosenRows.Run]) {
    guard let current = drag else { return ([], []) }
    let pointer = spot(of: current.point)
    guard let band else {
      let run = stack.items(from: current.anchor, to: stack.item(nearest: pointer)?.place ?? current.anchor)
      return (current.reached.runs(notIn: run), run.runs(notIn: current.reached))
    }
    let (origin, size) = (stack.start(of: ItemOrSection(current.anchor)), stack.projection.size)
    let sweep = current.sweep.flatMap {
      $0.projection == stack.projection && $0.gap.near < pointer.side && pointer.side < $0.gap.far ? $0 : nil
    }
    // Rows are measured and moved only near the viewport, so the rest of the band has the items that it had.
    let swept = sweep.map { [origin + $0.start, pointer.start] } ?? [band.start, band.end]
    let (start, end) = ((swept.min() ?? 0) - size.length, (swept.max() ?? 0) + size.length)
    let window = AxisRect(start: start, side: 0, length: end - start, breadth: size.breadth)
    let gap = stack.gap(around: pointer.side, levelWith: window)
    drag?.sweep = Sweep(
      start: pointer.start - origin,
      gap: (max(gap.near, sweep?.gap.near ?? -.infinity), min(gap.far, sweep?.gap.far ?? .infinity)),
      projection: stack.projection)
    var part = band
    part.start = max(band.start, start)
    part.length = min(band.end, end) - part.start
    let touched = stack.items(touching: part)
    let before = sweep == nil ? current.reached : current.reached.intersection(stack.items(touching: window))
    return (before.runs(notIn: touched), touched.runs(notIn: current.reached))
  }

  private func begin(from anchor: ItemPlace, corner: AxisRect?, at point: ListPoint, keepsOthers: Bool) {
    hits.scrolling.stopAnimatedRequest()
    selection.resolveAssignedKeys()
    let original = selection.items
    if !keepsOthers { selection.clear() }
    drag = Drag(
      anchor: anchor, corner: corner, selects: corner != nil || !original.contains(anchor), point: point,
      original: original, kept: selection.items)
  }

  /// Where a point is in the content, once it has been brought inside the viewport.
  private func spot(of point: ListPoint) -> AxisRect {
    var spot = hits.spot(at: point)
    let bounds = stack.projection.bounds(at: hits.scrolling.offset)
    (spot.start, spot.side) = (
      (bounds.start...bounds.end).clamping(spot.start), (0...bounds.breadth).clamping(spot.side)
    )
    return spot
  }
}
