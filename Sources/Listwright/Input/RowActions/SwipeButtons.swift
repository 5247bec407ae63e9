/// Keeps the buttons on one edge of a swiped row: their cells, their breadths and their frames.
@MainActor
struct SwipeButtons {
  struct Button {
    var cell: PooledCell
    var content: SwipeButton
    /// The breadth that fits the button's title.
    var naturalBreadth: Double
    var frame: AxisRect = .zero
    var layoutSize: AxisSize = AxisSize(length: 0, breadth: 0)
  }

  private(set) var all: [Button] = []
  let stack: SectionStack
  let pool: CellPool
  let presentation: ListPresentation
  let link: HostLink

  private static var leastBreadth: Double { 80 }
  /// The fraction of the row that the buttons may take when it rests open.
  private static var openFraction: Double { 0.7 }

  /// How far a row is pulled when it rests open.
  func openBreadth(in row: AxisRect) -> Double {
    min(naturalBreadth, row.breadth * Self.openFraction)
  }

  /// Shows a button for each action, and returns whether they differ from those that showed before.
  mutating func show(_ actions: [RowAction], in row: AxisRect) -> Bool {
    let contents = actions.map(SwipeButton.init)
    guard contents != all.map(\.content), let host = link.host else { return false }
    removeAll()
    let type = presentation.registry.cellType(forContentType: SwipeButton.self) ?? host.fallbackCell
    for content in contents {
      guard let cell = pool.take(type) ?? pool.take(host.fallbackCell) else { continue }
      cell.show(content, as: nil)
      all.append(Button(cell: cell, content: content, naturalBreadth: breadth(of: cell, in: row)))
    }
    return true
  }

  mutating func removeAll() {
    for button in all { pool.give(button.cell) }
    all = []
  }

  /// Shares the gap beside a row among the buttons, in proportion to their breadths. The first is the outermost.
  mutating func fill(_ gap: Double, of row: AxisRect, isLeading: Bool) {
    let (total, open) = (naturalBreadth, openBreadth(in: row))
    var filled: Double = 0
    for index in all.indices {
      let (share, openShare) = (
        gap * all[index].naturalBreadth / total, open * all[index].naturalBreadth / total
      )
      all[index].frame = AxisRect(
        start: row.start, side: isLeading ? row.side + filled : row.farSide - filled - share,
        length: row.length, breadth: share)
      all[index].layoutSize = AxisSize(length: row.length, breadth: max(share, openShare))
      filled += share
    }
  }

  private var naturalBreadth: Double { all.reduce(0) { $0 + $1.naturalBreadth } }

  private func breadth(of cell: PooledCell, in row: AxisRect) -> Double {
    let axis = stack.projection.axis
    let proposal = SizeProposal(
      size: axis.turn(AxisSize(length: row.length, breadth: Self.leastBreadth)),
      measuresWidth: axis == .vertical,
      measuresHeight: axis == .horizontal, limit: axis.turn(AxisSize(length: .infinity, breadth: row.breadth))
    )
    let measured = axis.turn(cell.view.measure(proposal)).breadth
    return measured > Self.leastBreadth
      ? min(measured.rounded(.up), max(row.breadth, Self.leastBreadth)) : Self.leastBreadth
  }
}
