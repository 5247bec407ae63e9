// Pinning moves an element's frame only as it is drawn, so scrolling never changes a section's geometry.
extension SectionStack {
  /// The lengths that pinned views take at the viewport's two ends.
  private typealias PinnedLengths = (start: Double, end: Double)

  /// Where an element is drawn with the viewport at `offset`.
  func pinnedFrame(of element: PlacedElement, at offset: Double) -> AxisRect {
    guard let pin = element.layout.pin else { return element.frame }
    var frame = element.frame
    var taken = isListWide(element.section) ? (start: 0, end: 0) : listWidePinnedLengths
    if element.layout.layer == .badge {
      taken.start += pinnedLengths(inSection: element.section, over: nil).start
    }
    switch pin {
    case .start(let limit):
      let edge = offset + projection.insets.start + taken.start
      if let collapsed = collapsedLength(ofSection: element.section) {
        return AxisRect(
          start: edge, side: frame.side, length: max(collapsed, frame.end - edge), breadth: frame.breadth)
      }
      frame.start = max(frame.start, min(edge, projection.pixels.nearest(limit - frame.length)))
    case .end(let limit):
      let edge = offset + projection.size.length - projection.insets.end - taken.end
      frame.start = min(frame.start, max(edge - frame.length, projection.pixels.nearest(limit)))
    }
    return frame
  }

  /// The part of the viewport in which a request puts a section's rows, measured from the viewport's start. It
  /// leaves out the host's insets, the list's own insets, and whatever is pinned over that section.
  ///
  /// With `frame`, a view that is pinned beside that frame, and so cannot cover it, does not count.
  func landingArea(inSection index: Int?, for frame: AxisRect? = nil) -> Span {
    let own =
      index.flatMap { isListWide($0) ? nil : pinnedLengths(inSection: $0, over: frame) } ?? (start: 0, end: 0)
    let shared = listWidePinnedLengths
    return Span(
      start: projection.insets.start + shared.start + own.start,
      end: projection.size.length - projection.insets.end - shared.end - own.end)
  }

  /// The clear area, which is the viewport less the host's insets and whatever is pinned over a section. It is
  /// measured from the viewport's start. If they leave nothing clear, it is the whole viewport.
  func clearArea(inSection index: Int, for frame: AxisRect? = nil) -> Span {
    var area = landingArea(inSection: index, for: frame)
    // The list's own insets hide nothing, unless something is pinned inside them.
    if area.start <= projection.insets.start { area.start = projection.hostInsets.start }
    if area.end >= projection.size.length - projection.insets.end {
      area.end = projection.size.length - projection.hostInsets.end
    }
    return area.length > 0 ? area : Span(start: 0, end: projection.size.length)
  }

  /// The length that the list's header collapses to, or nil for any other section.
  func collapsedLength(ofSection index: Int) -> Double? {
    index == 0 && isListWide(0) ? sections[0].description.handlers.extras.collapsedLength : nil
  }

  private var listWidePinnedLengths: PinnedLengths {
    let hasHeader = sections.first?.description.role == .listHeader
    let hasFooter = sections.last?.description.role == .listFooter
    return (
      hasHeader ? pinnedLengths(inSection: 0, over: nil).start : 0,
      hasFooter ? pinnedLengths(inSection: sections.count - 1, over: nil).end : 0
    )
  }

  private func pinnedLengths(inSection index: Int, over frame: AxisRect?) -> PinnedLengths {
    var lengths: PinnedLengths = (0, 0)
    for supplement in sections[index].description.supplements.indices {
      guard let element = element(at: ElementKey(supplement: supplement, of: ItemOrSection(section: index))),
        frame.map({ $0.overlapsAcross(element.frame) || !$0.overlapsAcross(projection.bounds(at: 0)) })
          != false
      else { continue }
      switch element.layout.pin {
      case .start:
        lengths.start = max(lengths.start, collapsedLength(ofSection: index) ?? element.frame.length)
      case .end: lengths.end = max(lengths.end, element.frame.length)
      case nil: break
      }
    }
    return lengths
  }
}
