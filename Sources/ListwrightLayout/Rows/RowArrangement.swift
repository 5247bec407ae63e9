/// The items of a list or a grid. A plan gives the rows before measuring, and only the difference that
/// measuring makes to each row is stored.
struct RowArrangement<Plan: RowPlan>: ItemArrangement {
  let rowHeights: RowHeightPolicy
  private let plan: Plan
  private let count: Int
  private let lineSpacing: Int
  private let pixels: PixelGrid
  /// The pixels by which each row is longer than the plan says. They may be negative.
  private var rowSurplus: SparseSums
  /// The same difference for each item on its own. A list does not use it, since there each item is a row.
  private var itemSurplus: SparseSums
  /// The pixels that a guess adds to every row of the plan. A surplus is counted from the sum of the two.
  private var guessedPixels: Int = 0
  /// It is 1 for each item that has been recorded, since a surplus of zero does not tell. It is nil unless rows are guessed.
  private var recorded: SparseSums?

  init(_ plan: Plan, lineSpacing: Int, rowHeights: RowHeightPolicy, guesses: Bool = false, check: LayoutCheck)
  {
    self.plan = plan
    self.lineSpacing = lineSpacing
    self.rowHeights = rowHeights
    count = check.itemCount
    pixels = check.pixels
    rowSurplus = SparseSums(count: plan.rowCount)
    itemSurplus = SparseSums(count: count)
    recorded = guesses ? SparseSums(count: count) : nil
  }

  var length: Double {
    count == 0 ? 0 : pixels.points(start(ofRow: plan.rowCount) + rowSurplus.total - lineSpacing)
  }

  var byteCount: Int { rowSurplus.byteCount + itemSurplus.byteCount + (recorded?.byteCount ?? 0) }

  private var isList: Bool { plan.commonShape?.columns.count == 1 }

  func element(at slot: ElementSlot) -> LayoutElement? {
    guard slot.isItem else { return nil }
    let row: Int = plan.row(containing: slot.index)
    let shape: RowShape = plan.shape(ofRow: row)
    return shape.element(
      slot.index, in: plan.columns(ofItem: slot.index, position: slot.index - plan.firstItem(inRow: row)),
      start: start(ofRow: row) + rowSurplus.sum(before: row),
      length: shape.length + guessedPixels + rowSurplus[row],
      pixels: pixels)
  }

  func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    let low: Double = window.along.lowerBound * pixels.scale
    let high: Double = window.along.upperBound * pixels.scale
    let first: (index: Int, sum: Int) = rowSurplus.lastIndex { Double(self.start(ofRow: $0) + $1) < low }
    var start: Int = self.start(ofRow: first.index) + first.sum
    for row in first.index..<plan.rowCount {
      guard Double(start) <= high else { return }
      let shape: RowShape = plan.shape(ofRow: row)
      let length: Int = shape.length + guessedPixels + rowSurplus[row]
      if Double(start + length) >= low {
        let items: Range<Int> = items(inRow: row)
        for item in items {
          guard elements.count < window.limit else { return }
          elements.append(
            shape.element(
              item, in: plan.columns(ofItem: item, position: item - items.lowerBound), start: start,
              length: length, pixels: pixels)
          )
        }
      }
      start += length + lineSpacing
    }
  }

  mutating func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool {
    guard slot.isItem else { return false }
    let row: Int = plan.row(containing: slot.index)
    var surplus: Int =
      size.map { pixels.pixelCount(measured: $0.length) - plan.shape(ofRow: row).length - guessedPixels } ?? 0
    recorded?[slot.index] = size == nil ? 0 : 1
    if !isList {
      itemSurplus[slot.index] = surplus
      for item in items(inRow: row) { surplus = max(surplus, itemSurplus[item]) }
    }
    guard rowSurplus[row] != surplus else { return false }
    rowSurplus[row] = surplus
    return true
  }

  func isGuessed(item: Int) -> Bool { recorded?[item] == 0 }

  mutating func guess(_ length: Double, mayReflow: Bool) -> Bool {
    guard let recorded, count > 0 else { return false }
    let change: Int = pixels.visiblePixelCount(length) - plan.shape(ofRow: 0).length - guessedPixels
    guard change != 0 else { return false }
    guessedPixels += change
    guard recorded.total > 0 else { return true }
    let old: SparseSums = isList ? rowSurplus : itemSurplus
    var writer = SparseSums.Writer(count: count)
    recorded.forEachValue { item, _ in writer.append(old[item] - change, at: item) }
    setSurplus(writer.finish(), keeping: [], of: rowSurplus)
    return true
  }

  mutating func copyMeasurements(from old: RowArrangement, surviving: [SurvivingRun]) {
    let source: SparseSums = old.isList ? old.rowSurplus : old.itemSurplus
    guard !source.isUnwritten || old.recorded != nil, old.isList == isList else { return }
    if let shape = plan.commonShape, let oldShape = old.plan.commonShape {
      guard shape.columns.count == oldShape.columns.count, shape.isEstimated == oldShape.isEstimated else {
        return
      }
      if shape.length == oldShape.length && pixels == old.pixels && (recorded == nil) == (old.recorded == nil)
      {
        (guessedPixels, recorded) = (old.guessedPixels, old.recorded?.reindexed(by: surviving, count: count))
        var intactRows: [SurvivingRun] = []
        if !isList {
          source.forEachRun(of: surviving, count: count) {
            if let rows = $0.wholeGroups(of: shape.columns.count) { intactRows.append(rows) }
          }
        }
        return setSurplus(
          source.reindexed(by: surviving, count: count), keeping: intactRows, of: old.rowSurplus)
      }
    }
    var writer = SparseSums.Writer(count: count)
    var oldRow = RowCursor<Plan>(old.plan, count: old.count)
    var row = RowCursor<Plan>(plan, count: count)
    var recordedWriter = SparseSums.Writer(count: count)
    if recorded != nil && pixels == old.pixels { guessedPixels = old.guessedPixels }
    (old.recorded ?? source).forEachValue(surviving: surviving, count: count) { oldItem, item, value in
      let surplus: Int = old.recorded == nil ? value : source[oldItem]
      oldRow.move(to: oldItem)
      row.move(to: item)
      let (oldShape, shape): (RowShape, RowShape) = (oldRow.shape, row.shape)
      guard shape.columns.count == oldShape.columns.count, shape.isEstimated == oldShape.isEstimated else {
        return
      }
      var length: Int = oldShape.length + old.guessedPixels + surplus
      if pixels != old.pixels { length = pixels.pixelCount(measured: old.pixels.points(length)) }
      writer.append(length - shape.length - guessedPixels, at: item)
      if recorded != nil { recordedWriter.append(1, at: item) }
    }
    if recorded != nil { recorded = recordedWriter.finish() }
    setSurplus(writer.finish(), keeping: [], of: old.rowSurplus)
  }

  /// Where a row starts before any is measured.
  private func start(ofRow row: Int) -> Int { plan.start(ofRow: row) + row * guessedPixels }

  private func items(inRow row: Int) -> Range<Int> { plan.items(inRow: row, count: count) }

  /// Takes the surplus of the items. A row that has kept all its items keeps its own, without being visited.
  private mutating func setSurplus(
    _ surplus: SparseSums, keeping intactRows: [SurvivingRun], of oldRows: SparseSums
  ) {
    guard !isList else {
      rowSurplus = surplus
      return
    }
    itemSurplus = surplus
    var rows = SparseSums.Writer(count: plan.rowCount)
    var next = 0
    for run in intactRows {
      appendRows(holding: next..<plan.firstItem(inRow: run.new), to: &rows)
      rows.append(run, of: oldRows)
      next = items(inRow: run.new + run.count - 1).upperBound
    }
    appendRows(holding: next..<count, to: &rows)
    rowSurplus = rows.finish()
  }

  /// Gives each row of some items its longest item's surplus, in one pass over the items that have any.
  private func appendRows(holding items: Range<Int>, to rows: inout SparseSums.Writer) {
    let surplus = itemSurplus
    var row = RowCursor<Plan>(plan, count: count)
    surplus.forEachSlice(in: items) { first, values in
      let (shift, end): (Int, Int) = (values.startIndex - first, first + values.count)
      var item: Int = max(first, row.items.upperBound)
      while item < end {
        row.move(to: item)
        var longest: Int = .min
        // A row may have items outside this slice, which are looked up one by one.
        for item in row.items {
          longest = max(longest, item >= first && item < end ? Int(values[item + shift]) : surplus[item])
        }
        rows.append(longest, at: row.index)
        item = row.items.upperBound
      }
    }
  }
}
