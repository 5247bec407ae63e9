/// Says which elements a frame cannot do without. Those are made whatever they cost, and only their sizes reach the
/// geometry, so nothing that is drawn depends on how much time there was for the others.
@MainActor
struct ShownArea {
  /// What may bring an element into view although its place is outside.
  struct Spill {
    /// The edge towards which the list is scrolling while animations draw its rows away from their places.
    var edge: ListEdge?
    /// Whether a pinch is scaling the items.
    var isZooming: Bool = false
  }

  /// The viewport, with what an animation may bring into it.
  let bounds: AxisRect
  let window: AxisRect
  private let stack: SectionStack
  private let offset: Double

  init(_ stack: SectionStack, at offset: Double, spill: Spill) {
    (self.stack, self.offset, window) = (stack, offset, stack.projection.window(at: offset))
    var bounds = spill.isZooming ? window : stack.projection.bounds(at: offset)
    if let edge = spill.edge, !spill.isZooming {
      if edge == .start { bounds.start = window.start }
      bounds.length += stack.projection.margin.length
    }
    self.bounds = bounds
  }

  /// Replaces `marks` with whether each of some elements, which are in reading order, is needed.
  func mark(_ elements: [PlacedElement], into marks: inout [Bool]) {
    marks.removeAll(keepingCapacity: true)
    var (section, hasEffect, hasFlow) = (-1, false, false)
    var lines = bounds.mainSpan
    for element in elements {
      if element.section != section {
        let description = stack.sections[element.section].description
        (section, hasEffect) = (
          element.section, description.handlers.hasExtras && description.handlers.extras.effect != nil
        )
      }
      let frame = element.layout.pin == nil ? element.frame : stack.pinnedFrame(of: element, at: offset)
      let isShown = shows(element.layout, at: frame)
      if isShown && element.sizesItsLine {
        lines = Span(start: min(lines.start, frame.start), end: max(lines.end, frame.end))
        hasFlow = hasFlow || element.layout.fitting.measuresBreadth
      }
      marks.append(isShown || (hasEffect && frame.touches(window)))
    }
    if hasFlow || lines.start < bounds.start { markLineMates(among: elements, within: lines, into: &marks) }
  }

  /// An item beside one that shows may turn out larger than its estimate, and so move that one. In a flow, the item after
  /// the last line may also turn out to fit on it.
  private func markLineMates(among elements: [PlacedElement], within lines: Span, into marks: inout [Bool]) {
    var next: ElementKey?
    for (index, element) in elements.enumerated() where element.sizesItsLine && element.lies(in: window) {
      let (frame, isInFlow) = (element.frame, element.layout.fitting.measuresBreadth)
      let isOnLine =
        isInFlow
        ? frame.end > lines.start && frame.start < lines.end
        : (lines.start..<bounds.start).contains(frame.start)
      marks[index] = marks[index] || isOnLine || element.key == next
      if isOnLine && isInFlow {
        next = ItemPlace(section: element.section, item: element.layout.slot.index + 1).key
      }
    }
  }

  /// An item that sizes itself counts wherever it is in its line, since the line's length depends on it.
  func shows(_ layout: LayoutElement, at frame: AxisRect) -> Bool {
    frame.overlapsAlong(bounds)
      && (frame.overlapsAcross(bounds) || (layout.fitting.isMeasured && !layout.isOnTrack))
  }
}

extension PlacedElement {
  /// Whether it is an item whose own size helps to decide where its neighbours go.
  fileprivate var sizesItsLine: Bool { isItem && !layout.isOnTrack && layout.fitting.isMeasured }
}
