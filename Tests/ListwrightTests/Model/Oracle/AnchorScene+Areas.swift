// The clear area, and what shows in it.
extension AnchorScene {
  /// The ways to understand "in view". They differ only near an edge, and the oracle accepts each.
  enum Area: CaseIterable {
    /// The safe area, less the pinned views that are drawn at its edges.
    case clearAsDrawn
    /// The safe area, less the whole of each pinned view of the element's own section.
    case clearForSection
    case viewport

    static let clear: [Area] = [.clearAsDrawn, .clearForSection]
  }

  func span(of area: Area, for element: Element) -> Span {
    var clear = safeArea
    switch (area, element) {
    case (.viewport, _): return viewport
    case (_, .header): break
    case (.clearForSection, .item):
      let section = section(of: element)
      clear.start += section?.pinnedHeader?.length ?? 0
      clear.end -= section?.pinnedFooter?.length ?? 0
    case (.clearAsDrawn, .item):
      for header in sections.compactMap(\.pinnedHeader) where header.start < safeArea.start + Span.tolerance {
        clear.start = max(clear.start, header.end)
      }
      for footer in sections.compactMap(\.pinnedFooter) where footer.end > safeArea.end - Span.tolerance {
        clear.end = min(clear.end, footer.start)
      }
    }
    return clear
  }

  func shows(_ element: Element, in area: Area) -> Bool {
    guard let own = spans[element], own.overlap(with: viewport) > Span.roundingError else { return false }
    if case .item(let id) = element, sharesAcross[id] == 0 { return false }
    return own.overlap(with: span(of: area, for: element)) > Span.roundingError
  }

  /// The items that show, in the description's order.
  func items(in area: Area) -> [Int] { items.filter { shows(.item($0), in: area) } }

  /// The item being read, for each way to understand the clear area, and the line that chooses it.
  var itemsBeingRead: [(item: Int, line: RuleLine)] {
    Area.clear.flatMap { area in
      [false, true].compactMap { itemBeingRead(in: area, countsBreadth: $0) }
    }
  }

  /// A carousel's item may be cut off at the side, which `countsBreadth` takes from the part that shows.
  private func itemBeingRead(in area: Area, countsBreadth: Bool) -> (item: Int, line: RuleLine)? {
    let shown = items(in: area)
    for item in shown {
      guard let own = spans[.item(item)] else { continue }
      let clear = span(of: area, for: .item(item))
      let part = own.overlap(with: clear) * (countsBreadth ? sharesAcross[item] ?? 1 : 1)
      if part > own.length * 0.75 - Span.roundingError { return (item, .mostlyShown) }
      if part > clear.length / 2 + Span.roundingError { return (item, .fillsHalf) }
    }
    return shown.first.map { ($0, .firstShown) }
  }
}
