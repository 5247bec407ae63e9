import ListwrightTesting
import Testing
import Waiting

/// A list of 50-point rows, 500 points tall, over a database whose answers a test can hold back or spoil.
@MainActor
final class PagedFixture {
  struct Outage: Error {}

  let list = HeadlessList.sample()
  /// The number of the message at each index.
  var numbers: (Int) -> Int = { $0 }
  var isHeld = false
  var fails = false
  var extraItems = 0
  private(set) var requests: [Range<Int>] = []
  private(set) var cancelled: [Range<Int>] = []
  private(set) var source = PagedSource<Message>(count: 0) { _ in [] }

  init(count: Int = 1_000_000, pageSize: Int = 100, pageLimit: Int = 30) {
    source = PagedSource(count: count, pageSize: pageSize, pageLimit: pageLimit) { [weak self] range in
      try await self?.load(range) ?? []
    }
    list.show { section }
  }

  var section: ListSection<Message, Never> {
    ListSection("s", source: source).layout(.list(height: .estimated(50)))
  }

  var placeholders: [PagedPlaceholder] { list.visibleItems(PagedPlaceholder.self) }

  /// Runs passes until a condition holds.
  func run(_ location: SourceLocation = #_sourceLocation, until condition: () -> Bool) async {
    await wait(location) {
      list.settle()
      return condition()
    }
  }

  /// Jumps to a row, and waits for the rows in view.
  func visit(_ index: Int, _ location: SourceLocation = #_sourceLocation) async {
    list.scroll(toIndex: index, in: "s", at: .start)
    await run(location) { placeholders.isEmpty }
  }

  private func load(_ range: Range<Int>) async throws -> [Message] {
    requests.append(range)
    defer { if Task.isCancelled { cancelled.append(range) } }
    if isHeld {
      let hasEnded = await eventually { !isHeld || Task.isCancelled }
      try Task.checkCancellation()
      guard hasEnded else { throw Outage() }
    }
    if fails { throw Outage() }
    return (range.lowerBound..<range.upperBound + extraItems).map { Message("m\(numbers($0))") }
  }
}
