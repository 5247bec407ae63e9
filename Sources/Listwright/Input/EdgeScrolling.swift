/// Says how fast the list scrolls while a drag is held near an end of the clear area.
@MainActor
enum EdgeScrolling {
  /// How near to an end the pointer must be, in points.
  private static var zoneLength: Double { 64 }
  /// The speed with the pointer at the very end, in points a second. It rises to twice this beyond the end.
  private static var speedAtEdge: Double { 900 }

  /// The speed in points a second. It is negative towards the start, and zero if the list should not scroll.
  static func speed(withPointerAt point: ListPoint, stack: SectionStack, scrolling: Scrolling) -> Double {
    guard !stack.sections.isEmpty else { return 0 }
    let projection = stack.projection
    let position = projection.locate(point, at: 0).start
    let start = stack.clearArea(inSection: stack.section(at: scrolling.offset + projection.insets.start))
      .start
    let end = stack.clearArea(
      inSection: stack.section(at: scrolling.offset + projection.size.length - projection.insets.end)
    ).end
    let zone = min(zoneLength, max(1, end - start) / 4)
    let depthAtStart = start + zone - position
    let depthAtEnd = position - (end - zone)
    // A frame may stop a fraction of a point short of an end, which `isAt` would count as being there.
    let (before, after) = (
      scrolling.offset - scrolling.range.lowerBound, scrolling.range.upperBound - scrolling.offset
    )
    if depthAtStart > 0 && before > Tolerance.rounding { return -speedAtEdge * min(2, depthAtStart / zone) }
    return depthAtEnd > 0 && after > Tolerance.rounding ? speedAtEdge * min(2, depthAtEnd / zone) : 0
  }
}
