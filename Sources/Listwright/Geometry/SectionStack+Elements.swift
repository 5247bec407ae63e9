// Where elements are, in the list's content coordinates.
extension SectionStack {
  /// The most elements that one query gives.
  static var elementLimit: Int { 20_000 }

  func element(at key: ElementKey) -> PlacedElement? {
    guard let element = sections[key.section].geometry?.element(at: key.slot) else { return nil }
    return place(
      element, inSection: key.section, origin: origin(ofSection: key.section),
      carouselOffset: element.isOnTrack ? carouselOffset(ofSection: key.section) : 0)
  }

  /// Where an item or a section starts. An item that the layout does not place counts as its section.
  func start(of owner: ItemOrSection) -> Double {
    owner.place.flatMap { element(at: $0.key)?.frame.start } ?? origin(ofSection: owner.section)
  }

  /// Replaces `elements` with those that touch `window`, and the pinned ones of their sections, in reading order.
  func findElements(in window: AxisRect, limit: Int = elementLimit, into elements: inout [PlacedElement]) {
    elements.removeAll(keepingCapacity: true)
    guard !sections.isEmpty else { return }
    var index = section(at: window.start - Tolerance.rounding)
    var includesLastSection = false
    var emptySectionCount = 0
    // The list's own header and footer may be pinned from far outside the window.
    if index > 0 && sections[0].description.role == .listHeader {
      append(section: 0, window, limit, &elements)
    }
    while index < sections.count && elements.count < limit && origin(ofSection: index) <= window.end {
      append(section: index, window, limit, &elements)
      includesLastSection = index == sections.count - 1
      emptySectionCount = lengths[index] > 0 ? 0 : emptySectionCount + 1
      // Sections of no length all lie at one position. There may be very many, so a long run of them is skipped.
      index =
        emptySectionCount > LayoutLimit.emptyItems
        ? max(index + 1, section(at: origin(ofSection: index) + Tolerance.rounding)) : index + 1
    }
    if !includesLastSection && sections[sections.count - 1].description.role == .listFooter {
      append(section: sections.count - 1, window, limit, &elements)
    }
  }

  /// Whether a section holds the list's own header, footer or placeholder.
  func isListWide(_ section: Int) -> Bool {
    sections[section].description.role != .content
  }

  /// Which of the rows that follow a section's items an element is, if it is one.
  func extraRow(at key: ElementKey) -> ExtraRow? {
    key.supplement.flatMap { sections[key.section].description.supplements[$0].extraRow }
  }

  func headerKey(ofSection index: Int) -> ElementKey? {
    sections[index].description.supplements.firstIndex { $0.kind == .header }.map {
      ElementKey(supplement: $0, of: ItemOrSection(section: index))
    }
  }

  /// Where a section lies in the content, without the spacing after it.
  func span(ofSection index: Int) -> Span {
    let start = origin(ofSection: index)
    return Span(start: start, end: start + (sections[index].geometry?.length ?? 0))
  }

  private func append(section index: Int, _ window: AxisRect, _ limit: Int, _ elements: inout [PlacedElement])
  {
    guard let geometry = sections[index].geometry else { return }
    let origin = origin(ofSection: index)
    let carouselOffset = carouselOffset(ofSection: index)
    let side = window.side - projection.insets.near + carouselOffset + sidewaysShift(ofSection: index)
    // The placeholder is drawn longer than its geometry says, so it is looked for from its start.
    let start = index == placeholder?.section ? min(0, window.start - origin) : window.start - origin
    queryBuffer.removeAll(keepingCapacity: true)
    let query = LayoutWindow(
      along: start...(window.end - origin), across: side...(side + window.breadth),
      limit: max(0, limit - elements.count))
    if let track = geometry.track, track.period != nil {
      queryBuffer = loopedElements(of: geometry, on: track, in: query)
    } else {
      geometry.appendElements(in: query, to: &queryBuffer)
    }
    reportLateProblem(inSection: index)
    if sections[index].sideways.overflow > 0 && !sections[index].sideways.isInCells {
      // A layout may give whole lines. An item that sizes itself stays, since its line's length depends on it.
      queryBuffer.removeAll {
        $0.layer == .item && !$0.isOnTrack && !$0.fitting.isMeasured
          && !query.across.overlaps($0.frame.side...$0.frame.farSide)
      }
    }
    for element in queryBuffer {
      elements.append(place(element, inSection: index, origin: origin, carouselOffset: carouselOffset))
    }
  }

  /// The elements of a carousel that loops, each once, with its cards in the order in which they show.
  private func loopedElements(
    of geometry: any SectionGeometry, on track: any OrthogonalTrack, in query: LayoutWindow
  ) -> [LayoutElement] {
    var (part, found): (LayoutWindow, [LayoutElement]) = (query, [])
    for range in track.parts(of: query.across).map(\.range) {
      part.across = range
      geometry.appendElements(in: part, to: &found)
    }
    var seen = Set<ElementSlot>()
    let unique = found.filter { seen.insert($0.slot).inserted }
    let others = unique.filter { !$0.isOnTrack }
    let leading = others.prefix { $0.frame.start <= track.span.lowerBound }
    return leading + unique.filter(\.isOnTrack) + others.dropFirst(leading.count)
  }

  /// Converts an element from its section's coordinates to the list's.
  private func place(_ element: LayoutElement, inSection index: Int, origin: Double, carouselOffset: Double)
    -> PlacedElement
  {
    var placed = element
    let onTrack =
      element.isOnTrack ? sections[index].geometry?.track?.side(of: element.frame, at: carouselOffset) : nil
    var side = projection.insets.near + (onTrack ?? element.frame.side)
    if staysInViewSideways(element, inSection: index) {
      placed.frame.breadth -= sections[index].sideways.overflow
      placed.fitting.size.breadth = placed.frame.breadth
    } else {
      side -= sidewaysShift(ofSection: index)
    }
    placed.frame.start = projection.pixels.nearest(origin + element.frame.start)
    placed.frame.side = projection.pixels.nearest(side)
    if let placeholder, placeholder.section == index { placed.frame.length += placeholder.extraLength }
    switch element.pin {
    case .start(let limit): placed.pin = .start(limit: isListWide(index) ? .infinity : origin + limit)
    case .end(let limit): placed.pin = .end(limit: isListWide(index) ? -.infinity : origin + limit)
    case nil: break
    }
    return PlacedElement(section: index, layout: placed)
  }
}
