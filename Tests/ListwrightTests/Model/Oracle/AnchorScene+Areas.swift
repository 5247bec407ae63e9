// The clear area, and what shows in it.
extension AnchorScene {
  /// For a row it is the safe area, less the pinned header and footer of the row's own section.
  func clearArea(for element: Element) -> Span {
    let section = section(of: element)
    guard case .item = element else { return section?.pinnedHeader == nil ? safeArea : viewport }
    return Span(
      start: safeArea.start + (section?.pinnedHeader?.length ?? 0),
      end: safeArea.end - (section?.pinnedFooter?.length ?? 0))
  }

  /// Whether some of an element is in the viewport, even if something covers it.
  func draws(_ element: Element) -> Bool {
    guard let own = spans[element], own.overlap(with: viewport) > Span.roundingError else { return false }
    return if case .item(let id) = element { sharesAcross[id] != 0 } else { true }
  }

  /// Whether some of an element is in the clear area.
  func shows(_ element: Element) -> Bool {
    draws(element) && spans[element]?.overlap(with: clearArea(for: element)) ?? 0 > Span.roundingError
  }

  /// The items that are drawn in the viewport, in the description's order.
  var drawnItems: [Int] { items.filter { draws(.item($0)) } }

  /// The items that show in the clear area, in the description's order.
  var shownItems: [Int] { items.filter { shows(.item($0)) } }

  /// The item that a fresh choice takes as the one being read, and the line that chooses it.
  var itemBeingRead: (item: Int, line: RuleLine)? {
    let shown = shownItems
    for item in shown {
      guard let own = spans[.item(item)] else { continue }
      let clear = clearArea(for: .item(item))
      let part = own.overlap(with: clear)
      if part > own.length * 0.75 - Span.roundingError { return (item, .mostlyShown) }
      if part > clear.length / 2 + Span.roundingError { return (item, .fillsHalf) }
    }
    return shown.first.map { ($0, .firstShown) }
  }

  /// `first`, then the items in view after it, and then those before it, nearest first.
  func successors(from first: Int) -> [Int] {
    let shown = shownItems
    let earlier = shown.prefix { $0 != first }
    return shown.dropFirst(earlier.count) + earlier.reversed()
  }

  /// Whether a header is pinned away from its own place.
  func isStuck(_ element: Element) -> Bool {
    guard case .header = element, let section = section(of: element), let header = section.pinnedHeader
    else { return false }
    return header.start > section.extent.start + Span.roundingError
  }

  /// The row that is being edited, if all of its length is in the clear area and the user is not dragging the list.
  var clearEditedItem: Int? {
    guard let editedItem, let span = spans[.item(editedItem)], !isDragging else { return nil }
    return clearArea(for: .item(editedItem)).contains(span) ? editedItem : nil
  }

  /// Where a card would start at the paging carousel's stop that is nearest to having it at `start`.
  ///
  /// The stops are the carousel's end, and each place that has a card at the start. The earlier of two equals wins.
  func start(of card: Element, atStopNearest start: Double) -> Double {
    guard let own = spans[card]?.start else { return start }
    let stops = items.compactMap { spans[.item($0)].map { max(own - roomAfter, own - $0.start) } }
    return stops.min { abs($0 - start) < abs($1 - start) - Span.roundingError } ?? start
  }
}
