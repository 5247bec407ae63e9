import Foundation
import ListwrightTesting

extension BenchmarkGroup {
  static let queries: BenchmarkGroup = BenchmarkGroup(
    name: "queries", title: "Sorted and filtered views of a ListArray, from the app's change to the frame"
  ) { report in
    let million = Part.many(1_000_000)
    let (large, small) = (LiveParts(million), LiveParts(Array(million.prefix(1_000))))
    for edit in LiveParts.Edit.allCases {
      report.time(
        "one \(edit) row, 1,000,000 against 1,000", editCost(edit, in: large),
        over: editCost(edit, in: small), target: 3)
    }
    report.require(large.isRight && small.isRight, "the order of a plain filter and sort")

    let parts = Array(million.prefix(100_000))
    timeSorts(parts, report)
    timeFilter(parts, report)

    let (source, query) = (ListArray(million), ListQuery<Part>())
    query.order = [.ascending(\.price)]
    let bytes = Heap.bytes { (query.results(of: source), query) }.map { Double($0) / Double(source.count) }
    report.value(
      "memory for each row, with the results' copy of an item", bytes, unit: "bytes", target: 64,
      note: "item \(MemoryLayout<Part>.stride)")
  }

  /// The mean of 32 edits. The opposite edits are made off the clock, so that the count stays the same.
  private static func editCost(_ edit: LiveParts.Edit, in parts: LiveParts) -> Double {
    let opposite: LiveParts.Edit = edit == .added ? .removed : edit == .removed ? .added : .changed
    return Stopwatch().best(
      setUp: { for _ in 0..<32 { parts.make(opposite) } }, of: { (0..<32).map { _ in parts.make(edit) } })
      / 32
  }

  private static func timeSorts(_ parts: [Part], _ report: Report) {
    let source = ListArray(parts)
    /// The time from a new order in a table that shows the parts unsorted, to the frame.
    func cost<Rows: RandomAccessCollection<Part> & Sendable>(
      by column: String, runs: Int, sort: @escaping (TableState<Part>) -> Rows
    )
      -> (seconds: Double, rows: [Part])
    {
      let (list, state) = (HeadlessList(width: 375, height: 800, scale: 2), TableState<Part>())
      var rows: Rows?
      func show(by column: String?) -> Double {
        state.sort(by: column)
        rows = sort(state)
        list.show(animated: false) {
          if let rows {
            ListTable("parts", items: rows, state: state) {
              ListColumn("Name", \.name)
              ListColumn("Price", \.price)
            }
          }
        }
        return list.offset
      }
      let seconds = Stopwatch(fewestRuns: runs).best(setUp: { show(by: nil) }, of: { _ in show(by: column) })
      return (seconds, rows.map(Array.init) ?? [])
    }
    let (numbers, plainNumbers) = (
      cost(by: "Price", runs: 10) { $0.sorted(source) },
      cost(by: "Price", runs: 10) { $0.sortOrder.isEmpty ? parts : parts.sorted { $0.price < $1.price } }
    )
    report.time(
      "a new sort by a number, against sorted(by:)", numbers.seconds, over: plainNumbers.seconds, target: 1)
    let (texts, plainTexts) = (
      cost(by: "Name", runs: 3) { $0.sorted(source) },
      cost(by: "Name", runs: 2) { parts.sorted(using: $0.sortOrder) }
    )
    report.time(
      "a new sort by text, against sorted(using:)", texts.seconds, over: plainTexts.seconds, target: 0.125)
    report.require(
      numbers.rows == plainNumbers.rows && texts.rows == plainTexts.rows, "exactly the plain sorts' orders")
  }

  private static func timeFilter(_ parts: [Part], _ report: Report) {
    let (live, comparator) = (LiveParts(parts), CountingComparator())
    live.query.order = [.using(comparator)]
    live.show()
    var (least, calls, runs) = (0, 0, 0)
    let comparisons = comparator.count
    let seconds = Stopwatch().best {
      (least, runs) = (least == 5 ? 1 : 5, runs + 1)
      live.query.filter = { [least] part in
        calls += 1
        return part.stock >= least
      }
      return live.show()
    }
    report.time("a new filter of 100,000", seconds)
    report.value(
      "its calls of the filter, for each row", Double(calls) / Double(runs * parts.count), unit: "calls",
      target: 1)
    report.value("its comparisons", Double(comparator.count - comparisons), unit: "calls", target: 0)
  }
}

/// Orders parts by price, and counts how often it is asked. Only the main thread asks.
private final class CountingComparator: SortComparator, @unchecked Sendable {
  var order: SortOrder = .forward
  private(set) var count: Int = 0

  func compare(_ first: Part, _ second: Part) -> ComparisonResult {
    count += 1
    return first.price < second.price
      ? .orderedAscending : first.price > second.price ? .orderedDescending : .orderedSame
  }

  static func == (left: CountingComparator, right: CountingComparator) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
