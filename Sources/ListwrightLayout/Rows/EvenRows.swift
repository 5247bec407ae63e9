/// Rows that all have one shape.
struct EvenRows: RowPlan {
  let rowCount: Int
  private let shape: RowShape
  /// The pixels from the start of one row to the start of the next.
  private let pitch: Int

  init(count: Int, shape: RowShape, lineSpacing: Int) {
    rowCount = (count + shape.columns.count - 1) / shape.columns.count
    self.shape = shape
    pitch = shape.length + lineSpacing
  }

  var commonShape: RowShape? { shape }

  func row(containing item: Int) -> Int { item / shape.columns.count }
  func firstItem(inRow row: Int) -> Int { row * shape.columns.count }
  func shape(ofRow row: Int) -> RowShape { shape }
  func start(ofRow row: Int) -> Int { row * pitch }
}
