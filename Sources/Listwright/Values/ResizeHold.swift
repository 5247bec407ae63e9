/// Where an element was when a run of resizes, inset changes and layout switches began. Each change in the run
/// places the element from these same figures, so going there and back is exact.
struct ResizeHold {
  /// The edge of the clear area that the element keeps its place from.
  var edge: ListEdge
  /// The element and the clear area, both measured from the viewport's start.
  var span: Span
  var clearArea: Span
  /// Whether a bar that grows at the start pushes the element along. Otherwise it covers the element, since a bar
  /// usually grows while the user's finger is on the list.
  var isPushedByBars: Bool

  /// The element's distance from the viewport's start, now that it has `length` and the clear area is `area`.
  ///
  /// If a part of the element was hidden past the edge, the same fraction of it stays hidden.
  func distance(length: Double, in area: Span, pixels: PixelGrid) -> Double {
    let hidden = edge == .start ? clearArea.start - span.start : span.end - clearArea.end
    let scales =
      hidden > Tolerance.rounding && hidden < span.length && abs(length - span.length) > Tolerance.rounding
    let nowHidden = scales ? pixels.nearest(hidden * length / span.length) : hidden
    if edge == .end { return area.end + nowHidden - length }
    return scales || isPushedByBars ? area.start - nowHidden : span.start
  }
}
