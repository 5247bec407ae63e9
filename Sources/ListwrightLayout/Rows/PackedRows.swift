/// The rows of a grid in which an item may take several columns. An item that does not fit starts the next row.
struct PackedRows: RowPlan {
  /// The first item of each row.
  private var firstItems: [Int] = []
  /// The columns of each item.
  private var spans: [Range<Int16>] = []
  private let shape: RowShape
  private let lineSpacing: Int

  /// - Parameter span: How many columns an item takes, from 1 to as many as there are.
  init(count: Int, shape: RowShape, lineSpacing: Int, span: (Int) -> Int) {
    self.shape = shape
    self.lineSpacing = lineSpacing
    var next = shape.columns.count
    for item in 0..<count {
      let width = span(item)
      if next + width > shape.columns.count {
        firstItems.append(item)
        next = 0
      }
      spans.append(Int16(next)..<Int16(next + width))
      next += width
    }
  }

  var rowCount: Int { firstItems.count }

  func row(containing item: Int) -> Int { firstItems.indices.partitionPoint { firstItems[$0] > item } - 1 }
  func firstItem(inRow row: Int) -> Int { row < rowCount ? firstItems[row] : spans.count }
  func shape(ofRow row: Int) -> RowShape { shape }
  func start(ofRow row: Int) -> Int { row * (shape.length + lineSpacing) }

  func columns(ofItem item: Int, position: Int) -> Range<Int> {
    Int(spans[item].lowerBound)..<Int(spans[item].upperBound)
  }
}
