/// The arguments of a grid or a waterfall.
package struct GridSpec: Equatable, Sendable {
  /// How the number of columns is decided.
  package enum ColumnRule: Equatable, Sendable {
    case count(Int)
    case minimumWidth(Double)
  }

  package var columns: ColumnRule
  package var height: ItemHeight?
  package var spacing: Double
  package var lineSpacing: Double
  package var insets: ListInsets

  init(
    _ columns: ColumnRule, _ height: ItemHeight?, _ spacing: Double, _ lineSpacing: Double?,
    _ insets: ListInsets
  ) {
    self.columns = columns
    self.height = height
    self.spacing = spacing
    self.lineSpacing = lineSpacing ?? spacing
    self.insets = insets
  }
}

extension SectionLayout {
  /// Rows of equal columns, whose cells share the row's tallest height. It turns with the list's axis.
  ///
  /// The gaps are exact, so the columns' widths can differ by a pixel.
  ///
  /// - Parameters:
  ///   - columns: How many items make a row, from 1 to 1,024.
  ///   - height: Each item's height. With nil, it is the one that the cell type prefers, or else measured.
  ///   - spacing: The room between columns.
  ///   - lineSpacing: The room between rows. With nil, it is `spacing`.
  ///   - insets: The room around the items, which a section with no items does not take.
  @_disfavoredOverload
  public static func grid(
    columns: Int, height: ItemHeight? = nil, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    SectionLayout(.grid(GridSpec(.count(columns), height, spacing, lineSpacing, insets)))
  }

  /// A grid with as many columns as fit when each is at least `minimumWidth` wide, and never none.
  @_disfavoredOverload
  public static func grid(
    minimumWidth: Double, height: ItemHeight? = nil, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    SectionLayout(.grid(GridSpec(.minimumWidth(minimumWidth), height, spacing, lineSpacing, insets)))
  }

  /// Equal columns in which each item keeps its own height and goes to the end of the shortest.
  ///
  /// The arguments mean what they do for a grid.
  ///
  /// - Complexity: An item that changes height moves those after it, in time linear in their number.
  @_disfavoredOverload
  public static func waterfall(
    columns: Int, height: ItemHeight? = nil, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    SectionLayout(.waterfall(GridSpec(.count(columns), height, spacing, lineSpacing, insets)))
  }

  /// A waterfall with as many columns as fit when each is at least `minimumWidth` wide, and never none.
  @_disfavoredOverload
  public static func waterfall(
    minimumWidth: Double, height: ItemHeight? = nil, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    SectionLayout(.waterfall(GridSpec(.minimumWidth(minimumWidth), height, spacing, lineSpacing, insets)))
  }
}
