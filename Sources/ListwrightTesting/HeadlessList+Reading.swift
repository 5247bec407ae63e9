extension HeadlessList {
  /// One view of the scene, with its frame measured from the viewport's top left.
  package struct DrawnView {
    package var identity: ViewIdentity?
    package var placement: Placement
    package var frame: ListRect
    package var isVisible: Bool
    package var content: Any
    package var state: CellState
    package var cell: any ListCell
  }

  /// How far the list is scrolled from its start.
  public var offset: Double {
    flush()
    return engine.offset
  }

  /// The length of all the content, insets included. Rows that were never shown count as their estimates.
  public var contentLength: Double {
    flush()
    return engine.contentLength
  }

  /// Every diagnostic so far.
  public var diagnostics: [ListDiagnostic] {
    flush()
    return host.diagnostics
  }

  /// What the list has last copied, if it has copied anything.
  public var clipboard: String? { host.clipboard }

  /// The work done so far.
  public var counts: Counts {
    flush()
    return host.counts
  }

  /// The row whose field has the keyboard's focus.
  public var editingItem: ItemKey? {
    flush()
    guard let identity = host.editor.flatMap(engine.identity(of:)), !identity.isRemoved else {
      return nil
    }
    return identity.item.map { ItemKey($0, in: identity.section) }
  }

  /// An item's frame as it is drawn now, unclipped, from the viewport's top left. It is nil if no part shows.
  public func frame(of id: some Hashable, in section: some Hashable) -> ListRect? {
    view(of: id, in: section).flatMap { $0.isVisible ? $0.frame : nil }
  }

  /// The frame of a section's header, footer or background, or of the badge on `item`. It is nil if no part shows.
  public func frame(
    ofSupplementary kind: SupplementaryKind, in section: some Hashable, item: AnyHashable? = nil
  ) -> ListRect? {
    view(kind: kind, item: item, section: section).flatMap { $0.isVisible ? $0.frame : nil }
  }

  /// The frame of the first view in the viewport that shows `content`, such as the placeholder.
  public func frame<Content: Equatable>(showing content: Content) -> ListRect? {
    drawnViews.first { $0.isVisible && $0.content as? Content == content }?.frame
  }

  /// How opaque an item is drawn now, from 0 to 1. It is nil if the item has no cell.
  public func opacity(of id: some Hashable, in section: some Hashable) -> Double? {
    view(of: id, in: section)?.placement.opacity
  }

  /// An item's cell, if it is in or near the viewport.
  public func cell(for id: some Hashable, in section: some Hashable) -> (any ListCell)? {
    view(of: id, in: section)?.cell
  }

  /// What an item's cell was last given, if it is in or near the viewport.
  public func content(of id: some Hashable, in section: some Hashable) -> Any? {
    view(of: id, in: section)?.content
  }

  /// The state that an item's cell was last told, if it is in or near the viewport.
  public func state(of id: some Hashable, in section: some Hashable) -> CellState? {
    view(of: id, in: section)?.state
  }

  /// What the items' cells in the viewport were last given, in list order. Removed rows that are fading are left out.
  public func visibleItems<Content>(_ type: Content.Type) -> [Content] {
    drawnViews.compactMap { view -> (order: (Int, Int), content: Content)? in
      guard view.isVisible, let order = view.identity?.order, view.identity?.kind == nil else {
        return nil
      }
      return (view.content as? Content).map { (order, $0) }
    }.sorted { $0.order < $1.order }.map(\.content)
  }

  /// How far an orthogonal section is scrolled, or nil if there is no such section.
  public func carouselOffset(in section: some Hashable) -> Double? {
    flush()
    return engine.carouselOffset(in: section)
  }

  /// Every view that the host was last given, in or near the viewport.
  package var drawnViews: [DrawnView] {
    flush()
    let viewport: Viewport = host.viewport
    guard isOnScreen, viewport.size.width > 0, viewport.size.height > 0 else { return [] }
    let identities: [ObjectIdentifier: ViewIdentity] = engine.identities
    return host.scene.placements.compactMap { placement in
      guard let view = placement.view as? HeadlessView else { return nil }
      var frame: ListRect = placement.frame
      frame.x = Self.removingRoundingError(frame.x - viewport.offset.x)
      frame.y = Self.removingRoundingError(frame.y - viewport.offset.y)
      let isVisible: Bool =
        Self.shows(
          layoutDirection == .leftToRight ? frame.x : viewport.size.width - frame.maxX, frame.width,
          in: viewport.size.width)
        && Self.shows(frame.y, frame.height, in: viewport.size.height)
      return DrawnView(
        identity: identities[ObjectIdentifier(view)], placement: placement, frame: frame,
        isVisible: isVisible,
        content: view.content, state: view.state, cell: view.cell)
    }
  }

  func view(of id: some Hashable, in section: some Hashable) -> DrawnView? {
    view(kind: nil, item: id, section: section)
  }

  /// Finds a view by its ids. If a removed row with those ids is still fading out, the current row is preferred.
  private func view(kind: SupplementaryKind?, item: AnyHashable?, section: AnyHashable) -> DrawnView? {
    let views: [DrawnView] = drawnViews.filter {
      $0.identity?.section == section && $0.identity?.kind == kind && $0.identity?.item == item
    }
    return views.first { $0.isVisible && $0.identity?.isRemoved == false } ?? views.first
  }

  private static func shows(_ start: Double, _ length: Double, in extent: Double) -> Bool {
    start < extent - Tolerance.rounding && (start + length > Tolerance.rounding || start >= 0)
  }

  /// Takes off the rounding error that subtracting a large offset leaves on a whole number.
  private static func removingRoundingError(_ value: Double) -> Double {
    let largestError = 1e-6
    // Adding zero turns a negative zero into a positive one.
    return abs(value - value.rounded()) < largestError ? value.rounded() + 0 : value
  }
}
