/// Equal columns in whole pixels: the gaps are exact, and breadths differ by one pixel at most.
struct Columns: Equatable {
  let count: Int
  /// The inset before the first column.
  private let near: Int
  private let gap: Int
  /// The breadth of all the columns together, without the gaps.
  private let totalBreadth: Int

  /// Creates columns that share `breadth`. If that leaves less than a pixel for each, the gaps are dropped,
  /// and if it still does, so are some columns.
  init(count: Int, near: Int, breadth: Int, gap: Int) {
    self.count = breadth > 0 ? min(count, breadth) : count
    self.near = near
    self.gap = breadth - gap * (count - 1) >= count ? gap : 0
    totalBreadth = breadth - self.gap * (self.count - 1)
  }

  /// One column as broad as all of these.
  var merged: Columns { Columns(count: 1, near: near, breadth: totalBreadth + gap * (count - 1), gap: 0) }

  /// A column's breadth in points, before rounding.
  func meanBreadth(pixels: PixelGrid) -> Double {
    pixels.points(totalBreadth) / Double(count)
  }

  /// The breadth of the narrowest column, in points.
  func leastBreadth(pixels: PixelGrid) -> Double { pixels.points(totalBreadth / count) }

  /// The frame of a cell in a column. `start` and `length` are in pixels.
  func frame(column: Int, start: Int, length: Int, pixels: PixelGrid) -> AxisRect {
    let preceding: Int = breadth(before: column)
    return AxisRect(
      start: pixels.points(start), side: pixels.points(near + preceding + gap * column),
      length: pixels.points(length), breadth: pixels.points(breadth(before: column + 1) - preceding))
  }

  /// The breadth of the columns before this one, without the gaps, rounded to the nearest pixel.
  private func breadth(before column: Int) -> Int {
    count == 1 ? totalBreadth * column : (2 * totalBreadth * column + count) / (2 * count)
  }
}

extension LayoutCheck {
  /// The fraction of a column that may be missing, so that rounding error loses no column that fits exactly.
  private static var columnTolerance: Double { 1e-9 }

  /// The columns that a rule gives inside `insets`, which are on whole pixels.
  mutating func columns(_ rule: GridSpec.ColumnRule, spacing: Double, insets: AxisInsets) -> Columns {
    let near: Int = pixels.pixelCount(insets.near)
    let breadth: Int = max(0, pixels.pixelCount(containerSize.breadth) - near - pixels.pixelCount(insets.far))
    let gap: Int = pixels.pixelCount(self.spacing(spacing))
    var count: Int = 1
    switch rule {
    case .count(let stated) where (1...LayoutLimit.columns).contains(stated):
      count = stated
    case .count(let stated):
      report("The layout has \(stated) columns, so 1 is used.", fix: "Give from 1 to 1,024 columns.")
    case .minimumWidth(let width) where width > 0 && width.isValidLength:
      let columnsThatFit: Double =
        pixels.points(breadth + gap) / (width + pixels.points(gap)) + Self.columnTolerance
      count = Int(max(1, min(columnsThatFit, Double(LayoutLimit.columns))))
    case .minimumWidth(let width):
      report(
        "The minimum width is \(width), so 1 column is used.",
        fix: "Give a width above 0 and up to 1,000,000 points.")
    }
    return Columns(count: count, near: near, breadth: breadth, gap: gap)
  }
}
