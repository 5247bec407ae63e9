/// Which items make each row of a list or a grid, and where the rows lie before any is measured.
protocol RowPlan {
  var rowCount: Int { get }
  /// The shape of every row, if they all have the same.
  var commonShape: RowShape? { get }

  func row(containing item: Int) -> Int
  func firstItem(inRow row: Int) -> Int
  func shape(ofRow row: Int) -> RowShape
  /// The columns that an item takes, given its position in its row.
  func columns(ofItem item: Int, position: Int) -> Range<Int>
  /// Where a row starts, in pixels. For `rowCount`, it is the last row's end plus the line spacing.
  func start(ofRow row: Int) -> Int
}

extension RowPlan {
  var commonShape: RowShape? { nil }

  func columns(ofItem item: Int, position: Int) -> Range<Int> { position..<position + 1 }

  /// The items of a row, in a section that has `count`.
  func items(inRow row: Int, count: Int) -> Range<Int> {
    firstItem(inRow: row)..<(row + 1 < rowCount ? firstItem(inRow: row + 1) : count)
  }
}

/// A row's columns and its stated length.
struct RowShape: Equatable {
  var columns: Columns
  /// The length before measuring, in pixels.
  var length: Int
  var isEstimated: Bool

  /// The element in some columns of a row of this shape, which starts at `start` and is `length` pixels long.
  func element(_ item: Int, in span: Range<Int>, start: Int, length: Int, pixels: PixelGrid) -> LayoutElement
  {
    var frame = columns.frame(column: span.lowerBound, start: start, length: length, pixels: pixels)
    if span.count > 1 {
      frame.breadth =
        columns.frame(column: span.upperBound - 1, start: start, length: length, pixels: pixels).farSide
        - frame.side
    }
    let size = AxisSize(length: pixels.points(self.length), breadth: frame.breadth)
    return LayoutElement(
      slot: .item(item), frame: frame, fitting: Fitting(size: size, measuresLength: isEstimated))
  }
}

extension LayoutCheck {
  mutating func shape(_ columns: Columns, height: ItemHeight, viewCount: Int, item: Int? = nil) -> RowShape {
    let checked: CheckedLength = length(
      of: height, itemBreadth: columns.meanBreadth(pixels: pixels), viewCount: viewCount, item: item)
    return RowShape(
      columns: columns, length: pixels.visiblePixelCount(checked.points), isEstimated: checked.isEstimated)
  }
}
