/// A result builder that collects values into an array. `if`, `switch` and `for` work inside it.
public protocol ArrayBuilder {
  /// What is collected.
  associatedtype Element
}

extension ArrayBuilder {
  /// Takes one value.
  public static func buildExpression(_ element: Element) -> [Element] { [element] }

  /// Joins the statements of a block.
  public static func buildBlock(_ parts: [Element]...) -> [Element] { buildArray(parts) }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }

  /// Takes the first branch of a choice.
  public static func buildEither(first part: [Element]) -> [Element] { part }

  /// Takes the second branch of a choice.
  public static func buildEither(second part: [Element]) -> [Element] { part }

  /// Joins the turns of a loop.
  public static func buildArray(_ parts: [[Element]]) -> [Element] { parts.flatMap { $0 } }
}
