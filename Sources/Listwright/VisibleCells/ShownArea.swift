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
    var (lineStart, section, hasEffect) = (bounds.start, -1, false)
    var lastShownSection: Int?
    for element in elements {
      if element.section != section {
        let handlers = stack.sections[element.section].description.handlers
        (section, hasEffect) = (element.section, handlers.hasExtras && handlers.extras.effect != nil)
      }
      let frame = element.layout.pin == nil ? element.frame : stack.pinnedFrame(of: element, at: offset)
      var isNeeded = shows(element.layout, at: frame) || (hasEffect && frame.touches(window))
      if element.isItem && !element.layout.isOnTrack {
        if isNeeded && !hasEffect { lineStart = min(lineStart, frame.start) }
        // In a flow, the next item may turn out to fit on the last line that shows.
        let mayJoinLine = element.layout.fitting.measuresBreadth && lastShownSection == section
        lastShownSection = isNeeded ? section : nil
        isNeeded = isNeeded || (mayJoinLine && frame.touches(window))
      }
      marks.append(isNeeded)
    }
    guard lineStart < bounds.start else { return }
    // An item beside one that shows may be longer than its estimate, and so move that one.
    for (index, element) in elements.enumerated()
    where !marks[index] && (lineStart..<bounds.start).contains(element.frame.start) {
      marks[index] =
        element.isItem && !element.layout.isOnTrack && element.layout.fitting.isMeasured
        && element.frame.touches(window)
    }
  }

  /// An item that sizes itself counts wherever it is in its line, since the line's length depends on it.
  func shows(_ layout: LayoutElement, at frame: AxisRect) -> Bool {
    frame.overlapsAlong(bounds)
      && (frame.overlapsAcross(bounds) || (layout.fitting.isMeasured && !layout.isOnTrack))
  }
}
