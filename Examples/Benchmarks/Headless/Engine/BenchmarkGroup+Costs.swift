import ListwrightTesting

extension BenchmarkGroup {
  static let costs: BenchmarkGroup = BenchmarkGroup(
    name: "costs", title: "Cells of 3 to 5 ms at 120 Hz, in counted time"
  ) { report in
    reportCostly("grid", speed: 3_000, to: report) {
      ListSection("tiles", items: 0..<100_000).layout(.grid(columns: 4))
    }
    reportCostly("shelves", speed: 3_000, to: report) {
      for shelf in 0..<1_000 { ListSection(shelf, items: 0..<100).layout(.carousel(width: .absolute(110))) }
    }
    let errors: [Double] = lengthErrors()
    report.value(
      "the content's length after three screens, median error", errors.sorted()[errors.count / 2] * 100,
      unit: "%", target: 10)
    report.value(
      "lists of 100 in which it is more than 10% off", Double(errors.count { $0 > 0.1 }), unit: "lists")
  }

  private static func reportCostly(
    _ name: String, speed: Double, to report: Report, @ListBuilder content: @escaping () -> ListContent
  ) {
    let list = HeadlessList(width: 390, height: 800)
    var (random, spent): (Lehmer, Double) = (Lehmer(), 0)
    list.frameRate = 120
    list.measure(Int.self) { [unowned list] _, _ in
      let cost = Double.random(in: 0.003...0.005, using: &random)
      spent += cost
      list.spend(cost)
      return 120
    }
    list.show(content)
    let shown = Double(list.visibleItems(Int.self).count)
    report.value(
      "\(name), cells of the first frame against shown", Double(list.counts.cellsMade) / shown, unit: "times",
      target: 1.15)
    list.settle()
    let (late, spentBefore) = (list.lateTime, spent)
    for _ in 0..<1_200 {
      list.scroll(by: speed / 120)
      list.advance(by: 1 / 120)
    }
    report.value(
      "\(name), late in each second at \(Int(speed)) points", (list.lateTime - late) * 100, unit: "ms",
      target: 5,
      note: "\(Int((spent - spentBefore) * 10))% busy")
    report.value(
      "\(name), cells alive against shown", Double(list.counts.cellsMade) / shown, unit: "times", target: 3)
  }

  /// The errors of lists whose rows have random heights from 100 to 300 points.
  private static func lengthErrors() -> [Double] {
    var random = Lehmer()
    return (0..<100).map { _ in
      let heights: [Double] = (0..<10_000).map { _ in Double(Int.random(in: 100...300, using: &random)) }
      let list = HeadlessList(width: 390, height: 800)
      list.measure(Int.self) { row, _ in heights[row] }
      list.show { ListSection("rows", items: heights.indices) }
      for _ in 0..<60 { list.scroll(by: 40) }
      return abs(list.contentLength / heights.reduce(0, +) - 1)
    }
  }
}
