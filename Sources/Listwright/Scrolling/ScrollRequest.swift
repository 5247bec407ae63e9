/// A scroll that the app, a key or an assistive technology has asked for.
@MainActor
struct ScrollRequest {
  enum Destination {
    case edge(ListEdge)
    /// An item that has not been looked for yet, since the description that has it may still be waiting.
    case key(ItemKey)
    /// The same, by its index in a section.
    case index(Int, section: AnyHashable)
    case element(ElementKey)
    /// A distance from wherever the list is.
    case distance(Double)
    /// Where an edge was before a loaded page moved it.
    case formerEdge(AnchorSubject, ScrollAnchor.Hold)
  }

  var destination: Destination
  var alignment: ScrollAlignment = .start
  var isAnimated: Bool = false
  /// Whether the item's first field takes the keyboard's focus on arrival.
  var beginsEditing: Bool = false
  /// Whether the item keeps its alignment after it has landed, as it does for the app's own requests. Otherwise
  /// it keeps its leading edge.
  var keepsAlignment: Bool = false
  /// Whether a request for an edge leaves the user attending to the item there, as Home and End do.
  var attendsToEdgeItem: Bool = false

  var element: ElementKey? {
    if case .element(let key) = destination { key } else { nil }
  }

  /// Where the request would land, with the geometry as it is now.
  func target(from position: ScrollPosition, in stack: SectionStack) -> ViewportTarget {
    var target = position.target
    switch destination {
    case .edge(let edge): target = ViewportTarget(offset: position.offset(at: edge), edge: edge)
    case .distance(let distance): target.offset += distance
    case .formerEdge(let subject, let hold): target = stack.target(holding: subject, hold)
    case .key, .index: return target
    case .element(let key):
      guard let frame = stack.element(at: key)?.frame else { return target }
      target = ViewportTarget(
        offset: stack.offset(aligning: frame, inSection: key.section, alignment, from: target.offset),
        fixedPosition: frame.start)
    }
    target.offset = position.range.clamping(target.offset)
    return target
  }
}
