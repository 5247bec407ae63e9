/// Builds one value or none, such as a header's row or a row's background. It takes `if` and `switch`.
///
/// The compiler checks a builder's closure apart from the chain of modifiers around it, which keeps a long chain quick.
@resultBuilder @MainActor
public enum SingleValueBuilder<Value> {
  /// Takes a value, or nil.
  public static func buildExpression(_ value: Value?) -> Value? { value }

  /// Takes the one statement of a block.
  public static func buildBlock(_ value: Value?) -> Value? { value }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ value: Value??) -> Value? { value ?? nil }

  /// Takes the first branch of a choice.
  public static func buildEither(first value: Value?) -> Value? { value }

  /// Takes the second branch of a choice.
  public static func buildEither(second value: Value?) -> Value? { value }
}

extension SingleValueBuilder<ListRow> {
  /// Takes portable content, or nil.
  @_disfavoredOverload
  public static func buildExpression(_ content: (some Any)?) -> ListRow? {
    content.map { ListRow(wrapping: $0) }
  }
}

/// Content that takes its style from where it stands, as a bare SwiftUI view does.
@MainActor
package protocol PlacedContent {
  /// Its row as a section's header or footer.
  var captionRow: ListRow { get }
  /// Its row as the notice that a section or a list is empty.
  var noticeRow: ListRow { get }
}

extension ListRow {
  var asCaption: ListRow { (content as? any PlacedContent)?.captionRow ?? self }
  var asNotice: ListRow { (content as? any PlacedContent)?.noticeRow ?? self }
}
