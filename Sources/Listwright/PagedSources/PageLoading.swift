/// The app's two ways to load a page, with the type of its items erased.
@MainActor
struct PageLoading {
  typealias Load = @MainActor (Range<Int>) async throws -> [Any]

  let byIndex: Load
  var beside: (@MainActor (_ neighbor: Any, _ side: ListEdge, _ count: Int) async throws -> [Any])?

  init(byIndex: @escaping Load) { self.byIndex = byIndex }

  /// Whether a page is better loaded once one of the pages that are on their way has come.
  func prefersToWait(forPage number: Int, in table: PageTable, isOnItsWay: (Int) -> Bool) -> Bool {
    beside != nil && table.neighbor(ofPage: number) == nil
      && (isOnItsWay(number - 1) || isOnItsWay(number + 1))
  }

  /// The cheapest way to load a page, given those that a table has now.
  func way(toLoad number: Int, in table: PageTable) -> Load {
    guard let beside, let (neighbor, side) = table.neighbor(ofPage: number) else { return byIndex }
    return { [byIndex, whole = table.range(ofPage: number)] range in
      let items = range == whole ? try await beside(neighbor, side, range.count) : []
      guard items.count == range.count else { return try await byIndex(range) }
      return side == .start ? items.reversed() : items
    }
  }
}
