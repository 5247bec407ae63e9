// What tests read, and what a host needs in order to name a view to an assistive technology.
extension ListEngine {
  /// The view of a header, or of another of a section's own views, if it has one now.
  package func view(ofKind kind: SupplementaryKind?, inSection section: AnyHashable) -> (any HostedView)? {
    let identity = ElementIdentity(section: section, kind: kind, item: nil)
    return parts.cells.allElements.first {
      $0.isCurrent && $0.isInScene && $0.description.identity == identity
    }?.cell.view
  }

  /// The offset as the app sees it, from zero at the start.
  package var offset: Double { parts.scrolling.offsetFromStart }
  package var contentLength: Double {
    // The blank before short content counts once there is room after it, since the list can then be scrolled over it.
    let length = parts.scrolling.contentLength
    return length == parts.stack.contentLength ? length : length - parts.scrolling.range.lowerBound
  }

  /// - Complexity: O(*n*) in the views.
  package func identity(of view: any HostedView) -> ViewIdentity? {
    parts.cells.element(showing: view).map(ViewIdentity.init)
  }

  /// The identities of all the views, by view.
  package var identities: [ObjectIdentifier: ViewIdentity] {
    parts.cells.allElements.reduce(into: [:]) {
      if $1.isInScene { $0[ObjectIdentifier($1.cell.view)] = ViewIdentity($1) }
    }
  }

  /// Where a view would be drawn at rest, from the viewport's top left, whether or not it is on screen.
  ///
  /// `kind` is nil for an item, and `item` is nil for a section's own view.
  package func frame(section: Int, kind: SupplementaryKind?, item: Int?) -> ListRect? {
    let (stack, scrolling) = (parts.stack, parts.scrolling)
    guard stack.sections.indices.contains(section) else { return nil }
    let owner = ItemOrSection(section: section, item: item)
    let supplement = stack.sections[section].description.supplements.firstIndex { $0.kind == kind }
    guard
      let key = kind == nil ? owner.place?.key : supplement.map({ ElementKey(supplement: $0, of: owner) }),
      let element = stack.element(at: key)
    else { return nil }
    let corner = hostOffset(for: scrolling.offset)
    var frame = stack.projection.hostFrame(
      stack.pinnedFrame(of: element, at: scrolling.offset), in: scrolling.range, corner: corner)
    frame.x -= corner.x
    frame.y -= corner.y
    return frame
  }

  /// How far a carousel is scrolled, or nil if no section with that id is a carousel.
  package func carouselOffset(in section: AnyHashable) -> Double? {
    guard let index = parts.stack.sectionIndex(of: section),
      parts.stack.sections[index].geometry?.track != nil
    else { return nil }
    return parts.stack.carouselOffset(ofSection: index)
  }

  /// The offset that the host would have if the user scrolled a distance towards the end, within the content.
  package func hostOffset(scrollingBy distance: Double) -> ListPoint {
    hostOffset(for: parts.scrolling.range.clamping(parts.scrolling.offset + distance))
  }

  /// The offset that the host would have if the user scrolled a distance towards the trailing side, within the content.
  package func hostOffset(scrollingSidewaysBy distance: Double) -> ListPoint {
    let (projection, sideways) = (parts.stack.projection, parts.scrolling.sideways)
    let along = hostOffset(for: parts.scrolling.offset)
    let next = (0...sideways.overflow).clamping(sideways.offset + distance)
    let across = projection.hostOffset(forSideways: next, overflow: sideways.overflow)
    guard sideways.overflow > 0 else { return along }
    return projection.axis == .vertical ? ListPoint(x: across, y: along.y) : ListPoint(x: along.x, y: across)
  }

  /// The offset that the host would have if the list were pulled a distance past its start.
  package func hostOffset(pulledBy distance: Double) -> ListPoint {
    hostOffset(for: parts.scrolling.range.lowerBound - distance)
  }

  private func hostOffset(for offset: Double) -> ListPoint {
    let projection = parts.stack.projection
    let along = projection.hostOffset(for: offset, in: parts.scrolling.range)
    let across = host.map { projection.axis.across($0.viewport.offset) } ?? 0
    return projection.axis == .vertical ? ListPoint(x: across, y: along) : ListPoint(x: along, y: across)
  }

  /// The views on which a tap runs something of the app's. Assistive technologies call those buttons.
  ///
  /// - Complexity: O(*n*) in the views.
  package var tappableViews: Set<ObjectIdentifier> {
    parts.cells.allElements.reduce(into: []) { views, element in
      guard element.isCurrent else { return }
      let handlers = element.place.map { parts.stack.sections[$0.section].description.handlers }
      if element.description.row.onSelect != nil || handlers?.onSelect != nil
        || handlers?.interactions.onActivate != nil
      {
        views.insert(ObjectIdentifier(element.cell.view))
      }
    }
  }
}

/// What a view in the scene stands for.
@MainActor
package struct ViewIdentity {
  package var section: AnyHashable
  /// The kind of a supplementary view. It is nil for an item.
  package var kind: SupplementaryKind?
  /// The id of the item, or of the item that a badge belongs to. It is nil for a section's own views.
  package var item: AnyHashable?
  /// A pair that sorts views in list order. It is nil if the view has left the description.
  package var order: (Int, Int)?

  /// Whether the view has left the description, and is only fading out.
  package var isRemoved: Bool { order == nil }

  init(_ element: VisibleElement) {
    let identity = element.description.identity
    (section, kind, item) = (identity.section, identity.kind, identity.item)
    order = element.isCurrent ? (element.key.section, element.key.owner.item ?? .min) : nil
  }
}
