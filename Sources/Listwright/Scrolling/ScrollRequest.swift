/// A scroll that the app, a key or an assistive technology has asked for.
@MainActor
struct ScrollRequest {
  enum Destination {
    case edge(ListEdge)
    /// An item that has not been looked for yet, since the description that has it may still be waiting.
    case key(ItemKey)
    /// The same, by its index in a section.
    case index(Int, section: AnyHashable)
    /// A section that has not been looked for yet.
    case sectionID(AnyHashable)
    case element(ElementKey)
    case section(Int)
    /// An offset as the app sees it, from zero at the start.
    case offset(Double)
    /// A distance from wherever the list is.
    case distance(Double)
    /// Where an edge or a stop was, before a loaded page or a resize moved it.
    case former(AnchorSubject, ScrollAnchor.Hold)
  }

  var destination: Destination
  var aligning: Aligning = Aligning(alignment: .start)
  var isAnimated: Bool = false
  /// Whether the item's first field takes the keyboard's focus on arrival.
  var beginsEditing: Bool = false
  /// Whether the item keeps its alignment after it has landed, as it does for the app's own requests. Otherwise
  /// it keeps its leading edge.
  var keepsAlignment: Bool = false
  /// Whether a request for an edge leaves the user attending to the item there, as Home and End do.
  var attendsToEdgeItem: Bool = false
  /// Whether the item is Find's current match, which keeps the list from following its edge.
  var isForMatch: Bool = false
  /// Whether blank room is added after the content, if the item needs that to land.
  var reservesRoom: Bool = false
  /// Whether the item's carousel, if it is in one, moves to show it too.
  var movesCarousel: Bool = true
  /// The seconds that the request takes, if it carries on from a fling and so starts at full speed.
  var glideDuration: Double?
  /// Gives the part of the item that is aligned, from its cell and its size, once it has been measured.
  var locatePart: ((any ListCell, ListSize) -> ListRect)?
  /// Where that part lies across the list, measured from the item's leading side.
  var partAcross: Span?
  /// Called once, with whether the request has landed.
  var completion: ((Bool) -> Void)?

  /// What the request aligns, once it has been looked for.
  func subject(in stack: SectionStack) -> AnchorSubject? {
    if case .section(let index) = destination {
      stack.subject(ofSection: index)
    } else {
      element.map(AnchorSubject.element)
    }
  }

  var element: ElementKey? {
    if case .element(let key) = destination { key } else { nil }
  }

  /// Asks for the part of a measured item that is to be aligned, if the request has one. Only what lies in the item counts.
  mutating func findPart(of key: ElementKey, in cell: any ListCell, stack: SectionStack, log: DiagnosticLog) {
    guard let find = locatePart.take(), let frame = stack.element(at: key)?.frame else { return }
    let rect = find(cell, stack.projection.axis.turn(frame.size))
    guard [rect.x, rect.y, rect.width, rect.height].allSatisfy(\.isFinite) else {
      return log.report(
        ListDiagnostic(
          section: stack.sections[key.section].description.id,
          cause: "The rectangle to scroll to is not finite, so the list scrolls to the whole item.",
          fix: "Give a rectangle inside the item, measured from its top left."))
    }
    let part = stack.projection.turned(rect, inside: frame.size)
    func inside(_ span: Span, _ length: Double) -> Span {
      let limits = 0...length
      return Span(
        start: limits.clamping(min(span.start, span.end)), end: limits.clamping(max(span.start, span.end)))
    }
    (aligning.part, partAcross) = (inside(part.mainSpan, frame.length), inside(part.crossSpan, frame.breadth))
  }

  /// Where the request would land, with the geometry as it is now.
  func target(from position: ScrollPosition, in stack: SectionStack) -> ViewportTarget {
    var target = position.target
    switch destination {
    case .edge(let edge): target = ViewportTarget(offset: position.offset(at: edge), edge: edge)
    case .distance(let distance): target.offset += distance
    case .former(let subject, let hold): target = stack.target(holding: subject, hold)
    case .offset(let offset):
      target = ViewportTarget(offset: position.range.lowerBound + offset, edge: .start)
    case .key, .index, .sectionID: return target
    case .element, .section:
      guard let subject = subject(in: stack), subject.key.map({ stack.element(at: $0) != nil }) != false
      else { return target }
      let frame = stack.frame(of: subject)
      target = ViewportTarget(
        offset: stack.offset(aligning: subject, aligning, from: target.offset), fixedPosition: frame.start)
      // A row that last had no length does not show at the viewport's end, so nothing else would give it a cell. It may
      // have grown since, or be about to take the focus.
      if frame.length == 0 { target.elementToMeasure = subject.key }
    }
    target.offset = position.range.clamping(target.offset)
    return target
  }
}

extension ScrollRequest {
  init(_ call: ScrollCall) {
    let destination: Destination =
      switch call.target {
      case .key(let key): .key(key)
      case .index(let index, let section): .index(index, section: section)
      case .section(let id): .sectionID(id)
      case .offset(let offset): .offset(offset)
      case .edge(let edge): .edge(edge)
      }
    self.init(
      destination: destination, aligning: call.aligning, isAnimated: call.isAnimated, keepsAlignment: true,
      reservesRoom: call.reservesRoom, completion: call.completion)
  }
}
