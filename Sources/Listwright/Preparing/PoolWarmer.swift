/// Makes spare cells while the list rests, so that a scroll finds the ones that it needs ahead already made.
@MainActor
struct PoolWarmer {
  let stack: SectionStack
  let cells: VisibleCells
  let filler: ViewportFiller

  /// How many cells a leaning window holds for each one that shows.
  private static var cellsForEachShown: Int { 2 }

  /// Makes one cell of a type that is short of them.
  ///
  /// - Parameter fits: Says whether there is time for work of so many seconds.
  func makeNext(if fits: (Double) -> Bool) -> NearbyCells.Step {
    guard stack.contentLength > Double(Self.cellsForEachShown) * stack.projection.size.length else {
      return .nothingLeft
    }
    let shown = Dictionary(grouping: filler.placedElements, by: \.cell.type)
    // A cell that shows only once, such as the list's header, is seldom needed again.
    for element in filler.placedElements {
      guard let group = shown[element.cell.type], group.count > 1, group[0] === element else { continue }
      let type = type(of: element.cell.cell)
      let alive = cells.allElements.count { $0.status != .released && $0.cell.type == element.cell.type }
      guard alive + cells.pool.spareCount(of: type) < group.count * Self.cellsForEachShown else { continue }
      guard fits(cells.pool.costs.expectedToMake(type)) else { return .refused }
      if cells.pool.addSpare(type) { return .prepared }
    }
    return .nothingLeft
  }
}
