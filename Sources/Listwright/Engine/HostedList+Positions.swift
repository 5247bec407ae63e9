extension HostedList {
  /// Whether updates keep the row being read in place, which is the default. If not, they keep the offset.
  ///
  /// Either way a list that rests at its gravity edge stays there, and a resize keeps the row being read.
  public var anchorsToItems: Bool {
    get { engine.parts.scrolling.anchorsToItems }
    set { engine.parts.scrolling.anchorsToItems = newValue }
  }

  /// Where the list comes to rest after the user has scrolled it. With nil, the default, that is anywhere.
  ///
  /// Inside a row that is longer than the viewport, it can stop anywhere. One notch of a mouse wheel goes on to the
  /// next stop.
  public var snapping: ListSnapping? {
    get { engine.parts.scrolling.userScrolling.snapping }
    set { engine.parts.scrolling.userScrolling.snapping = newValue }
  }

  /// Keeps an item's leading edge where it is through every change, until the list is scrolled or the item goes.
  ///
  /// The item is one of those that the list is showing, so call this before `show`.
  public func hold(_ id: some Hashable, in section: some Hashable) {
    let (stack, key) = (engine.parts.stack, ItemKey(id, in: section))
    guard canHold() else { return }
    guard let place = stack.place(of: key), let frame = stack.element(at: place.key)?.frame else {
      return report(
        .missingItem(
          key, among: stack.sections.map(\.description),
          cause: "There is no such item to hold, so the usual anchor is used."))
    }
    engine.parts.scrolling.hold(
      NamedAnchor(place.key, .distance(frame.start - engine.parts.scrolling.offset)))
  }

  /// Keeps the content under a point there through every change, as a zoom must, until the list is scrolled.
  ///
  /// The point is measured from the viewport's top left. It is held along the list's axis, by the nearest item.
  public func hold(at point: ListPoint) {
    if canHold() { engine.parts.scrolling.hold(at: point) }
  }

  private func canHold() -> Bool {
    if !engine.parts.stack.hasDescription { engine.willRead() }
    guard engine.isInPass else { return true }
    report(
      ListDiagnostic(
        cause: "hold was called while the list was being laid out, so it does nothing.",
        fix: "Call it before changing the data."))
    return false
  }

  /// Where the list and its carousels are scrolled to. While a restored position waits, it is that one.
  public var savedPosition: ListPosition {
    engine.willRead()
    return engine.parts.scrolling.savedPosition()
  }

  /// Goes back to a saved position, at any size and whatever has happened to the data.
  ///
  /// The position stands until it has landed exactly, or until the user or the app scrolls. While its item is
  /// missing, the list keeps an unfinished page loader going to find it. Otherwise an item that was near it stands
  /// in, or else the one at its index. If its section is missing or empty, it waits for the items.
  ///
  /// | The saved item is | What the list does |
  /// |---|---|
  /// | There | It goes to the item. If the content is still too short for that to be exact, it tries again at each update, until it lands or the user presses a row. |
  /// | Missing, and a loader has not finished | It loads pages until the item arrives, or until its section has passed the saved index by a page. While that section has no items at all, it loads at most 20 pages. |
  /// | Missing otherwise | It tries the other items that were in view: those after the saved one, and then those before it, nearest first. If none is there, it goes to the saved index of the first of them all whose section has items. If all their sections are missing or empty, it waits for the items, and until then holds still through updates as if nothing had been restored. |
  ///
  /// If the row that stood in by its index is removed from view before anyone scrolls or presses, the position is tried
  /// again, so you can show grey rows while you read a cache. A paged source first loads the rows around the saved
  /// index, and finds the id within a page of it.
  ///
  /// An anchor that would end above the clear area, as one that has shrunk may, shows its second half there. A
  /// section's last item instead keeps its distance for as long as that leaves some of the section in the viewport. An
  /// anchor that would start below the viewport goes to the middle.
  ///
  /// - Complexity: O(*n*) in the section's items if the item has moved, since each id is compared by its digest.
  public func restore(_ position: ListPosition) {
    engine.parts.scrolling.restore(position)
  }

  /// Scrolls to a rectangle inside an item, such as a line of a long message.
  ///
  /// ```swift
  /// list.scroll(toPartOf: article.id, in: "news", at: .center) { cell, size in
  ///   ListRect(x: 0, y: size.height * 0.75, width: size.width, height: 20)
  /// }
  /// ```
  ///
  /// `part` is called once, when the item has been measured, with its cell and its size. It gives the rectangle from the
  /// item's top left. The cell may not have been laid out at that size yet. The other arguments mean what they do for a
  /// whole item.
  public func scroll(
    toPartOf id: some Hashable, in section: some Hashable, at alignment: ScrollAlignment = .nearest,
    animated: Bool = false, part: @escaping (_ cell: any ListCell, _ size: ListSize) -> ListRect,
    completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    engine.parts.scrolling.request(
      ScrollRequest(
        destination: .key(ItemKey(id, in: section)), aligning: Aligning(alignment: alignment),
        isAnimated: animated,
        keepsAlignment: true, locatePart: part, completion: completion))
  }

  /// Scrolls a carousel to one of its items. The list itself does not move, and its own request goes on.
  public func scrollCarousel(
    to id: some Hashable, in section: some Hashable, at alignment: ScrollAlignment = .nearest,
    animated: Bool = false,
    completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    engine.parts.scrolling.request(
      CarouselRequests.Request(
        item: ItemKey(id, in: section), alignment: alignment, isAnimated: animated, completion: completion))
  }

  /// How far the list is scrolled sideways, from its leading side. It is zero unless a section is broader than the list.
  ///
  /// A value that is set takes effect in the next frame, and is kept within the content.
  public var sidewaysOffset: Double {
    get {
      engine.willRead()
      return engine.parts.scrolling.sideways.offset
    }
    set { engine.parts.scrolling.sideways.scroll(to: newValue) }
  }
}
