/// Even rows, broken by items that each take a row to themselves.
struct SpannedRows: RowPlan {
  private(set) var rowCount: Int = 0
  /// The items that take a whole row, each with its row, ascending.
  private var fullWidthItems: [(item: Int, row: Int)] = []
  private let shape: RowShape
  private let fullWidthShape: RowShape
  private let lineSpacing: Int

  init(count: Int, shape: RowShape, fullWidthShape: RowShape, lineSpacing: Int, spansWidth: (Int) -> Bool) {
    self.shape = shape
    self.fullWidthShape = fullWidthShape
    self.lineSpacing = lineSpacing
    let columns: Int = shape.columns.count
    var next: Int = 0
    for item in 0..<count where spansWidth(item) {
      rowCount += (item - next + columns - 1) / columns
      fullWidthItems.append((item, rowCount))
      rowCount += 1
      next = item + 1
    }
    rowCount += (count - next + columns - 1) / columns
  }

  func row(containing item: Int) -> Int {
    let before: Int = fullWidthItems.indices.partitionPoint { fullWidthItems[$0].item >= item }
    if before < fullWidthItems.count && fullWidthItems[before].item == item {
      return fullWidthItems[before].row
    }
    let start: (item: Int, row: Int) = evenRowsStart(after: before)
    return start.row + (item - start.item) / shape.columns.count
  }

  func firstItem(inRow row: Int) -> Int {
    let before: Int = fullWidthCount(before: row)
    if before < fullWidthItems.count && fullWidthItems[before].row == row {
      return fullWidthItems[before].item
    }
    let start: (item: Int, row: Int) = evenRowsStart(after: before)
    return start.item + (row - start.row) * shape.columns.count
  }

  func shape(ofRow row: Int) -> RowShape {
    let before: Int = fullWidthCount(before: row)
    return before < fullWidthItems.count && fullWidthItems[before].row == row ? fullWidthShape : shape
  }

  func start(ofRow row: Int) -> Int {
    row * (shape.length + lineSpacing) + fullWidthCount(before: row) * (fullWidthShape.length - shape.length)
  }

  private func fullWidthCount(before row: Int) -> Int {
    fullWidthItems.indices.partitionPoint { fullWidthItems[$0].row >= row }
  }

  /// The first item and row after the first `count` full-width items.
  private func evenRowsStart(after count: Int) -> (item: Int, row: Int) {
    count == 0 ? (0, 0) : (fullWidthItems[count - 1].item + 1, fullWidthItems[count - 1].row + 1)
  }
}
