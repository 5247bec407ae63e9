/// Stands for a row of a ``PagedSource`` that is not in memory.
///
/// By default it is drawn as a line of text, at the size that the layout estimates. To change that, register a cell
/// for this type, or give the section a `placeholder` row.
public struct PagedPlaceholder: Hashable, Sendable, CustomStringConvertible {
  /// The row's position in its section.
  public let index: Int
  /// Whether the row's page has failed, or has come without this row.
  public let hasFailed: Bool

  /// The text that is drawn by default. The list takes it from its `strings`.
  public private(set) var description: String = ""

  func worded(by strings: ListStrings) -> PagedPlaceholder {
    PagedPlaceholder(
      index: index, hasFailed: hasFailed, description: hasFailed ? strings.notLoaded : strings.loading)
  }

  /// Whether `value` is a placeholder. It is cheaper than a cast.
  static func isOne(_ value: Any) -> Bool { type(of: value) == PagedPlaceholder.self }
}

extension PagedPlaceholder {
  /// The id of a row whose own id is not known. Saved positions hold a digest of its text, so that
  /// must not change.
  struct Identity: Hashable, CustomStringConvertible {
    var index: Int

    var description: String { "(placeholder \(index))" }
  }
}
