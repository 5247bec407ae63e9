/// What a cell is told when its item has the text that the user is looking for.
///
/// ```swift
/// func update(for state: CellState) { marked = state.findMatch?.ranges(in: text) ?? [] }
/// ```
///
/// The list itself marks every `GtkLabel`, `UILabel`, `UIListContentConfiguration` and table cell, with attributes and
/// never with markup. The current match is orange, and the others are yellow.
public struct FindMatch: Hashable, Sendable {
  /// The text to mark, as it was typed.
  public let text: String
  /// Whether the item is the list's `currentMatch`.
  public let isCurrent: Bool

  package init(text: String, isCurrent: Bool) {
    (self.text, self.isCurrent) = (text, isCurrent)
  }

  /// The parts of a string to mark, in any case and with any accents.
  public func ranges(in string: String) -> [Range<String.Index>] {
    let bytes = string.utf8
    var (last, offset) = (bytes.startIndex, 0)
    func index(at next: Int) -> String.Index {
      (last, offset) = (bytes.index(last, offsetBy: next - offset), next)
      return last
    }
    return byteRanges(in: string).map { index(at: $0.lowerBound)..<index(at: $0.upperBound) }
  }

  /// The same, in bytes of its UTF-8.
  package func byteRanges(in string: String) -> [Range<Int>] {
    TextMatcher(text)?.byteRanges(in: string) ?? []
  }
}
