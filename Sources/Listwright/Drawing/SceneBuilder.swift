/// Turns the elements into the scene that a host draws, and tells each cell its state on the way.
@MainActor
final class SceneBuilder {
  /// What is drawn over what, from the back to the front.
  private enum Depth: Int {
    case background, inTransition, swipeButton, item, badge, boundary, pinned, pinnedToList, lifted, overlay
  }

  private let stack: SectionStack
  private let scrolling: Scrolling
  private let cells: VisibleCells
  private let filler: ViewportFiller
  private let nearby: NearbyCells
  private let measurer: CellMeasurer
  private let timeline: AnimationTimeline
  private let interactions: Interactions
  private let effects: ItemEffects
  private var overlays: Overlays
  /// The scene is kept between passes, so that a scrolled frame allocates nothing. No access to it calls other code.
  @exclusivity(unchecked) private var scene: HostScene = HostScene()
  private var crossings: Crossings = Crossings()
  /// The viewport's corner in the host, once that has taken the scene's sideways move.
  private var corner: ListPoint = .zero

  /// The longest background that a host is given. One behind a million rows would overflow its coordinates.
  private static var backgroundLimit: Double { 8_192 }
  /// The opacity of an item that stays in its place while a drag carries it.
  private static var carriedOpacity: Double { 0.5 }

  init(
    measurer: CellMeasurer, nearby: NearbyCells,
    timeline: AnimationTimeline, interactions: Interactions, overlays: Overlays, log: DiagnosticLog
  ) {
    self.overlays = overlays
    let hits = interactions.hits
    (stack, scrolling, cells, filler) = (hits.stack, hits.scrolling, hits.cells, hits.filler)
    effects = ItemEffects(stack: stack, zoom: interactions.zoom, log: log)
    self.measurer = measurer
    self.nearby = nearby
    self.timeline = timeline
    self.interactions = interactions
  }

  /// - Parameters:
  ///   - hasLanded: Whether a scroll request has landed in this pass, which stops a fling.
  ///   - needsFrame: Whether an event or a part is waiting for the next frame.
  func makeScene(of elements: [VisibleElement], in pass: PassContext, hasLanded: Bool, needsFrame: Bool)
    -> HostScene
  {
    let (projection, range) = (pass.projection, scrolling.range)
    let delta =
      projection.hostOffset(for: scrolling.offset, in: range) - projection.along(pass.viewport.offset)
    let gesture = interactions.arbiter.active

    scene.axis = projection.axis
    scene.contentSize = projection.hostSize(
      contentLength: scrolling.contentLength, in: range, overflow: scrolling.sideways.overflow)
    let along = projection.point(along: abs(delta) > Tolerance.rounding ? delta : 0)
    let across = projection.point(across: scrolling.sideways.hostDelta(in: pass))
    scene.offsetDelta = along.moved(by: across)
    corner = pass.viewport.offset.moved(by: across)
    scene.stopsScrolling = hasLanded || scrolling.isAnimatingRequest || scrolling.sideways.hasMoved
    scene.needsFrame = needsFrame || timeline.isRunning || scrolling.needsFrame
    scene.placements.removeAll(keepingCapacity: true)
    var ready = nearby.inScene[...]
    for element in elements where element.isCurrent {
      while let next = ready.first, next.layout.candidateIndex ?? 0 < element.layout.candidateIndex ?? 0 {
        add(ready.removeFirst(), in: pass, range: range, during: gesture)
      }
      add(element, in: pass, range: range, during: gesture)
    }
    for element in ready { add(element, in: pass, range: range, during: gesture) }
    // These are sliding out of view, or fading out.
    for element in cells.allElements
    where element.isDrawn && (!filler.isPlaced(element) || !element.isCurrent) {
      add(element, in: pass, range: range, during: gesture)
    }
    crossings.mark(in: &scene.placements)
    let overlay =
      gesture?.overlay ?? interactions.drops.overlay ?? overlays.place(noteOf: interactions.cursor)
    if let view = overlays.view(showing: overlay?.content), let whole = overlay?.frame {
      let frame = Self.shortened(whole, around: projection.bounds(at: scrolling.offset))
      scene.placements.append(
        Placement(
          view: view, frame: projection.hostFrame(frame, in: range, corner: corner),
          layoutSize: projection.axis.turn(frame.size), scale: 1, opacity: 1, depth: Depth.overlay.rawValue,
          role: .decoration, isPinned: false))
    }
    return scene
  }

  /// Tells a current element's cell of its state, and works out what is drawn around it.
  func giveState(to element: VisibleElement) {
    var (state, size) = (interactions.state(of: element), element.animation.wholeSize)
    if let place = element.key.place {
      element.trim = measurer.editMode.trim(of: element.description.row, at: place)
      if state.isEditing { size.breadth = max(0, size.breadth - (element.trim?.reservedBreadth ?? 0)) }
    } else {
      element.trim = measurer.editMode.trim(ofExtraRow: element.key)
    }
    state.targetSize = stack.projection.axis.turn(size)
    measurer.update(element, for: state)
  }

  private func add(
    _ element: VisibleElement, in pass: PassContext, range: ClosedRange<Double>,
    during gesture: (any Gesture)?
  ) {
    let (projection, wholeSize) = (pass.projection, element.animation.wholeSize)
    var pose = element.animation.currentPose
    if element.layout.layer == .background && pose.frame.length > Self.backgroundLimit {
      pose.frame = Self.shortened(pose.frame, around: projection.bounds(at: scrolling.offset))
    }
    var layoutSize = pose.frame.size
    let isNearby = !element.animation.hasPose
    element.cell.isInScene = true
    if element.animation.transition == .unfold {
      layoutSize.length = max(layoutSize.length, wholeSize.length)
    }
    let buttons = interactions.swipe.revealButtons(under: element, frame: &pose.frame)
    let hasEffects = element.isCurrent && stack.sections[element.key.section].description.handlers.hasExtras
    let scale = hasEffects ? effects.apply(to: &pose, of: element, at: scrolling.offset) : 1
    let depth = depth(of: element)
    element.drawn = (pose.frame, depth.rawValue)
    if element.isCurrent {
      giveState(to: element)
      if let place = element.key.place, gesture?.carries(place) == true {
        pose.opacity *= Self.carriedOpacity
      }
      if element.layout.isInCarousel && !isNearby
        && scrolling.carousels.isGliding(section: element.key.section)
      {
        scene.needsFrame = true
      }
    }

    func append(_ view: any HostedView, at rect: AxisRect, size: AxisSize, depth: Depth, role: Placement.Role)
    {
      scene.placements.append(
        Placement(
          view: view, frame: projection.hostFrame(rect, in: range, corner: corner),
          layoutSize: projection.axis.turn(size), scale: depth == .swipeButton ? 1 : scale,
          opacity: pose.opacity, depth: depth.rawValue, role: role,
          isPinned: element.layout.isPinned && element.layout.layer != .badge,
          isLifted: depth == .lifted, isNearby: isNearby, trim: depth == .swipeButton ? nil : element.trim))
    }
    if timeline.isRunning && (depth == .item || depth == .boundary) && element.isCurrent && !isNearby {
      // A row that slides out of view rests wherever it has left, and others may rest there too.
      let resting = filler.isPlaced(element) ? element.animation.restingPose.frame : .zero
      crossings.add(
        placement: scene.placements.count, drawn: element.animation.currentPose.frame, resting: resting)
    }
    append(element.cell.view, at: pose.frame, size: layoutSize, depth: depth, role: role(of: element))
    for button in buttons {
      append(
        button.cell.view, at: button.frame, size: button.layoutSize, depth: .swipeButton, role: .accessory)
    }
  }

  /// The part of `frame` that lies within one viewport of `bounds`.
  private static func shortened(_ frame: AxisRect, around bounds: AxisRect) -> AxisRect {
    let start = (frame.start...frame.end).clamping(bounds.start - bounds.length)
    let end = (frame.start...frame.end).clamping(bounds.end + bounds.length)
    return AxisRect(start: start, side: frame.side, length: end - start, breadth: frame.breadth)
  }

  private func depth(of element: VisibleElement) -> Depth {
    if element.layout.layer == .background { return .background }
    if element.animation.isLifted { return .lifted }
    guard element.isCurrent else { return element.layout.isPinned ? .boundary : .inTransition }
    if element.layout.isPinned && element.layout.layer != .badge {
      return stack.isListWide(element.key.section) ? .pinnedToList : .pinned
    }
    switch element.layout.layer {
    case .badge: return .badge
    case .boundary: return .boundary
    case .item, .background: return element.animation.transition == nil ? .item : .inTransition
    }
  }

  private func role(of element: VisibleElement) -> Placement.Role {
    guard element.isCurrent, element.layout.layer != .background, stack.extraRow(at: element.key) != .skeleton
    else { return .decoration }
    let section = stack.sections[element.key.section]
    if let place = element.key.place { return .item(index: place.item, count: section.count) }
    let isHeader = element.description.identity.kind == .header && section.description.role != .placeholder
    return isHeader ? .header : .accessory
  }
}
