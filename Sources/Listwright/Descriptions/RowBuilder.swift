/// Collects hand-written rows. `if`, `switch` and `for` work inside it.
@MainActor @resultBuilder
public enum RowBuilder {
  /// Takes one row, or none.
  public static func buildExpression(_ row: ListRow?) -> [ListRow] { row.map { [$0] } ?? [] }

  /// Takes an array of rows.
  public static func buildExpression(_ rows: [ListRow]) -> [ListRow] { buildArray(rows.map { [$0] }) }

  /// Joins the statements of a block.
  public static func buildBlock(_ parts: [ListRow]...) -> [ListRow] { buildArray(parts) }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ rows: [ListRow]?) -> [ListRow] { rows ?? [] }

  /// Takes the first branch of a choice.
  public static func buildEither(first rows: [ListRow]) -> [ListRow] { buildArray([rows]) }

  /// Takes the second branch of a choice.
  public static func buildEither(second rows: [ListRow]) -> [ListRow] { buildArray([[], rows]) }

  /// Joins the turns of a loop.
  public static func buildArray(_ parts: [[ListRow]]) -> [ListRow] {
    // A row is slow to copy, and passes through here once for each block that it is in.
    var rows: [ListRow] = parts.first ?? []
    var start: Int = 0
    if parts.count > 1 { rows.reserveCapacity(parts.reduce(0) { $0 + $1.count }) }
    for branch in parts.indices {
      if branch > 0 { rows += parts[branch] }
      for index in start..<rows.count {
        if case .none = rows[index].id { rows[index].position.append(branch) }
      }
      start = rows.count
    }
    return rows
  }
}
