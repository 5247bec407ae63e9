extension SectionStack {
  /// The items that a rectangle of the content touches, whether or not they have cells.
  ///
  /// - Complexity: O(log *n*) for each list section that it touches, and O(*k*) in the items of any other that lie
  ///   level with it.
  func items(touching rect: AxisRect) -> SelectedItems {
    var touched = SelectedItems()
    guard !sections.isEmpty else { return touched }
    for index in section(at: rect.start)...section(at: rect.end) where sections[index].count > 0 {
      for range in sections[index].isList
        ? rows(touching: rect, inSection: index) : cards(touching: rect, inSection: index)
      {
        touched.insert(range, inSection: index)
      }
    }
    return touched
  }

  /// The items from one to another, in either order.
  func items(from first: ItemPlace, to second: ItemPlace) -> SelectedItems {
    var run = SelectedItems()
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

  private func cards(touching rect: AxisRect, inSection index: Int) -> [Range<Int>] {
    let origin = origin(ofSection: index)
    let (start, end) = (max(rect.start, origin), min(rect.end, origin + lengths[index]))
    var found: [PlacedElement] = []
    findElements(
      in: AxisRect(start: start, side: rect.side, length: max(0, end - start), breadth: rect.breadth),
      limit: .max, into: &found)
    return IndexRanges(
      found.compactMap {
        $0.section == index && rect.shows(in: $0.frame) ? $0.place.map { $0.item..<$0.item + 1 } : nil
      }
    ).ranges
  }
}
