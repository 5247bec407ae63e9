import ListwrightTesting

/// All that the oracle sees of a list at one moment: its description, its surroundings and its frames.
///
/// A carousel is a scene of its own, with one section and with its frames taken along its own axis.
struct AnchorScene {
  enum Kind { case list, freeCarousel, pagingCarousel }

  /// Something that can be the anchor. An item's id is unique in the whole list.
  enum Element: Hashable {
    case item(Int)
    case header(section: Int)
  }

  struct Section: Equatable {
    var id: Int
    var items: [Int]
    /// All of the section, with its header and its footer.
    var extent: Span
    var pinnedHeader: Span?
    var pinnedFooter: Span?
  }

  var kind = Kind.list
  var sections: [Section] = []
  var spans: [Element: Span] = [:]
  /// Where an item with no cell, or a header's section, may start, if that depends on which measurements out of view the list has kept.
  var possibleStarts: [Element: ClosedRange<Double>] = [:]
  /// How long each item with no cell is by the latest measurements. Its span goes by those of rows that have shown.
  var measuredLengths: [Element: Double] = [:]
  /// How much of each carousel item shows across the list, from 0 to 1.
  var sharesAcross: [Int: Double] = [:]
  var carousels: [Int: AnchorScene] = [:]
  var viewport: Span
  /// The viewport less the host's insets.
  var safeArea: Span
  /// How far the list could scroll towards each end.
  var roomBefore = 0.0
  var roomAfter = 0.0
  /// The size, the insets and the layouts. It is equal again when a change to them has been undone.
  var surroundings = ""
  /// It is nil in a paging carousel, which follows no edge.
  var gravity: ListEdge?
  var followsEdge = true
  var isDragging = false
  var pressed: Element?
  var editedItem: Int?
  var edgesWithMorePages: Set<ListEdge> = []
  /// Whether the loader at the start is at work.
  var awaitsPageAtStart = false

  var items: [Int] { sections.flatMap(\.items) }

  func isAt(_ edge: ListEdge) -> Bool { (edge == .start ? roomBefore : roomAfter) < 0.5 }

  /// Whether neither the app nor a loader keeps the list from following an edge.
  func mayFollow(_ edge: ListEdge) -> Bool { followsEdge && !edgesWithMorePages.contains(edge) }

  /// The length of an element that the list has just measured, whether or not it then came into view.
  func measuredLength(of element: Element) -> Double? { measuredLengths[element] ?? spans[element]?.length }

  /// The index of an item's section, and its index in that.
  func place(of item: Int) -> (section: Int, index: Int)? {
    sections.enumerated().lazy.compactMap { number, section in
      section.items.firstIndex(of: item).map { (number, $0) }
    }.first
  }

  func section(of element: Element) -> Section? {
    switch element {
    case .item(let id): sections.first { $0.items.contains(id) }
    case .header(let id): sections.first { $0.id == id }
    }
  }
}
