/// How much broader than the list a section is.
struct SidewaysExtent {
  /// The breadth that the broadest cell so far needs, with the layout's insets.
  var fittedBreadth: Double = 0
  /// How far the section can be scrolled sideways.
  var overflow: Double = 0
  /// Whether the cells move their own contents, so that their frames stay.
  var isInCells: Bool = false

  /// The container that a section is laid out in, given the list's.
  func container(_ list: LayoutContainer, for sideways: SectionExtras.Sideways?) -> LayoutContainer {
    var size = list.axis.turn(list.size)
    switch sideways {
    case .fixed(let breadth): size.breadth = max(size.breadth, breadth)
    case .fitted: size.breadth = max(size.breadth, fittedBreadth)
    case .inCells, nil: return list
    }
    var container = list
    container.size = list.axis.turn(size)
    return container
  }
}

extension SectionDescription {
  /// How the section is broader than the list, if it can be.
  package var sideways: SectionExtras.Sideways? { handlers.hasExtras ? handlers.extras.sideways : nil }
}

extension SectionStack {
  /// How far a section's frames are moved towards the leading side. Each section stops at its own end.
  func sidewaysShift(ofSection index: Int) -> Double {
    sidewaysOffset == 0 || sections[index].sideways.isInCells
      ? 0 : min(sidewaysOffset, sections[index].sideways.overflow)
  }

  /// Whether an element is a pinned header or footer that spans a section broader than the list. It is then given the
  /// list's breadth, and does not scroll sideways.
  func staysInViewSideways(_ element: LayoutElement, inSection index: Int) -> Bool {
    guard element.pin != nil, element.layer == .boundary else { return false }
    let sideways = sections[index].sideways
    return sideways.overflow > 0 && !sideways.isInCells
      && !sections[index].description.handlers.extras.carriesHeadersSideways
      && element.frame.breadth > sideways.overflow + projection.room.breadth / 2
  }

  /// How far a section's cells are to move their own contents.
  func sidewaysOffsetInCells(ofSection index: Int) -> Double {
    sidewaysOffset > 0 && sections[index].sideways.isInCells
      ? min(sidewaysOffset, sections[index].sideways.overflow) : 0
  }
}
