// Frames and points are measured from the viewport's top left.
extension HostedList {
  /// How far the list is scrolled from its start.
  public var offset: Double {
    engine.willRead()
    return engine.offset
  }

  /// The length of all the content, with its insets and any reserved room. Rows never shown count as their estimates.
  public var contentLength: Double {
    engine.willRead()
    return engine.contentLength
  }

  /// The list's offset, velocity and phase.
  public var scrollState: ScrollState {
    engine.willRead()
    return engine.parts.scrollEvents.state
  }

  /// Called, at most once a frame, when `scrollState` changes.
  public var onScroll: ((ScrollState) -> Void)? {
    get { engine.parts.scrollEvents.onChange }
    set { engine.parts.scrollEvents.onChange = newValue }
  }

  /// How far a carousel is scrolled, or nil if no section with that id is a carousel.
  public func carouselOffset(in section: some Hashable) -> Double? {
    engine.willRead()
    return engine.carouselOffset(in: section)
  }

  /// A carousel's position in items, as `onPageProgress` gives it, or nil if no section with that id is a carousel.
  public func pageProgress(in section: some Hashable) -> Double? {
    engine.willRead()
    return engine.parts.stack.sectionIndex(of: section).flatMap(engine.parts.stack.pageProgress(inSection:))
  }

  /// An item's frame as it is drawn now, unclipped. It is nil if no part of it is in the viewport.
  ///
  /// A removed item has one until it has faded out.
  ///
  /// Like the other questions about items, it finds none from a row closure, a layout closure or `configure(with:)`,
  /// which run while the frames are being worked out.
  public func frame(of id: some Hashable, in section: some Hashable) -> ListRect? {
    let rows = engine.drawnElements.filter { $0.key.isItem && $0.shows(id, in: section) }
    return (rows.filter(\.isCurrent) + rows).lazy.compactMap(engine.frameInViewport(of:)).first
  }

  /// An item's cell, if it shows, or is near the viewport and has been made yet. The list reuses it, so do not keep it.
  public func cell(for id: some Hashable, in section: some Hashable) -> (any ListCell)? {
    drawnItem(id, in: section)?.cell.cell
  }

  /// The content of the items in the viewport that is of the given type, in list order.
  public func visibleItems<Content>(_ type: Content.Type) -> [Content] {
    engine.drawnItems.filter { engine.frameInViewport(of: $0) != nil }.sorted { $0.key.owner < $1.key.owner }
      .compactMap { $0.description.row.content as? Content }
  }

  /// The item that is drawn at a point. It is nil over a header, a gap or a placeholder, and outside the viewport.
  public func item(at point: ListPoint) -> ItemKey? {
    let (isDrawn, parts) = (!engine.drawnItems.isEmpty, engine.parts)
    guard isDrawn, parts.stack.projection.locate(point, at: 0).shows(in: parts.stack.projection.bounds(at: 0))
    else { return nil }
    let element = parts.interactions.hits.element(at: point)
    return element?.key.owner.place.flatMap(parts.stack.loadedKey(of:))
  }

  /// How much of an item is in the clear area, from 0 to 1. Bars, the keyboard and pinned views do not count as clear.
  public func visibleFraction(of id: some Hashable, in section: some Hashable) -> Double {
    guard let element = drawnItem(id, in: section) else { return 0 }
    let (frame, parts) = (element.drawn.frame, engine.parts)
    return frame.fraction(
      in: parts.stack.clearRect(inSection: element.key.section, for: frame, at: parts.scrolling.offset))
  }

  /// The end of the list towards which an item lies if none of it is in the clear area, and otherwise nil.
  ///
  /// ```swift
  /// showsUnreadBelow = list.side(of: firstUnread.id, in: "chat") == .end
  /// ```
  ///
  /// For a card that only its carousel hides, it is that end of the carousel. It is nil too if there is no such item, or
  /// if the item is not loaded.
  ///
  /// - Complexity: O(*n*) in the section's items the first time after an update, and then O(log *n*).
  public func side(of id: some Hashable, in section: some Hashable) -> ListEdge? {
    engine.willRead()
    let stack = engine.parts.stack
    guard engine.isLaidOut, let place = stack.place(of: ItemKey(id, in: section)) else { return nil }
    return stack.element(at: place.key).flatMap { stack.side(of: $0, at: engine.parts.scrolling.offset) }
  }

  /// The indices from the first to the last of a section's items that are in the clear area, or nil if none is.
  ///
  /// It reads no item, and rows that are not loaded count too.
  public func visibleRange(in section: some Hashable) -> Range<Int>? {
    engine.willRead()
    let stack = engine.parts.stack
    guard engine.isLaidOut else { return nil }
    let indices = ScreenState(stack, at: engine.parts.scrolling.offset).rows.compactMap(\.subject.place)
      .filter { stack.sections[$0.section].description.id == AnyHashable(section) }.map(\.item)
    guard let first = indices.min(), let last = indices.max() else { return nil }
    return first..<last + 1
  }

  /// Lets every id count for `onImpression` again.
  public func resetImpressions() {
    engine.parts.sightings.resetImpressions(inSection: nil)
  }

  /// Lets the ids of one section count for `onImpression` again.
  public func resetImpressions(in section: some Hashable) {
    engine.parts.sightings.resetImpressions(inSection: section)
  }

  private func drawnItem(_ id: AnyHashable, in section: AnyHashable) -> VisibleElement? {
    engine.drawnItems.first { $0.shows(id, in: section) }
  }
}

extension VisibleElement {
  fileprivate func shows(_ id: AnyHashable, in section: AnyHashable) -> Bool {
    description.identity.item == id && description.identity.section == section
  }
}

extension ListEngine {
  /// What has a cell, as of the last frame. There is nothing off screen, or while a pass is moving it.
  fileprivate var drawnElements: [VisibleElement] {
    willRead()
    return isDrawn ? parts.cells.allElements.filter(\.isInScene) : []
  }

  fileprivate var drawnItems: [VisibleElement] { drawnElements.filter { $0.place != nil } }

  fileprivate func frameInViewport(of element: VisibleElement) -> ListRect? {
    let (projection, frame) = (
      parts.stack.projection, element.drawn.frame.moved(along: -parts.scrolling.offset)
    )
    guard frame.shows(in: projection.bounds(at: 0)) else { return nil }
    var rect = projection.unturned(frame)
    (rect.x, rect.y) = (Tolerance.removingRoundingError(rect.x), Tolerance.removingRoundingError(rect.y))
    return rect
  }
}
