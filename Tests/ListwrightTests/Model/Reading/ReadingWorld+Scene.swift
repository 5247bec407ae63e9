import ListwrightTesting

// Reading the frames that the oracle judges.
extension ReadingWorld {
  var isVertical: Bool { list.axis == .vertical }

  /// A view that is off screen, or still on its way, is given the frame that it has at rest.
  func drawScene(settles: Bool = true) -> AnchorScene {
    if settles { finishAnimations() }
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
    scene.editedItem = list.editingItem?.id as? Int
    scene.edgesWithMorePages = Set(loaders.filter { $0.value.phase != .finished }.keys)
    scene.isLoadingAtStart = loaders[.start]?.phase == .loading
    var drawn: [Int: ListRect] = [:]
    for view in list.drawnViews where settles && view.identity?.kind == nil {
      if let id = view.identity?.item as? Int { drawn[id] = view.frame }
    }
    for (index, section) in data.sections.enumerated() {
      let frames = section.items.enumerated().compactMap { position, item in
        (drawn[item.id] ?? list.engine.frame(section: index, kind: nil, item: position)).map { (item.id, $0) }
      }
      add(section, at: index, frames: frames, to: &scene)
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

  private func add(
    _ section: ModelSection, at index: Int, frames: [(Int, ListRect)], to scene: inout AnchorScene
  ) {
    let (header, footer) = (span(of: .header, inSection: index), span(of: .footer, inSection: index))
    let ids = section.items.map(\.id)
    scene.sections.append(
      AnchorScene.Section(
        id: section.id, items: ids, pinnedHeader: section.isPinned ? header : nil,
        pinnedFooter: section.isPinned ? footer : nil))
    scene.spans[.header(section: section.id)] = header
    for (id, frame) in frames { scene.spans[.item(id)] = spans(of: frame).along }
    guard section.layout.isCarousel, let first = frames.first, let last = frames.last else { return }
    let viewport = Span(start: 0, end: isVertical ? size.width : size.height)
    var carousel = AnchorScene(viewport: viewport, safeArea: viewport)
    carousel.kind = section.layout == .freeCarousel ? .freeCarousel : .pagingCarousel
    carousel.gravity = section.layout == .freeCarousel ? .start : nil
    carousel.sections = [AnchorScene.Section(id: section.id, items: ids)]
    carousel.roomBefore = max(0, -spans(of: first.1).across.start)
    carousel.roomAfter = max(0, spans(of: last.1).across.end - viewport.end)
    (carousel.surroundings, carousel.pressed, carousel.editedItem) = (
      scene.surroundings, pressed, scene.editedItem
    )
    for (id, frame) in frames {
      let span = spans(of: frame).across
      let shown = span.overlap(with: viewport)
      carousel.spans[.item(id)] = span
      scene.sharesAcross[id] = shown > Span.roundingError ? shown / span.length : 0
    }
    scene.carousels[section.id] = carousel
  }

  private func span(of kind: SupplementaryKind, inSection index: Int) -> Span? {
    list.engine.frame(section: index, kind: kind, item: -1).map { spans(of: $0).along }
  }
}
