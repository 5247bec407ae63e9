import ListwrightDiff

extension BenchmarkGroup {
  static let batches: BenchmarkGroup = BenchmarkGroup(
    name: "batches", title: "BatchPlan, 100,000 items, cut into sections of 100 before and after"
  ) { report in
    func sections(of items: [Item<Int>]) -> [DiffSection<Item<Int>, Item<Int>>] {
      stride(from: 0, to: items.count, by: 100).map {
        DiffSection(Item(id: $0), items: Array(items[$0...].prefix(100)))
      }
    }
    let old: [DiffSection<Item<Int>, Item<Int>>] = sections(of: (0..<Baseline.count).map { Item(id: $0) })
    for edit in Edit.allCases {
      let new: [DiffSection<Item<Int>, Item<Int>>] = sections(of: edit.apply(count: Baseline.count))
      report.time(edit.rawValue, Stopwatch().best { BatchPlan(from: old, to: new) })
    }
  }
}
