/// The pages that a source holds at one moment. It is a value, so a description keeps its own copy.
struct PageTable {
  struct Page {
    var items: [Any]
    /// How many items were asked for. It is more than the page has if the app gave too few.
    var requestedCount: Int
  }

  let pageSize: Int
  /// Rows keep their indices between two tables of one source and one generation.
  var generation: Int = 0
  private(set) var count: Int
  /// Each count that the table has been cut down to. Any rows beyond it later on are other rows than before.
  private(set) var cuts: [Int] = []
  var pages: [Int: Page] = [:]
  var failures: [Int: any Error] = [:]

  init(count: Int, pageSize: Int) {
    self.count = count
    self.pageSize = pageSize
  }

  var loadedCount: Int { pages.values.reduce(0) { $0 + $1.items.count } }

  var loadedRanges: [Range<Int>] {
    IndexRanges(pages.map { $0.key * pageSize..<$0.key * pageSize + $0.value.items.count }).ranges
  }

  func range(ofPage number: Int) -> Range<Int> {
    (number * pageSize..<(number + 1) * pageSize).clamped(to: 0..<count)
  }

  /// The numbers of the pages that some rows are in, in order, or nil if there are more than `limit`.
  func pageNumbers(of rows: [Range<Int>], limit: Int) -> [Int]? {
    var numbers: [Int] = []
    var rest = rows[...]
    while let range = rest.first {
      let first = max(range.lowerBound / pageSize, (numbers.last ?? -1) + 1)
      let last = (range.upperBound - 1) / pageSize
      guard last - first < limit - numbers.count else { return nil }
      numbers += first..<last + 1
      rest = rest[rest.indices.partitionPoint { rows[$0].upperBound > (last + 1) * pageSize }...]
    }
    return numbers
  }

  /// Whether a page has neither come nor failed. A last page is missing again once the count has grown.
  func isMissing(page number: Int) -> Bool {
    failures[number] == nil && pages[number]?.requestedCount ?? 0 < range(ofPage: number).count
  }

  /// A loaded item that touches a page, and the side of it on which the page lies.
  func neighbor(ofPage number: Int) -> (item: Any, side: ListEdge)? {
    if let before = pages[number - 1]?.items, before.count == pageSize {
      return before.last.map { ($0, .end) }
    }
    return pages[number + 1]?.items.first.map { ($0, .start) }
  }

  /// The table without the pages that have none of some rows, so that a snapshot of those keeps no others alive.
  func part(for rows: Range<Int>) -> PageTable {
    let numbers = rows.isEmpty ? 0..<0 : rows.lowerBound / pageSize..<(rows.upperBound - 1) / pageSize + 1
    func within<Value>(_ values: [Int: Value]) -> [Int: Value] {
      guard numbers.count < values.count else { return values.filter { numbers.contains($0.key) } }
      return numbers.reduce(into: [:]) { $0[$1] = values[$1] }
    }
    var part = self
    (part.pages, part.failures) = (within(pages), within(failures))
    return part
  }

  /// Whether another table of the same source has the same rows loaded, missing and failed.
  func showsSame(as other: PageTable) -> Bool {
    (generation, count, cuts.count, pages.count) == (
      other.generation, other.count, other.cuts.count, other.pages.count
    )
      && failures.keys == other.failures.keys
      && pages.allSatisfy { number, page in
        other.pages[number].map {
          ($0.items.count, $0.requestedCount) == (page.items.count, page.requestedCount)
        } == true
      }
  }

  /// The item at `index` among the rows from `start` on, or its placeholder.
  func item(at index: Int, from start: Int) -> Any {
    let (number, offset) = (start + index).quotientAndRemainder(dividingBy: pageSize)
    if let page = pages[number], offset < page.items.count { return page.items[offset] }
    return PagedPlaceholder(index: index, hasFailed: !isMissing(page: number))
  }

  /// Adds or removes rows at the end.
  mutating func resize(to newCount: Int) {
    if newCount < count { cuts.append(newCount) }
    count = newCount
    failures = failures.filter { !range(ofPage: $0.key).isEmpty }
    for (number, page) in pages {
      let room = range(ofPage: number).count
      guard room < page.requestedCount else { continue }
      pages[number] = room == 0 ? nil : Page(items: Array(page.items.prefix(room)), requestedCount: room)
    }
  }

  /// Makes the pages that failed or came short missing again.
  mutating func forgetFailures() {
    failures = [:]
    pages = pages.mapValues { Page(items: $0.items, requestedCount: $0.items.count) }
  }

  /// Drops the pages that are furthest from those wanted, until `limit` remain or all that remain are wanted.
  mutating func dropPages(beyond limit: Int, keeping wanted: Set<Int>) {
    guard pages.count > limit else { return }
    let spare = pages.keys.filter { !wanted.contains($0) }.map { number in
      (distance: wanted.lazy.map { abs($0 - number) }.min() ?? 0, number: number)
    }
    for page in spare.sorted(by: >).prefix(pages.count - limit) { pages[page.number] = nil }
  }
}
