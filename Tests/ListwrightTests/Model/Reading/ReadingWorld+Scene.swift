import ListwrightTesting

// Reading the frames that the oracle judges.
extension ReadingWorld {
  var isVertical: Bool { list.axis == .vertical }

  /// The views that have their own lengths. One that is only ready beside the viewport counts as if it had no cell.
  private var placedViews: [HeadlessList.DrawnView] { list.drawnViews.filter { !$0.placement.isNearby } }

  /// A view that has no cell, or is still on its way, is given the frame that the model's heights give it.
  func drawScene(settles: Bool = true) -> AnchorScene {
    let views = restingViews(settles: settles).filter { !$0.placement.isNearby }
    for case let id as Int in placedViews.compactMap({ $0.identity?.kind == nil ? $0.identity?.item : nil }) {
      shown[id] = measured[id]
    }
    let (length, insets) = (isVertical ? size.height : size.width, list.safeAreaInsets)
    var scene = AnchorScene(
      viewport: Span(start: 0, end: length),
      safeArea: isVertical
        ? Span(start: insets.top, end: length - insets.bottom)
        : Span(start: insets.leading, end: length - insets.trailing))
    scene.roomBefore = max(0, list.offset)
    scene.roomAfter = max(0, list.contentLength - length - list.offset)
    scene.surroundings = "\(size) \(insets) \(data.sections.map(\.layout))"
    (scene.gravity, scene.isDragging, scene.pressed) = (list.gravity, list.isDragging, pressed)
    scene.followsEdge = list.followsEdge
    scene.editedItem = list.editingItem?.id as? Int
    scene.edgesWithMorePages = Set(loaders.filter { $0.value.phase != .finished }.keys)
    scene.awaitsPageAtStart = loaders[.start]?.phase == .loading
    var drawn: [Element: ListRect] = [:]
    for view in views {
      if view.identity?.kind == nil, let id = view.identity?.item as? Int { drawn[.item(id)] = view.frame }
    }
    for (section, placed) in zip(data.sections, layOut(meeting: views, choose: \.first).sections) {
      add(section, placed, drawn: drawn, to: &scene)
    }
    let (shortest, longest) = (layOut(meeting: views) { $0.min() }, layOut(meeting: views) { $0.max() })
    for (section, (one, other)) in zip(data.sections, zip(shortest.sections, longest.sections)) {
      let elements = [Element.header(section: section.id)] + section.items.map { .item($0.id) }
      for (element, (first, second)) in zip(
        elements, zip([one.extent] + one.items, [other.extent] + other.items))
      where drawn[element] == nil && first.start != second.start {
        scene.possibleStarts[element] = min(first.start, second.start)...max(first.start, second.start)
      }
    }
    // A list measures a tapped or restored row to decide where to go, and may then leave it out of view.
    for (section, placed) in zip(data.sections, layOut(meeting: views) { $0[1] }.sections) {
      for (item, span) in zip(section.items, placed.items) where drawn[.item(item.id)] == nil {
        scene.measuredLengths[.item(item.id)] = span.length
      }
    }
    return scene
  }

  /// The point at a position along the list and across it, from the viewport's top left.
  func point(along: Double, across: Double) -> ListPoint {
    let (x, y) = isVertical ? (across, along) : (along, across)
    return ListPoint(x: list.layoutDirection == .leftToRight ? x : size.width - x, y: y)
  }

  func spans(of frame: ListRect) -> (along: Span, across: Span) {
    let start = list.layoutDirection == .leftToRight ? frame.x : size.width - frame.maxX
    let (x, y) = (Span(start: start, end: start + frame.width), Span(start: frame.y, end: frame.maxY))
    return isVertical ? (y, x) : (x, y)
  }

  /// A few long frames are much quicker than `settle()`, and they end a glide that is out of view too.
  func finishAnimations() {
    list.advance(by: 0.2)
    list.advance(by: 2)
    list.settle()
  }

  /// The views that are where they will rest. Unless the list `settles`, they are the rows in view that its animation
  /// leaves still, and it is settled after all if there are none.
  private func restingViews(settles: Bool) -> [HeadlessList.DrawnView] {
    if !settles {
      let earlier = list.drawnViews
      list.advance(by: 0.1)
      let still = list.drawnViews.filter { view in
        view.isVisibleItem && earlier.contains { $0.cell === view.cell && $0.frame == view.frame }
      }
      if !still.isEmpty { return still }
    }
    finishAnimations()
    return list.drawnViews
  }

  /// - Parameter choose: Picks the length of a view with no cell from those that it may count as, the likeliest first.
  ///   For an item, the second is its latest measurement.
  private func layOut(meeting views: [HeadlessList.DrawnView], choose: @escaping ([Double]) -> Double?)
    -> ModelLayout
  {
    let (insets, length) = (list.safeAreaInsets, isVertical ? size.height : size.width)
    let blank = list.gravity == .end ? max(0, length - list.contentLength) : 0
    let withCells = Set(
      placedViews.compactMap { $0.identity?.kind == .header ? $0.identity?.section : $0.identity?.item })
    var layout = ModelLayout(
      data.sections, from: (isVertical ? insets.top : insets.leading) + blank - list.offset,
      in: .init(axis: list.axis, breadth: isVertical ? size.width : size.height)
    ) { [measured, shown] item, section in
      let lengths =
        item.id < 0
        ? [item.length, ModelSection.headerEstimate] + ModelSection.headerLengths.compactMap { $0 }
        : [
          shown[item.id] ?? ModelSection.estimate, measured[item.id] ?? ModelSection.estimate,
          ModelSection.estimate,
        ]
      return withCells.contains(item.id < 0 ? section : item.id) ? lengths[0] : choose(lengths) ?? 0
    }
    if let view = views.first(where: \.isVisibleItem), let (section, item) = view.identity?.order {
      layout.move(item: item, inSection: section, to: spans(of: view.frame).along.start)
    }
    return layout
  }

  private func add(
    _ section: ModelSection, _ placed: ModelLayout.Section, drawn: [Element: ListRect],
    to scene: inout AnchorScene
  ) {
    let ids = section.items.map(\.id)
    let pinned = section.isPinned ? placed.pinned(in: scene.safeArea) : nil
    scene.sections.append(
      AnchorScene.Section(
        id: section.id, items: ids, extent: placed.extent, pinnedHeader: pinned?.header,
        pinnedFooter: pinned?.footer))
    scene.spans[.header(section: section.id)] = pinned?.header ?? placed.header
    for (id, span) in zip(ids, placed.items) {
      scene.spans[.item(id)] = drawn[.item(id)].map { spans(of: $0).along } ?? span
    }
    guard section.layout.isCarousel, !ids.isEmpty else { return }
    let viewport = Span(start: 0, end: isVertical ? size.width : size.height)
    var carousel = AnchorScene(viewport: viewport, safeArea: viewport)
    carousel.kind = section.layout == .freeCarousel ? .freeCarousel : .pagingCarousel
    carousel.gravity = section.layout == .freeCarousel ? .start : nil
    let cards = ModelLayout.cards(
      of: section, breadth: viewport.end, offset: list.carouselOffset(in: section.id) ?? 0)
    let extent = Span(start: cards[0].start, end: cards[cards.count - 1].end)
    carousel.sections = [AnchorScene.Section(id: section.id, items: ids, extent: extent)]
    (carousel.roomBefore, carousel.roomAfter) = (max(0, -extent.start), max(0, extent.end - viewport.end))
    carousel.surroundings = scene.surroundings
    for (id, card) in zip(ids, cards) {
      // A card is drawn at a whole pixel, and the fraction that this drops may decide which stop is nearest.
      let span = drawn[.item(id)].map { spans(of: $0).across }.flatMap { $0.isAbout(card) ? nil : $0 } ?? card
      let shown = span.overlap(with: viewport)
      carousel.spans[.item(id)] = span
      scene.sharesAcross[id] = shown > Span.roundingError ? shown / span.length : 0
    }
    scene.carousels[section.id] = carousel
  }
}
