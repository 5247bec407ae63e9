// A parameter that is an optional hides its type from the compiler until it has tried every reading of the arithmetic in
// `.fixed(40 + 2 * step)`. Each call that takes an optional height therefore has a twin that takes a plain one.
extension SectionLayout {
  /// The same as the call whose height may be left out.
  public static func list(height: ItemHeight, spacing: Double = 0, insets: ListInsets = .zero)
    -> SectionLayout
  {
    list(height: .some(height), spacing: spacing, insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func grid(
    columns: Int, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    grid(columns: columns, height: .some(height), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func grid(
    minimumWidth: Double, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    grid(
      minimumWidth: minimumWidth, height: .some(height), spacing: spacing, lineSpacing: lineSpacing,
      insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func waterfall(
    columns: Int, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    waterfall(
      columns: columns, height: .some(height), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func waterfall(
    minimumWidth: Double, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    waterfall(
      minimumWidth: minimumWidth, height: .some(height), spacing: spacing, lineSpacing: lineSpacing,
      insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func carousel(
    width: LayoutDimension, height: ItemHeight, spacing: Double = 0, insets: ListInsets = .zero,
    scrolling: OrthogonalScrolling = .continuous
  ) -> SectionLayout {
    carousel(width: width, height: .some(height), spacing: spacing, insets: insets, scrolling: scrolling)
  }
}
