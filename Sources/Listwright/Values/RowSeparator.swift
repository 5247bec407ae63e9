/// The line under one row.
public struct RowSeparator: Hashable, Sendable {
  /// The room before and after the line. It is nil if there is no line.
  package var insets: ListInsets?

  /// No line.
  public static var hidden: RowSeparator { RowSeparator(insets: nil) }

  /// A line that keeps some points away from the sides of the row's cell. Room that is negative or not a number counts as zero.
  public static func inset(leading: Double = 0, trailing: Double = 0) -> RowSeparator {
    let usable = [leading, trailing].map { $0 > 0 ? min($0, LayoutLimit.length) : 0 }
    return RowSeparator(insets: ListInsets(leading: usable[0], trailing: usable[1]))
  }
}
