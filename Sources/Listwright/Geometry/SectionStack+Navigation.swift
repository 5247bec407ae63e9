// Where the arrow keys and the page keys go. They follow frames, so they work in any layout.
extension SectionStack {
  /// The nearest item in a direction. One of `along` and `across` is 1 or -1, and the other is 0.
  func neighbor(of place: ItemPlace, along: Int, across: Int) -> ItemPlace? {
    guard let frame = element(at: place.key)?.frame else { return nil }
    guard along != 0 else { return neighbor(of: place, frame: frame, across: across) }
    func gap(_ other: AxisRect) -> Double { along > 0 ? other.start - frame.end : frame.start - other.end }
    let window = projection.bounds(at: along > 0 ? frame.end : frame.start - projection.size.length).grown(
      along: 0, across: sections[place.section].sideways.overflow)
    let beyond = items(in: window).filter { $0.place != place && gap($0.frame) > -Tolerance.visible }
    guard let nearest = beyond.min(by: { gap($0.frame) < gap($1.frame) }) else {
      return distantNeighbor(of: place, frame: frame, step: along)
    }
    // The next line wins even if it has nothing straight ahead, but in a waterfall the same column wins.
    let ahead = beyond.filter { $0.frame.overlapsAcross(frame) }.min { gap($0.frame) < gap($1.frame) }
    let line = ahead.flatMap { $0.frame.overlapsAlong(nearest.frame) ? $0.frame : nil } ?? nearest.frame
    return beyond.filter {
      abs(gap($0.frame) - gap(line)) < Tolerance.visible
        || ($0.frame.overlapsAlong(line) && abs($0.frame.mainMid - line.mainMid) < Tolerance.visible)
    }
    .min { abs($0.frame.crossMid - frame.crossMid) < abs($1.frame.crossMid - frame.crossMid) }?.place
  }

  /// The item about one viewport away, or the last item in that direction. `step` is 1 or -1.
  func item(aPageFrom place: ItemPlace, step: Int) -> ItemPlace? {
    guard let frame = element(at: place.key)?.frame else { return nil }
    let page = max(frame.length, clearArea(inSection: place.section).length - frame.length)
    let goal = frame.moved(along: Double(step) * page)
    func distance(_ other: AxisRect) -> (Double, Double) {
      (abs(other.mainMid - goal.mainMid), abs(other.crossMid - goal.crossMid))
    }
    return items(in: projection.bounds(at: goal.mainMid - projection.size.length / 2))
      .filter { ($0.frame.mainMid - frame.mainMid) * Double(step) > Tolerance.visible }
      .min { distance($0.frame) < distance($1.frame) }?.place ?? neighbor(of: place, along: step, across: 0)
  }

  private func neighbor(of place: ItemPlace, frame: AxisRect, across step: Int) -> ItemPlace? {
    func gap(_ other: AxisRect) -> Double {
      step > 0 ? other.side - frame.farSide : frame.side - other.farSide
    }
    func distance(_ other: AxisRect) -> (Double, Double) {
      (gap(other).rounded(), abs(other.mainMid - frame.mainMid))
    }
    let beside = items(in: frame.grown(along: 0, across: projection.size.breadth))
      .filter { $0.place != place && $0.frame.overlapsAlong(frame) && gap($0.frame) > -Tolerance.visible }
      .min { distance($0.frame) < distance($1.frame) }
    if let beside { return beside.place }
    // At the end of a line the focus wraps, but only where a line holds more than one item.
    guard let next = self.place(beside: place, step: step), next.section == place.section,
      let other = element(at: next.key)?.frame, abs(other.side - frame.side) > Tolerance.visible
    else { return nil }
    return next
  }

  /// The next item beyond a gap that is longer than the viewport.
  private func distantNeighbor(of place: ItemPlace, frame: AxisRect, step: Int) -> ItemPlace? {
    let lastThatWay = ItemPlace(
      section: place.section, item: step > 0 ? sections[place.section].count - 1 : 0)
    return [place, lastThatWay].lazy.compactMap { self.place(beside: $0, step: step) }
      .first { self.element(at: $0.key)?.frame.overlapsAlong(frame) == false }
  }
}
