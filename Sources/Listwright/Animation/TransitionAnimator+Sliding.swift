// Some elements are in the description both before and after a change, but in view only before it or only after.
// They slide from or to just outside the viewport, however far away they really are, and neighbours keep their
// distances from each other.
extension TransitionAnimator {
  private typealias Departure = (element: VisibleElement, frame: AxisRect, side: ViewportSide)

  /// Gives each run of elements that were out of view a pose just outside it, on the side where they were.
  func slideArrivals(in placed: [VisibleElement]) {
    let edges = boundsGrown(
      toHold: cells.allElements.lazy.filter(\.isDrawn).map {
        ($0.animation.restingPose.frame, $0.layout.layer)
      })
    var firstInCarousel: [Int: ItemOrSection] = [:]
    for element in placed
    where element.layout.isInCarousel && element.isDrawn && firstInCarousel[element.key.section] == nil {
      firstInCarousel[element.key.section] = element.key.owner
    }
    var run: [VisibleElement] = []
    var runSide: ViewportSide?
    for element in placed {
      var side: ViewportSide?
      if case .arriving(let origin) = element.animation.phase {
        if element.layout.isInCarousel, let first = firstInCarousel[element.key.section] {
          side = element.key.owner < first ? .near : .far
        } else {
          side = wasBeforeViewport(element, at: origin) ? .before : .after
        }
      } else if case .inserted = element.animation.phase {
        continue
      }
      if side != runSide {
        runSide.map { slideIn(run, from: $0, edges: edges) }
        run.removeAll(keepingCapacity: true)
        runSide = side
      }
      if side != nil { run.append(element) }
    }
    runSide.map { slideIn(run, from: $0, edges: edges) }
  }

  /// Sends off, or sets aside, the current elements that are not in `placed`.
  func slideDepartures(from placed: [VisibleElement]) {
    var departures: [Departure] = []
    for index in cells.allElements.indices {
      let element = cells.allElements[index]
      guard element.isCurrent && element.isDrawn && !filler.isPlaced(element) else { continue }
      guard !element.animation.motion.isStill || step.isAnimated else {
        Self.setAside(element)
        continue
      }
      guard let frame = stack.element(at: element.key)?.frame else {
        cells.remove(element)
        continue
      }
      let side = ViewportSide(of: frame, from: bounds)
      let resting = element.animation.restingPose.frame
      // One that is drawn outside the viewport, and is heading nowhere near it, need not finish its animation.
      let isGone = [resting, element.animation.currentPose.frame].allSatisfy {
        !$0.shows(in: bounds) && ViewportSide(of: $0, from: bounds) == side
      }
      if isGone {
        Self.setAside(element)
      } else if cells.preparedElement(at: element.key) === element {
        element.animation.phase = .outOfPlace
        element.animation.isStuck = false
        // One that is already on its way needs a new goal only if its old goal has been scrolled into view.
        if step.isAnimated || resting.shows(in: bounds) { departures.append((element, frame, side)) }
      }
    }
    if !departures.isEmpty { slideOut(departures, from: placed) }
  }

  /// Whether an element whose owner was at `origin` lay before the viewport, and not after it.
  private func wasBeforeViewport(_ element: VisibleElement, at origin: ItemOrSection) -> Bool {
    guard let first = step.firstItemBefore else { return false }
    let followsItems = element.description.identity.kind == .footer || stack.extraRow(at: element.key) != nil
    return origin < ItemOrSection(first) && !(origin.section == first.section && followsItems)
  }

  private func slideIn(_ run: [VisibleElement], from side: ViewportSide, edges: AxisRect) {
    let deepest = -side.extent(of: stack.projection.window(at: step.offset)) * 2
    var nearest = run.lazy.map { max(side.distance(of: $0.layout.frame, beyond: edges), deepest) }.min() ?? 0
    if case .arriving(let origin)? = run.first?.animation.phase {
      let before = step.surroundingsBefore.lazy.filter { side.concerns($0, forSection: origin.section) }
      nearest -= gap(on: side, beyond: edges, to: before.map { $0.frame.moved(along: step.correction) })
    }
    for element in run {
      element.animation.restingPose = Pose(
        frame: side.pushing(element.layout.frame, by: max(0, -nearest)), opacity: 1)
      element.animation.phase = .inPlace
    }
  }

  private func slideOut(_ departures: [Departure], from placed: [VisibleElement]) {
    let edges = boundsGrown(toHold: placed.lazy.map { ($0.layout.frame, $0.layout.layer) })
    let surroundings = filler.candidatesAround
    // Each carousel has sides of its own.
    let groups = Dictionary(grouping: departures) {
      [$0.side, $0.side.isAlong ? -1 : $0.element.key.section] as [AnyHashable]
    }
    for group in groups.values {
      let (side, section) = (group[0].side, group[0].element.key.section)
      let gap = gap(
        on: side, beyond: edges,
        to: surroundings.lazy.filter { side.concerns($0, forSection: section) }.map(\.frame))
      slideOut(group, beyond: edges, gap: gap)
    }
  }

  /// - Parameter departures: Elements that all leave by one side.
  private func slideOut(_ departures: [Departure], beyond edges: AxisRect, gap: Double) {
    let nearest =
      departures.lazy.map { max(0, $0.side.distance(of: $0.frame, beyond: edges) - gap) }.min() ?? 0
    for (element, frame, side) in departures {
      let distance = side.distance(of: frame, beyond: edges)
      let shortenedDistance = min(distance - nearest, side.extent(of: edges))
      element.animation.wholeSize = frame.size
      move(element, to: Pose(frame: side.pushing(frame, by: shortenedDistance - distance), opacity: 1))
    }
  }

  /// How far beyond `edges` the nearest of the frames on one side of the viewport lies. What slides in or out rests there, so
  /// that it keeps its spacing from the rows in view.
  private func gap(on side: ViewportSide, beyond edges: AxisRect, to frames: some Sequence<AxisRect>)
    -> Double
  {
    let distances = frames.filter { ViewportSide(of: $0, from: bounds) == side }.map {
      side.distance(of: $0, beyond: edges)
    }
    return max(0, distances.min() ?? 0)
  }

  /// The viewport, grown to hold the given frames, but by no more than its own length at either end.
  private func boundsGrown(toHold frames: some Sequence<(AxisRect, LayoutElement.Layer)>) -> AxisRect {
    let limit = bounds.grown(along: bounds.length, across: 0)
    var span = bounds.mainSpan
    for (frame, layer) in frames where layer != .background && frame.overlapsAlong(limit) {
      span.start = max(min(span.start, frame.start), bounds.start - bounds.length)
      span.end = min(max(span.end, frame.end), bounds.end + bounds.length)
    }
    return AxisRect(start: span.start, side: 0, length: span.length, breadth: bounds.breadth)
  }
}

/// One of the four sides of the viewport. `before` and `after` lie along the list, and `near` and `far` across it.
enum ViewportSide: Hashable {
  case before, after, near, far

  /// The side on which a frame outside `bounds` lies.
  init(of frame: AxisRect, from bounds: AxisRect) {
    if frame.overlapsAlong(bounds) && !frame.overlapsAcross(bounds) {
      self = frame.crossMid < bounds.crossMid ? .near : .far
    } else {
      self = frame.mainMid < bounds.mainMid ? .before : .after
    }
  }

  var isAlong: Bool { self == .before || self == .after }

  /// Whether an element can lie on this side of a section's items. Across the list, only its own do.
  func concerns(_ element: PlacedElement, forSection section: Int) -> Bool {
    isAlong || element.section == section
  }

  /// The gap between `edges` and a frame on this side. It is negative if the frame is not wholly beyond `edges`.
  func distance(of frame: AxisRect, beyond edges: AxisRect) -> Double {
    switch self {
    case .before: edges.start - frame.end
    case .after: frame.start - edges.end
    case .near: edges.side - frame.farSide
    case .far: frame.side - edges.farSide
    }
  }

  /// The size of `rect` in the direction of this side.
  func extent(of rect: AxisRect) -> Double {
    isAlong ? rect.length : rect.breadth
  }

  /// `frame`, moved towards this side.
  func pushing(_ frame: AxisRect, by distance: Double) -> AxisRect {
    switch self {
    case .before: frame.moved(along: -distance)
    case .after: frame.moved(along: distance)
    case .near: frame.moved(along: 0, across: -distance)
    case .far: frame.moved(along: 0, across: distance)
    }
  }
}
