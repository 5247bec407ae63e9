/// Scrolls the list while a drag is held near an end of the clear area.
@MainActor
struct EdgeScrolling {
  let hits: HitTester
  let clock: ListClock
  /// When the list was last scrolled, if that was in the last pass.
  private(set) var lastScrollTime: Double?

  /// The most seconds of scrolling that one frame makes up for, so that a stall does not become a jump.
  private static var longestFrame: Double { 0.1 }
  /// How near to an end the pointer must be, in points.
  private static var zoneLength: Double { 64 }
  /// The speed with the pointer at the very end, in points a second. It rises to twice this beyond the end.
  private static var speedAtEdge: Double { 900 }

  private var stack: SectionStack { hits.stack }
  private var scrolling: Scrolling { hits.scrolling }

  /// Takes the list a frame further, and returns how far it has moved. `point` is nil while nothing is dragged.
  mutating func advance(withPointerAt point: ListPoint?) -> Double {
    let speed = speed(withPointerAt: point)
    let elapsed = (0...Self.longestFrame).clamping(clock.passTime - (lastScrollTime ?? clock.passTime))
    lastScrollTime = speed != 0 ? clock.passTime : nil
    return speed * elapsed != 0 ? scrolling.userScrolling.scroll(to: scrolling.offset + speed * elapsed) : 0
  }

  /// The speed in points a second. It is negative towards the start, and zero if the list should not scroll.
  func speed(withPointerAt point: ListPoint?) -> Double {
    guard let point, !stack.sections.isEmpty else { return 0 }
    let projection = stack.projection
    let position = projection.locate(point, at: 0).start
    let start = stack.clearArea(inSection: stack.section(at: scrolling.offset + projection.insets.start))
      .start
    let end = stack.clearArea(
      inSection: stack.section(at: scrolling.offset + projection.size.length - projection.insets.end)
    ).end
    let zone = min(Self.zoneLength, max(1, end - start) / 4)
    let depthAtStart = start + zone - position
    let depthAtEnd = position - (end - zone)
    // A frame may stop a fraction of a point short of an end, which `isAt` would count as being there.
    let (before, after) = (
      scrolling.offset - scrolling.range.lowerBound, scrolling.range.upperBound - scrolling.offset
    )
    if depthAtStart > 0 && before > Tolerance.rounding {
      return -Self.speedAtEdge * min(2, depthAtStart / zone)
    }
    return depthAtEnd > 0 && after > Tolerance.rounding ? Self.speedAtEdge * min(2, depthAtEnd / zone) : 0
  }
}
