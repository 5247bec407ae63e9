/// Where a column's text and title lie. The sides swap in a right-to-left list.
public struct ColumnAlignment: Hashable, Sendable {
  /// The share of the spare width that comes before the text.
  package let fraction: Double

  /// At the side where reading starts.
  public static var leading: ColumnAlignment { ColumnAlignment(fraction: 0) }
  /// In the middle.
  public static var center: ColumnAlignment { ColumnAlignment(fraction: 0.5) }
  /// At the side where reading ends, as suits numbers.
  public static var trailing: ColumnAlignment { ColumnAlignment(fraction: 1) }
}
