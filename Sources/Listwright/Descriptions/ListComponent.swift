/// Anything that can stand in a list's description. Conform a type to reuse a group of sections.
@MainActor
public protocol ListComponent {
  /// The sections that this stands for.
  @ListBuilder var listContent: ListContent { get }
}
