import ListwrightForms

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

  /// What an item's cell was last given, if it is in or near the viewport.
  public func content(of id: some Hashable, in section: some Hashable) -> Any? {
    view(of: id, in: section)?.content
  }

  /// The state that an item's cell was last told, if it is in or near the viewport.
  public func state(of id: some Hashable, in section: some Hashable) -> CellState? {
    view(of: id, in: section)?.state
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
      frame.x = Tolerance.removingRoundingError(frame.x - viewport.offset.x)
      frame.y = Tolerance.removingRoundingError(frame.y - viewport.offset.y)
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
  func view(kind: SupplementaryKind?, item: AnyHashable?, section: AnyHashable) -> DrawnView? {
    let views: [DrawnView] = drawnViews.filter {
      $0.identity?.section == section && $0.identity?.kind == kind && $0.identity?.item == item
    }
    return views.first { $0.isVisible && $0.identity?.isRemoved == false } ?? views.first
  }

  private static func shows(_ start: Double, _ length: Double, in extent: Double) -> Bool {
    start < extent - Tolerance.rounding && (start + length > Tolerance.rounding || start >= 0)
  }
}

extension HeadlessList.DrawnView {
  /// The item's id as text. A key path may print as an address, so a field's title stands for it.
  @MainActor var itemName: String? {
    guard let item: AnyHashable = identity?.item else { return nil }
    return (item.base is AnyKeyPath ? HeadlessList.control(in: content)?.title : nil) ?? "\(item)"
  }
}
