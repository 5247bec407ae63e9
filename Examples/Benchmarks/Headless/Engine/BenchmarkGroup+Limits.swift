import ListwrightTesting

extension BenchmarkGroup {
  static let limits: BenchmarkGroup = BenchmarkGroup(
    name: "limits", title: "At the stated limits, and past them"
  ) { report in
    let (items, sections): (Int, Int) = (50_000_000, 200_000)
    run("50,000,000 items", last: (items - 1, 0), report) { first in
      ListSection(0, items: first..<items).listContent
    } past: {
      ListSection(0, items: 0...items).listContent
    }
    @MainActor func many(_ count: Int, first: Int) -> ListContent {
      ListBuilder.buildExpression(
        (first..<count).map { ListSection($0, items: 0..<items / sections).header("Title", pinned: true) })
    }
    run("200,000 sections", last: (items / sections - 1, sections - 1), report) {
      many(sections, first: $0)
    } past: {
      many(sections + 1, first: 0)
    }
  }

  /// Shows a description at the limit, goes to its end, takes its first part away, and then shows too much.
  private static func run(
    _ name: String, last: (item: Int, section: Int), _ report: Report, content: (_ first: Int) -> ListContent,
    past: () -> ListContent
  ) {
    func open() -> HeadlessList {
      let list = HeadlessList(width: 375, height: 800)
      list.onDiagnostic = { _ in }
      list.measure(Int.self) { number, _ in Double(30 + number % 61) }
      list.show { content(0) }
      list.settle()
      return list
    }
    let once = Stopwatch(budget: 0, fewestRuns: 1)
    report.time("\(name): first frame", once.best(of: open))
    report.value("\(name): memory", Heap.bytes(heldBy: open).map { Double($0) / 1e6 }, unit: "MB")

    let list: HeadlessList = open()
    func time(_ step: String, _ work: () -> Void) {
      let seconds: Double = once.best {
        work()
        return list.offset
      }
      report.time("\(name): \(step)", seconds)
      report.require(
        list.frame(of: last.item, in: last.section)?.maxY == 800, "the last row at the end after: \(step)")
    }
    time("scroll to the last id") { list.scroll(to: last.item, in: last.section, at: .end) }
    time("remove the first") { list.show { content(1) } }
    report.require(list.diagnostics.isEmpty, "no diagnostic at the limit")
    let tooMuch: ListContent = past()
    time("refuse one more") { list.show { tooMuch } }
    report.require(list.diagnostics.count == 1, "a diagnostic past the limit")
  }
}
