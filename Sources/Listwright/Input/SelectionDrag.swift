/// Follows a drag that selects: a run along the check marks of edit mode, or a rubber band.
@MainActor
final class SelectionDrag: SelectionDragInput {
  private struct Drag {
    /// The item that the drag is measured from, so that its start keeps its place as rows are measured or updated.
    var anchor: ItemPlace
    /// Where a band began, with its start measured from the anchor's. It is nil in a run.
    let corner: AxisRect?
    /// False in a run that began on a checked mark, which deselects.
    let selects: Bool
    var point: ListPoint
    /// The selection before the drag, and the part of it that stays wherever the drag does not reach.
    var original: SelectedItems
    var kept: SelectedItems
    /// The items that the drag reached when it was last applied.
    var reached: SelectedItems = SelectedItems()
  }

  private let stack: SectionStack
  private let hits: HitTester
  private let selection: Selection
  private let focus: KeyboardFocus
  private let press: PressTracker
  private let link: HostLink
  private var edges: EdgeScrolling
  private var drag: Drag?

  init(
    hits: HitTester, selection: Selection, focus: KeyboardFocus, press: PressTracker, link: HostLink,
    clock: ListClock
  ) {
    stack = hits.stack
    self.hits = hits
    self.selection = selection
    self.focus = focus
    self.press = press
    self.link = link
    edges = EdgeScrolling(stack: stack, scrolling: hits.scrolling, clock: clock)
  }

  var isActive: Bool { drag != nil }
  var needsFrame: Bool { edges.speed(withPointerAt: drag?.point) != 0 }

  /// The rubber band, in the content's coordinates.
  var band: AxisRect? {
    guard let drag, let corner = drag.corner?.moved(along: stack.start(of: ItemOrSection(drag.anchor))) else {
      return nil
    }
    let spot = spot(of: drag.point)
    return AxisRect(
      start: min(corner.start, spot.start), side: min(corner.side, spot.side),
      length: abs(corner.start - spot.start),
      breadth: abs(corner.side - spot.side))
  }

  func canBeginRun(at point: ListPoint) -> Bool {
    selection.mode == .multiple && hits.itemWithMark(at: point) != nil
  }

  func beginRun(at point: ListPoint) -> Bool {
    guard selection.mode == .multiple, let place = hits.itemWithMark(at: point) else { return false }
    begin(from: place, corner: nil, at: point, keepsOthers: true)
    return true
  }

  func beginBand(from start: ListPoint, to point: ListPoint, modifiers: KeyModifiers) -> Bool {
    let (pressed, spot) = (hits.element(at: start), hits.spot(at: start))
    guard selection.mode == .multiple, [start.x, start.y, point.x, point.y].allSatisfy(\.isFinite),
      pressed == nil || pressed !== hits.element(at: point),
      let anchor = stack.item(nearest: spot)?.place ?? stack.place(at: .end)
    else { return false }
    begin(
      from: anchor, corner: spot.moved(along: -stack.start(of: ItemOrSection(anchor))), at: point,
      keepsOthers: !modifiers.isDisjoint(with: [.shift, .control]) || press.isInEditMode)
    return true
  }

  func move(to point: ListPoint) {
    guard point.x.isFinite && point.y.isFinite else { return }
    drag?.point = point
    link.setNeedsPass()
  }

  func end(isCancelled: Bool) {
    apply()
    guard let ended = drag.take() else { return }
    if isCancelled {
      selection.replace(with: ended.original, start: nil)
    } else {
      focus.move(to: ended.anchor)
    }
    link.setNeedsPass()
  }

  /// Ends the drag as it stands, from inside a pass.
  func abandon() { drag = nil }

  /// Scrolls if the pointer is near an edge, and returns the distance scrolled.
  func advance() -> Double { edges.advance(withPointerAt: drag?.point) }

  /// The items that were selected before the drag, and must be looked for in other sections.
  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] {
    drag?.original.watchedPlaces(in: update) ?? []
  }

  /// Carries the drag into a new description. If its anchor has gone, the next item takes over.
  func follow(_ update: Reconciliation) {
    guard let old = drag?.anchor else { return }
    guard let anchor = update.destination(of: old) ?? update.successor(ofRemoved: old) else {
      return abandon()
    }
    drag?.anchor = anchor
    drag?.original.carry(through: update)
    drag?.kept.carry(through: update)
    drag?.reached.carry(through: update)
  }

  /// Changes the selection of the items that the drag has reached or left since it was last applied.
  func apply() {
    guard let current = drag else { return }
    guard selection.mode == .multiple else { return abandon() }
    let reached =
      band.map(stack.items(touching:))
      ?? stack.items(
        from: current.anchor, to: stack.item(nearest: spot(of: current.point))?.place ?? current.anchor)
    let (left, added) = (current.reached.runs(notIn: reached), reached.runs(notIn: current.reached))
    guard !left.isEmpty || !added.isEmpty else { return }
    var items = selection.items
    for (section, run) in left {
      items.remove(run, inSection: section)
      for part in current.kept.sections[section]?.parts(within: run) ?? [] {
        items.insert(part, inSection: section)
      }
    }
    for (section, run) in added {
      let range =
        ItemPlace(
          section: section, item: run.lowerBound)...ItemPlace(section: section, item: run.upperBound - 1)
      items.set(range, to: current.selects, in: stack)
    }
    selection.replace(with: items, start: current.anchor)
    drag?.reached = reached
  }

  private func begin(from anchor: ItemPlace, corner: AxisRect?, at point: ListPoint, keepsOthers: Bool) {
    press.cancel()
    hits.scrolling.stopAnimatedRequest()
    selection.resolveAssignedKeys()
    let original = selection.items
    if !keepsOthers { selection.clear() }
    drag = Drag(
      anchor: anchor, corner: corner, selects: corner != nil || !original.contains(anchor), point: point,
      original: original, kept: selection.items)
    link.setNeedsPass()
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
