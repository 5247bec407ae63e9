import ListwrightTesting
import SeededRandom
import Testing
import Waiting

/// A history by day, whose sections are slices of one source.
@MainActor
private final class History {
  struct Visit: Identifiable, Equatable {
    let id: Int
    var day: Int
  }

  let list = HeadlessList.sample()
  /// In order of day.
  var visits: [Visit]
  var isHeld = false
  private(set) var requests: [Range<Int>] = []
  private(set) var received: [[Visit]] = []
  private(set) var source = PagedSource<Visit>(count: 0) { _ in [] }

  init(days: Int, perDay: Int, pageSize: Int = 100, pageLimit: Int = 30) {
    visits = (0..<days * perDay).map { Visit(id: $0, day: $0 / perDay) }
    source = PagedSource(count: visits.count, pageSize: pageSize, pageLimit: pageLimit) {
      [unowned self] range in
      requests.append(range)
      if isHeld { _ = await eventually { !isHeld } }
      return Array(visits[range.clamped(to: visits.indices)])
    }
    list.register(Probe<Visit>.self)
    list.selectionMode = .multiple
    show()
  }

  /// The rows in view that are drawn under another day than their own.
  var strays: [Visit] {
    list.drawnViews.compactMap { view in
      (view.content as? Visit).flatMap { AnyHashable($0.day) == view.identity?.section ? nil : $0 }
    }
  }

  func publish() {
    source.invalidate(count: visits.count)
    show()
  }

  func rest() async {
    var seen = -1
    while seen != requests.count {
      seen = requests.count
      for _ in 0..<3 {
        list.settle()
        await Task {}.value
      }
    }
  }

  private func show() {
    let starts = visits.indices.filter { $0 == 0 || visits[$0].day != visits[$0 - 1].day }
    let days = zip(starts, starts.dropFirst() + [visits.count]).map { (visits[$0].day, $0..<$1) }
    list.show { [unowned self] in
      for (day, range) in days {
        ListSection(day, source: source[range]).layout(.list(height: .fixed(50)))
          .menu { rows in RowAction("Forget") { self.received.append(rows) } }
      }
    }
  }
}

@MainActor
struct PagedSliceTests {
  private typealias Visit = History.Visit

  @Test func aThousandDaysOpenAnywhereByLoadingOnlyWhatShows() async {
    let history = History(days: 1_000, perDay: 300)
    history.list.scroll(toIndex: 295, in: 700, at: .start)
    await history.rest()
    #expect(history.list.visibleItems(Visit.self).map(\.id) == Array(210_295..<210_305))
    #expect(history.requests.count <= 4 && Set(history.requests).count == history.requests.count)
    #expect(history.requests.allSatisfy { abs($0.lowerBound - 210_300) <= 200 })

    let reopened = History(days: 1_000, perDay: 300)
    reopened.list.restore(history.list.savedPosition)
    await reopened.rest()
    #expect(reopened.list.frame(of: 210_295, in: 700)?.y == 0 && reopened.requests.count <= 4)
  }

  @Test func smallSlicesShareAPageAndTheLimitOnPages() async {
    let history = History(days: 2_000, perDay: 3, pageLimit: 4)
    await history.rest()
    #expect(history.requests.first == 0..<100 && history.requests.count <= 2)
    for day in stride(from: 100, to: 2_000, by: 150) {
      history.list.scroll(toSection: day)
      await history.rest()
      #expect(history.list.visibleItems(Visit.self).first?.id == day * 3 && history.source.loadedCount <= 400)
    }
  }

  @Test func eachDayKeepsItsOldRowsUntilTheNewOnesHaveCome() async {
    let history = History(days: 50, perDay: 4, pageSize: 10)
    history.list.scroll(toIndex: 1, in: 20, at: .start)
    await history.rest()
    let before = history.list.snapshot
    history.isHeld = true
    history.visits.insert(contentsOf: (1...3).map { Visit(id: -$0, day: -1) }, at: 0)
    history.publish()
    await history.rest()
    #expect(history.list.snapshot == before)
    history.isHeld = false
    await history.list.run { history.list.contentLength == 203 * 50 }
    await history.rest()
    #expect(history.list.snapshot == before && history.strays.isEmpty)
  }

  @Test func anActionOnAllTheDaysLoadsByThePageAndNotByTheDay() async {
    let history = History(days: 200, perDay: 7)
    await history.rest()
    history.list.selectAll()
    history.list.perform("Forget", on: 0, in: 0)
    await history.list.run { !history.received.isEmpty }
    // The action and the source each load the 14 pages, and the action then checks two of them.
    #expect(history.received == [history.visits] && history.requests.count <= 2 * 14 + 2)
  }

  @Test func aSliceBeyondTheSourceIsCutWithADiagnostic() async {
    let fixture = PagedFixture(count: 5)
    fixture.list.show {
      ListSection("s", source: fixture.source[-4..<2])
      ListSection("t", source: fixture.source[3..<Int.max])
      ListSection("u", source: fixture.source[9..<12])
    }
    await fixture.run { fixture.list.visibleIDs == ["m0", "m1", "m3", "m4"] }
    #expect(fixture.list.diagnostics.map(\.cause).allSatisfy { $0.contains("beyond the source's 5 rows") })
    #expect(!fixture.list.diagnostics.isEmpty)
  }

  @Test(arguments: 0..<30) func noRowStraysAndAnActionGetsOnlyTheChosenRows(seed: Int) async {
    var random = SeededRandom(seed: seed)
    let history = History(days: 30, perDay: 6, pageSize: 10, pageLimit: [8, 100].pick(&random))
    let (list, first) = (history.list, Int.random(in: 0..<120, using: &random))
    let chosen = history.visits[first...first + [0, 3, 14].pick(&random)]
    for (visit, modifiers) in [(chosen.first, KeyModifiers()), (chosen.last, .shift)] {
      guard let visit else { continue }
      list.scroll(toIndex: visit.id % 6, in: visit.day, at: .center)
      await history.rest()
      list.tap(visit.id, in: visit.day, modifiers: modifiers)
    }
    await history.rest()
    #expect(list.selectionCount == chosen.count)
    for step in 0..<4 {
      let index = Int.random(in: 0..<history.visits.count, using: &random)
      if Bool.random(using: &random) {
        history.visits.removeSubrange(index..<min(history.visits.count, index + 2))
      } else {
        history.visits.insert(Visit(id: 1_000 + step, day: history.visits[index].day), at: index)
      }
      history.publish()
      for _ in 0..<Int.random(in: 0...4, using: &random) {
        list.advance(by: 0.1)
        #expect(history.strays.isEmpty)
        await Task {}.value
      }
    }
    await history.rest()
    let shown = list.visibleItems(Visit.self)
    #expect(shown.count >= 10 && history.visits.firstRange(of: shown) != nil && history.strays.isEmpty)
    var selected: [Visit]?
    Task { selected = (try? await list.loadSelectedItems(Visit.self)) ?? [] }
    await list.run { selected != nil }
    #expect(selected == history.visits.filter(chosen.contains))
  }
}
