/// Which of a search's matches a stock cell shows, and which of them the arrow keys have reached.
package struct MatchWindow {
  /// The most matches that show at once.
  package static var size: Int { 5 }

  package let count: Int
  /// The match that Return picks. It is nil until an arrow key is pressed, and Return then picks the best.
  package private(set) var highlighted: Int?
  private var start: Int = 0

  package init(count: Int) { self.count = count }

  package var shown: Range<Int> { start..<min(start + Self.size, count) }
  /// How many matches follow those that show.
  package var countAfter: Int { count - shown.upperBound }

  /// Moves the highlight, and the window with it. The first step down reaches the first match.
  package mutating func move(by steps: Int) {
    guard count > 0 else { return }
    let index: Int = (0...count - 1).clamping((highlighted ?? -1) + steps)
    highlighted = index
    start = (index - Self.size + 1...index).clamping(start)
  }
}
