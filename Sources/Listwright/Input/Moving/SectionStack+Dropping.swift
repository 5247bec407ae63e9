extension SectionStack {
  /// The thickness of the marker that shows where a drop would land.
  static var markerThickness: Double { 2 }

  /// A marker that lies across the whole list.
  func markerFrame(at position: Double) -> AxisRect {
    AxisRect(
      start: max(0, position - Self.markerThickness / 2), side: projection.insets.near,
      length: Self.markerThickness, breadth: projection.room.breadth)
  }

  /// The place that the dragged item, now at `place`, should take with the pointer at `spot`, or nil to stay.
  func dropPlace(for place: ItemPlace, at spot: AxisRect) -> ItemPlace? {
    guard let own = element(at: place.key)?.frame else { return nil }
    // A row follows the pointer along the list only, so it does not matter if the pointer strays to the side.
    let line = AxisRect(start: spot.start, side: 0, length: 0, breadth: projection.size.breadth)
    let underPointer = items(in: line).first {
      spot.overlapsAlong($0.frame) && (projection.isAloneOnLine($0.frame) || spot.overlapsAcross($0.frame))
    }
    guard let frame = underPointer?.frame, let hovered = underPointer?.place else {
      return placeOutsideItems(for: place, at: spot)
    }
    guard hovered != place else { return nil }

    let isRow = projection.isAloneOnLine(frame)
    let isPast: Bool = isRow ? spot.start > frame.mainMid : spot.side > frame.crossMid
    guard hovered.section == place.section else {
      return ItemPlace(section: hovered.section, item: hovered.item + (isPast ? 1 : 0))
    }
    // Waiting for the middle keeps two neighbours of unequal size from trading places over and over.
    guard isRow || frame.overlapsAlong(own) else { return hovered }
    let isLater: Bool = hovered > place
    return ItemPlace(
      section: place.section, item: hovered.item + (isLater == isPast ? 0 : isLater ? -1 : 1))
  }

  /// Over a header, a footer or an empty section, the item goes to the nearer end of that section.
  private func placeOutsideItems(for place: ItemPlace, at spot: AxisRect) -> ItemPlace? {
    let index: Int = section(at: spot.start)
    let count: Int = sections[index].count
    if count == 0 || spot.start < start(of: ItemOrSection(section: index, item: 0)) {
      return ItemPlace(section: index, item: 0)
    }
    guard let last = element(at: ItemPlace(section: index, item: count - 1).key)?.frame,
      spot.start > last.end || (spot.start > last.start && spot.side > last.farSide)
    else { return nil }
    return ItemPlace(section: index, item: index == place.section ? count - 1 : count)
  }
}
