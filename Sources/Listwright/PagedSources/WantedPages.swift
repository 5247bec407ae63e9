/// The pages to hold for some rows that are in view.
struct WantedPages {
  /// The pages of the rows themselves. They are held whatever the limit is.
  private(set) var inView: Set<Int> = []
  /// Those pages, and then their neighbours from the nearest outwards, as far as the limit allows.
  private(set) var inOrder: [Int] = []

  /// - Parameter rows: Ranges of indices. One that reaches beyond the table is moved inside it, as the list will be.
  init(around rows: [Range<Int>], in table: PageTable, limit: Int) {
    guard table.count > 0 else { return }
    let lastPage = (table.count - 1) / table.pageSize
    var neighbors: [(distance: Int, number: Int)] = []
    for range in rows where !range.isEmpty {
      let start = max(0, min(range.lowerBound, table.count - range.count))
      let first = start / table.pageSize
      let last = min(lastPage, (start + range.count - 1) / table.pageSize)
      inView.formUnion(first...last)
      // The reach is one page, or a screenful if pages are smaller than that.
      for distance in 1...max(1, range.count / table.pageSize) {
        neighbors += [(distance, last + distance), (distance, first - distance)]
      }
    }
    inOrder = inView.sorted()
    var seen = inView
    for (_, number) in neighbors.sorted(by: { $0.distance < $1.distance }) where inOrder.count < limit {
      if (0...lastPage).contains(number) && seen.insert(number).inserted { inOrder.append(number) }
    }
  }
}
