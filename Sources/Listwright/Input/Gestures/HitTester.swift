/// Finds what is under a point. Points are measured from the viewport's top left corner.
@MainActor
struct HitTester {
  let stack: SectionStack
  let scrolling: Scrolling
  let cells: VisibleCells
  let filler: ViewportFiller

  /// A point as a rectangle of no size in the list's content coordinates.
  func spot(at point: ListPoint) -> AxisRect {
    stack.projection.locate(point, at: scrolling.offset)
  }

  /// The topmost element under a point. A background, or a badge that has no action, lets the point through.
  ///
  /// - Parameter frame: Says where an element is. By default that is where it was last drawn.
  func element(at point: ListPoint, frame: (VisibleElement) -> AxisRect = \.drawn.frame) -> VisibleElement? {
    let spot = spot(at: point)
    var top: VisibleElement?
    for element in filler.placedElements + cells.allElements.filter({ !filler.isPlaced($0) })
    where element.isCurrent && element.isDrawn && spot.shows(in: frame(element))
      && element.drawn.depth >= top?.drawn.depth ?? 0
    {
      let layer = element.layout.layer
      if layer == .item || layer == .boundary || element.description.row.onSelect != nil { top = element }
    }
    return top
  }

  /// The row of a list layout that has the line of a point to itself, however far to one side the point is.
  func listRow(onLineOf point: ListPoint) -> VisibleElement? {
    let spot = spot(at: point)
    return filler.placedElements.first { row in
      row.place.map { stack.sections[$0.section].isList } == true && spot.overlapsAlong(row.drawn.frame)
    }
  }

  /// The item whose check mark is under a point.
  func itemWithMark(at point: ListPoint) -> ItemPlace? { item(at: point) { $0.frames(in: $1).mark } }

  /// The item whose delete control is under a point.
  func itemWithDeleteControl(at point: ListPoint) -> ItemPlace? {
    item(at: point) { $0.frames(in: $1).delete }
  }

  /// The item whose drag handle is under a point.
  func itemWithHandle(at point: ListPoint) -> ItemPlace? { item(at: point) { $0.frames(in: $1).handle } }

  /// The section whose carousel is under a point, if that has anywhere to scroll and nothing is pinned over it.
  func carouselSection(at point: ListPoint) -> Int? {
    guard !stack.sections.isEmpty, element(at: point)?.layout.isPinned != true else { return nil }
    let position = spot(at: point).start
    let index = stack.section(at: position)
    guard let track = stack.sections[index].geometry?.track, track.maximumOffset > 0 || track.period != nil,
      track.span.contains(position - stack.origin(ofSection: index))
    else { return nil }
    return index
  }

  private func item(at point: ListPoint, control: (RowTrim, ListSize) -> ListRect?) -> ItemPlace? {
    guard let element = element(at: point), let trim = element.trim else { return nil }
    let row = stack.projection.unturned(element.drawn.frame.moved(along: -scrolling.offset))
    guard let frame = control(trim, ListSize(width: row.width, height: row.height)) else { return nil }
    let (x, y) = (point.x - row.x, point.y - row.y)
    return x >= frame.x && x < frame.maxX && y >= frame.y && y < frame.maxY ? element.place : nil
  }
}

extension Projection {
  /// The part of a movement on screen that runs across the list, towards its trailing side.
  func towardsTrailingSide(_ movement: ListPoint) -> Double { across(axis.across(movement)) }
}
