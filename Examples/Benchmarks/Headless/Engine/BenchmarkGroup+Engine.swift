import ListwrightTesting

extension BenchmarkGroup {
  static let engine: BenchmarkGroup = BenchmarkGroup(
    name: "engine", title: "The whole engine, headless, self-sizing rows"
  ) { report in
    let small: [Item<Int>] = Feed.items(0..<1_000)
    let large: [Item<Int>] = Feed.items(0..<1_000_000)
    @MainActor func compare(
      _ name: String, times: Double, baselines: Double? = nil, _ time: ([Item<Int>]) -> Double
    ) {
      // Taking turns keeps a busy moment from falling on one size alone.
      let runs: [(small: Double, large: Double)] = (0..<3).map { _ in (time(small), time(large)) }
      let seconds: Double = runs.map(\.large).min() ?? 0
      report.time("\(name), 1,000,000 against 1,000", seconds, over: runs.map(\.small).min(), target: times)
      report.time("\(name), 1,000,000", seconds, target: baselines)
    }

    compare("first frame", times: 3, baselines: 0.1) { items in
      Stopwatch().best(setUp: Feed.init) { $0.show(items) }
    }
    for (name, layout) in Feed.layouts {
      compare("\(name) scrolled by 40", times: 1.5, baselines: 0.01) { timeScrolling($0, layout: layout) }
    }
    timePrepending(report)
    report.time("prepend 50 to 100,000, with id: \\.id", timePrependingByKeyPath(), target: 0.15)
    compare("animation frame", times: 3, timeAnimationFrame)
    compare("switch list and grid", times: 3, timeSwitching)
    report.time(
      "change one of 10,000 sections, against 1,000", timeSectionChange(count: 10_000),
      over: timeSectionChange(count: 1_000), target: 12)
    measureHeap(large, report)
  }

  private static func timeScrolling(_ items: [Item<Int>], layout: SectionLayout) -> Double {
    let frames: Int = 100
    return Stopwatch().best {
      Feed(items, layout: layout)
    } of: { feed in
      for _ in 0..<frames { feed.list.scroll(by: 40) }
    } / Double(frames)
  }

  private static func timePrepending(_ report: Report) {
    let old: [Item<Int>] = Feed.items(0..<100_000)
    let new: [Item<Int>] = Feed.items(-50..<100_000)
    for isMeasured in [false, true] {
      let feed = Feed(old)
      if isMeasured {
        feed.measureEveryRow()
        feed.scrollToMiddle(of: old)
      }
      let seconds: Double = Stopwatch().best {
        feed.show(old)
        feed.list.settle()
      } of: {
        feed.show(new)
      }
      report.require(feed.list.frame(of: 50_000, in: "feed")?.y == 0, "the row being read to stay still")
      report.time(
        "prepend 50 to 100,000" + (isMeasured ? ", every row measured" : ""), seconds,
        target: isMeasured ? 0.5 : 0.15)
    }
  }

  private static func timePrependingByKeyPath() -> Double {
    let (old, new): ([Item<Int>], [Item<Int>]) = (Feed.items(0..<100_000), Feed.items(-50..<100_000))
    let feed = Feed(old)
    func show(_ items: [Item<Int>]) -> Double {
      feed.list.show { ListSection("feed", items: items, id: \.id) }
      return feed.list.offset
    }
    return Stopwatch().best {
      _ = show(old)
      feed.list.settle()
    } of: {
      show(new)
    }
  }

  private static func timeAnimationFrame(_ items: [Item<Int>]) -> Double {
    let frames: Int = 20
    var shorter: [Item<Int>] = items
    shorter.remove(at: items.count / 2 + 1)
    let feed = Feed(items)
    return Stopwatch().best {
      feed.show(items)
      feed.list.settle()
      feed.show(shorter)
    } of: {
      for _ in 0..<frames { feed.list.advance(by: 1.0 / 60) }
    } / Double(frames)
  }

  private static func timeSwitching(_ items: [Item<Int>]) -> Double {
    let feed = Feed(items)
    return Stopwatch().best {
      feed.show(items)
      feed.list.settle()
    } of: {
      feed.show(items, layout: Feed.layouts[1].layout)
    }
  }

  private static func timeSectionChange(count: Int) -> Double {
    var sections: [[Item<Int>]] = (0..<count).map { Feed.items($0 * 10..<$0 * 10 + 10) }
    let feed = Feed()
    return Stopwatch(budget: 0.5).best {
      sections[0].swapAt(1, 2)
      feed.list.settle()
    } of: {
      feed.list.show { for index in sections.indices { ListSection(index, items: sections[index]) } }
      return feed.list.offset
    }
  }

  private static func measureHeap(_ items: [Item<Int>], _ report: Report) {
    for (name, layout) in Feed.layouts {
      let bytes: Int? = Heap.bytes {
        let feed = Feed(items, layout: layout)
        feed.measureEveryRow()
        return feed
      }
      report.value(
        "\(name), memory per row, all measured", bytes.map { Double($0) / Double(items.count) },
        unit: "bytes", target: 16)
    }
    let feed = Feed(items)
    for (name, distances) in [("by 40", [40.0, 40]), ("with no new row", [0.5, -0.5])] {
      func scroll() {
        for _ in 0..<500 { distances.forEach(feed.list.scroll(by:)) }
      }
      scroll()
      report.value(
        "allocations per frame scrolled \(name)", Heap.allocations(in: scroll).map { Double($0) / 1_000 },
        unit: "")
    }
  }
}
