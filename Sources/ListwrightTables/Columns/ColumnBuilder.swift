/// Collects a table's columns. `if`, `switch` and `for` work inside it.
@MainActor @resultBuilder
public enum ColumnBuilder<Item> {
  /// Takes one column.
  public static func buildExpression(_ column: ListColumn<Item>) -> [ListColumn<Item>] { [column] }
  /// Joins the statements of a block.
  public static func buildBlock(_ parts: [ListColumn<Item>]...) -> [ListColumn<Item>] { buildArray(parts) }
  /// Takes an `if` without an `else`.
  public static func buildOptional(_ part: [ListColumn<Item>]?) -> [ListColumn<Item>] { part ?? [] }
  /// Takes the first branch of a choice.
  public static func buildEither(first part: [ListColumn<Item>]) -> [ListColumn<Item>] { part }
  /// Takes the second branch of a choice.
  public static func buildEither(second part: [ListColumn<Item>]) -> [ListColumn<Item>] { part }
  /// Joins the turns of a loop.
  public static func buildArray(_ parts: [[ListColumn<Item>]]) -> [ListColumn<Item>] { Array(parts.joined()) }
}
