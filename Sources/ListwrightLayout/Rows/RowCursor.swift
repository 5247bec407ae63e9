/// Points at one row of a plan. Stepping to the next row is far quicker than looking up the row of each item.
struct RowCursor<Plan: RowPlan> {
  /// The index before the first move. It is not an optional, so that stepping to row 0 is no special case.
  private static var beforeFirstRow: Int { -1 }

  private let plan: Plan
  private let count: Int
  private(set) var index: Int = Self.beforeFirstRow
  private(set) var items: Range<Int> = 0..<0

  init(_ plan: Plan, count: Int) {
    self.plan = plan
    self.count = count
  }

  var shape: RowShape { plan.shape(ofRow: index) }

  @inline(__always)
  mutating func move(to item: Int) {
    guard !items.contains(item) else { return }
    index = item == items.upperBound ? index + 1 : plan.row(containing: item)
    items = plan.items(inRow: index, count: count)
  }
}
