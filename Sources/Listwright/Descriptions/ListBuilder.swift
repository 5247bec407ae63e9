/// Collects sections into a description. `if`, `switch` and `for` work inside it.
@MainActor @resultBuilder
public enum ListBuilder {
  /// Takes a section or another component.
  @inlinable
  public static func buildExpression(_ component: some ListComponent) -> ListContent { component.listContent }

  /// Takes an array of components.
  public static func buildExpression(_ components: [some ListComponent]) -> ListContent {
    buildArray(components.map(\.listContent))
  }

  /// Takes a block of one statement, such as the body of a loop, without making an array for it.
  public static func buildBlock(_ part: ListContent) -> ListContent { part }

  /// Joins the statements of a block.
  public static func buildBlock(_ parts: ListContent...) -> ListContent { buildArray(parts) }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ part: ListContent?) -> ListContent { part ?? ListContent(entries: []) }

  /// Takes the first branch of a choice.
  public static func buildEither(first part: ListContent) -> ListContent { part }

  /// Takes the second branch of a choice.
  public static func buildEither(second part: ListContent) -> ListContent { part }

  /// Joins the turns of a loop.
  public static func buildArray(_ parts: [ListContent]) -> ListContent {
    parts.count == 1 ? parts[0] : ListContent(joining: parts)
  }
}
