extension SectionStack {
  /// The items that a rectangle of the content touches, whether or not they have cells.
  ///
  /// - Complexity: O(log *n*) for each list section that it touches, and O(*k*) in the items of any other that lie
  ///   level with it.
  func items(touching rect: AxisRect) -> ChosenRows {
    var touched = ChosenRows()
    guard !sections.isEmpty else { return touched }
    for index in section(at: rect.start)...section(at: rect.end) where sections[index].count > 0 {
      touched[index] = IndexRanges(
        sections[index].isList
          ? rows(touching: rect, inSection: index)
          : cards(touching: rect, inSection: index).compactMap { $0.place.map { $0.item..<$0.item + 1 } })
    }
    return touched
  }

  /// The nearest sides of items before and after a position across the list, among the items that a rectangle touches.
  func gap(around side: Double, levelWith rect: AxisRect) -> (near: Double, far: Double) {
    guard !sections.isEmpty else { return (-.infinity, .infinity) }
    let frames = (section(at: rect.start)...section(at: rect.end)).flatMap { index in
      sections[index].isList
        ? (0..<sections[index].count).prefix(1).compactMap {
          element(at: ItemPlace(section: index, item: $0).key)?.frame
        }
        : cards(touching: rect, inSection: index).map(\.frame)
    }
    let sides = frames.flatMap { [$0.side, $0.farSide] }
    return (sides.filter { $0 <= side }.max() ?? -.infinity, sides.filter { $0 >= side }.min() ?? .infinity)
  }

  /// The items from one to another, in either order.
  func items(from first: ItemPlace, to second: ItemPlace) -> ChosenRows {
    var run = ChosenRows()
    let (low, high) = (min(first, second), max(first, second))
    for index in low.section...high.section {
      run.insert(
        (index == low.section ? low.item : 0)..<(index == high.section
          ? high.item + 1 : sections[index].count), inSection: index)
    }
    return run
  }

  /// The item nearest to a spot among those within a viewport of it. If a section is given, only its items count.
  func item(nearest spot: AxisRect, inSection section: Int? = nil) -> PlacedElement? {
    func distance(_ frame: AxisRect) -> (Double, Double) {
      (
        max(frame.start - spot.start, spot.start - frame.end, 0),
        max(frame.side - spot.side, spot.side - frame.farSide, 0)
      )
    }
    let line = AxisRect(start: spot.start, side: 0, length: 0, breadth: projection.size.breadth)
    return [line, line.grown(along: projection.size.length, across: 0)].lazy.compactMap { window in
      self.items(in: window).filter { section == nil || $0.section == section }.min {
        distance($0.frame) < distance($1.frame)
      }
    }.first
  }

  private func rows(touching rect: AxisRect, inSection index: Int) -> [Range<Int>] {
    func frame(_ item: Int) -> AxisRect {
      element(at: ItemPlace(section: index, item: item).key)?.frame ?? .zero
    }
    guard rect.overlapsAcross(frame(0)) else { return [] }
    let all = 0..<sections[index].count
    let first = all.partitionPoint { frame($0).end > rect.start }
    return [first..<max(first, all.partitionPoint { frame($0).start > rect.end })]
  }

  private func cards(touching rect: AxisRect, inSection index: Int) -> [PlacedElement] {
    let origin = origin(ofSection: index)
    let (start, end) = (max(rect.start, origin), min(rect.end, origin + lengths[index]))
    var found: [PlacedElement] = []
    findElements(
      in: AxisRect(start: start, side: rect.side, length: max(0, end - start), breadth: rect.breadth),
      limit: .max, into: &found)
    return found.filter { $0.section == index && $0.place != nil && rect.shows(in: $0.frame) }
  }
}
