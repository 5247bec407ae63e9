import ListwrightTesting

extension BenchmarkGroup {
  static let outline: BenchmarkGroup = BenchmarkGroup(
    name: "outline", title: "An outline of 100,000 nodes, all expanded"
  ) { report in
    let roots: [Item<Int>] = (0..<1_000).map { Item(id: $0 * 100, value: 99) }
    @MainActor func makeOutline() -> Outline<Item<Int>> {
      Outline(roots, expanded: Set(roots.map(\.id))) { node in
        (0..<node.value).map { Item(id: node.id + 1 + $0) }
      } isBranch: {
        $0.value > 0
      }
    }
    let outline: Outline<Item<Int>> = makeOutline()
    let list = HeadlessList(width: 375, height: 800)
    list.observe { ListSection("tree", items: outline.rows) }
    list.scroll(to: 50_000, in: "tree", at: .start)
    report.require(outline.rows.count == 100_000, "every node to be a row")
    report.time("read the tree", Stopwatch().best(of: makeOutline))
    let seconds: Double = Stopwatch().best(setUp: list.settle) {
      outline.toggle(50_000)
      return list.offset
    }
    report.time("toggle a node, to the first frame", seconds)
  }
}
