/// A place that a drop could go to: onto an item, or between items.
enum DropSite: Equatable {
  case onto(ItemPlace)
  /// In front of an item or, if `isAfter`, behind it. The marker is drawn on that side of that item.
  case beside(ItemPlace, isAfter: Bool)
  case emptySection(Int)

  var section: Int {
    switch self {
    case .onto(let place), .beside(let place, _): place.section
    case .emptySection(let index): index
    }
  }

  /// The index of the item that the drop is onto or in front of. At a section's end it is that section's count.
  var index: Int {
    switch self {
    case .onto(let place): place.item
    case .beside(let place, let isAfter): place.item + (isAfter ? 1 : 0)
    case .emptySection: 0
    }
  }

  var inserts: Bool { if case .onto = self { false } else { true } }
}

extension SectionStack {
  /// The sites that a drop at `spot` could mean, the likeliest first. The middle half of an item means that item.
  ///
  /// - Parameter hovered: The item that is drawn at the spot, if one is.
  func dropSites(at spot: AxisRect, over hovered: ItemPlace?) -> [DropSite] {
    guard !sections.isEmpty else { return [] }
    var index = hovered?.section ?? section(at: spot.start)
    // The list's own header, footer and placeholder stand for the nearest section that can have items.
    if isListWide(index) {
      let content = sections.indices.lazy.filter { !self.isListWide($0) }
      guard let nearest = sections[index].description.role == .listHeader ? content.first : content.last
      else { return [] }
      index = nearest
    }
    guard sections[index].count > 0 else { return [.emptySection(index)] }
    let last = ItemPlace(section: index, item: sections[index].count - 1)
    guard
      let near = hovered.flatMap({ element(at: $0.key) }) ?? item(nearest: spot, inSection: index)
        ?? element(at: last.key),
      let place = near.place
    else { return [] }
    let frame = near.frame
    let fraction =
      isRow(near) || !spot.overlapsAlong(frame)
      ? (spot.start - frame.start) / max(1, frame.length) : (spot.side - frame.side) / max(1, frame.breadth)
    let isBelowAll = hovered == nil && spot.start > element(at: last.key)?.frame.end ?? .infinity
    let between = DropSite.beside(isBelowAll ? last : place, isAfter: isBelowAll || fraction > 0.5)
    guard hovered != nil else { return [between] }
    return (0.25...0.75).contains(fraction) ? [.onto(place), between] : [between, .onto(place)]
  }

  /// Where the marker of a site is drawn, or nil for a drop onto an item, which marks that item.
  func markerFrame(for site: DropSite) -> AxisRect? {
    let thickness = Self.markerThickness
    guard case .beside(let place, let isAfter) = site else {
      let firstRow = sections[site.section].description.shownExtraRows.first.flatMap {
        element(at: ElementKey(supplement: $0, of: ItemOrSection(section: site.section)))
      }
      let start = firstRow?.frame.start ?? span(ofSection: site.section).end
      return site.inserts ? markerFrame(at: start + thickness / 2) : nil
    }
    guard let item = element(at: place.key) else { return nil }
    var frame = item.frame
    if isRow(item) {
      (frame.start, frame.length) = (max(0, (isAfter ? frame.end : frame.start) - thickness / 2), thickness)
    } else {
      (frame.side, frame.breadth) = (
        max(0, (isAfter ? frame.farSide : frame.side) - thickness / 2), thickness
      )
    }
    return frame
  }

  private func isRow(_ item: PlacedElement) -> Bool {
    !item.layout.isOnTrack && (sections[item.section].isList || projection.isAloneOnLine(item.frame))
  }
}
