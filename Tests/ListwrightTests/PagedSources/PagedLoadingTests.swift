import ListwrightTesting
import Testing

@MainActor
struct PagedLoadingTests {
  @Test func placeholdersGiveWayToRowsAroundTheReaderAndNothingMoves() async {
    let paged = PagedFixture()
    paged.list.scroll(toIndex: 900_050, in: "s", at: .start)
    #expect(paged.placeholders.map(\.index) == Array(900_050..<900_060))
    await paged.run { paged.source.loadedCount == 300 }
    #expect(paged.requests.map(\.lowerBound).sorted() == [899_900, 900_000, 900_100])
    #expect(paged.list.y("m900050") == 0 && paged.list.offset == 900_050 * 50)
    #expect(paged.list.counts.configured < 60 && paged.list.diagnostics == [])
  }

  @Test func aPageCostsNoIDsBeyondTheViewportAndDoesNotRunTheDescriptionAgain() async {
    let paged = PagedFixture(pageSize: 10_000)
    var (reads, builds) = (0, 0)
    paged.list.checksIdentity = false
    func id(of message: Message) -> String {
      reads += 1
      return message.id
    }
    func describe(_ source: PagedSource<Message>) -> ListSection<Message, Never> {
      builds += 1
      return ListSection("s", source: source, id: id(of:))
    }
    paged.list.observe { [source = paged.source] in describe(source) }
    await paged.run { paged.source.loadedCount == 20_000 }
    #expect(paged.list.y("m0") == 0 && reads < 200 && builds == 1)
  }

  @Test func whatIsScrolledPastIsCancelled() async {
    let paged = PagedFixture()
    paged.isHeld = true
    await paged.run { paged.requests.count == 2 }
    paged.list.scroll(toIndex: 5_050, in: "s")
    await paged.run { paged.cancelled.count == 2 }
    paged.isHeld = false
    await paged.run { paged.source.loadedCount == 300 }
    #expect(Set(paged.cancelled) == [0..<100, 100..<200] && paged.source.failure == nil)
  }

  @Test func aReleasedListCancelsItsLoadsAndLeavesThoseOfAnother() async {
    let paged = PagedFixture()
    paged.isHeld = true
    var other: HeadlessList? = .sample()
    other?.show { paged.section }
    other?.scroll(toIndex: 5_050, in: "s")
    other?.settle()
    await paged.run { paged.requests.count == 5 }
    other = nil
    await wait { paged.cancelled.count == 3 }
    #expect(paged.cancelled.allSatisfy { $0.lowerBound >= 4_900 })
    paged.list.show(messages("a"))
    await paged.run { paged.cancelled.count == 5 }
  }

  @Test func farPagesAreDroppedAndThoseInViewNeverAre() async {
    let paged = PagedFixture()
    for stop in 0..<40 { await paged.visit(stop * 1_000) }
    #expect(paged.source.loadedCount == 3_000)
    let tight = PagedFixture(pageSize: 2, pageLimit: 1)
    await tight.visit(0)
    await tight.visit(500)
    #expect(tight.list.visibleIDs.count == 10 && tight.source.loadedCount <= 20)
  }

  @Test func aFailureIsSeenAndWaitsForARetry() async {
    let paged = PagedFixture(count: 50)
    paged.fails = true
    await paged.run { paged.source.failure is PagedFixture.Outage }
    paged.list.scroll(by: 100)
    #expect(paged.placeholders.map(\.hasFailed) == Array(repeating: true, count: 10))
    paged.fails = false
    paged.source.retry()
    await paged.run { paged.placeholders.isEmpty }
    #expect(paged.source.failure == nil && paged.requests.count == 2)
  }

  @Test(arguments: [-3, 3]) func aPageOfTheWrongLengthIsReported(extra: Int) async {
    let paged = PagedFixture(count: 8)
    paged.extraItems = extra
    await paged.run { paged.source.loadedCount > 0 }
    #expect(paged.list.visibleIDs.count == min(8, 8 + extra))
    #expect(paged.placeholders.filter(\.hasFailed).count == max(0, -extra))
    #expect(paged.list.diagnostics.map(\.section) == ["s"] && paged.requests.count == 1)
    paged.extraItems = 0
    paged.source.retry()
    await paged.run { paged.list.visibleIDs.count == 8 }
  }

  @Test func badNumbersAreReplacedAndReported() async {
    let paged = PagedFixture(count: .min, pageSize: 0, pageLimit: -1)
    #expect(paged.list.diagnostics.count == 3 && paged.source.count == 0)
    paged.source.count = .max
    await paged.visit(49_999_999)
    #expect(paged.list.diagnostics.count == 4 && paged.requests.first == 49_999_900..<50_000_000)
    let whole = PagedFixture(count: 5, pageSize: .max, pageLimit: .max)
    await whole.run { whole.source.loadedCount == 5 }
  }

  @Test func theCountGrowsAndShrinksAtTheEnd() async {
    let paged = PagedFixture(count: 3)
    await paged.visit(0)
    paged.source.count = 5
    #expect(paged.list.visibleIDs.count == 3 && paged.placeholders.map(\.index) == [3, 4])
    await paged.run { paged.list.visibleIDs.count == 5 }
    paged.source.count = 2
    #expect(paged.list.visibleIDs == ["m0", "m1"] && paged.source.loadedCount == 2)
  }

  @Test func noClosureOfTheSectionSeesAPlaceholder() async {
    let list = HeadlessList.sample()
    let source = PagedSource<AnyHashable>(count: 3) { $0.map { AnyHashable($0) } }
    var seen: Set<AnyHashable> = []
    list.show {
      ListSection("s", source: source, cell: Probe<AnyHashable>.self)
        .onAppear { seen.insert($0) }.onSelect { seen.insert($0) }.configure { seen.insert($1) }
        .onKey { item, _ in seen.insert(item).inserted }
        .placeholder { ListRow(Title("\($0.index)")) }
    }
    list.tap(at: point(10, 10))
    list.press(.down)
    #expect(seen == [] && list.visibleItems(Title.self).map(\.text) == ["0", "1", "2"])
    await wait { list.visibleItems(Int.self) == [0, 1, 2] }
    #expect(seen == [0, 1, 2] && list.diagnostics == [])
  }

  @Test func repeatedIDsAreReportedAtTheirIndices() async {
    let paged = PagedFixture(count: 1_000)
    paged.list.checksIdentity = true
    paged.numbers = { $0 == 505 ? 503 : $0 }
    await paged.visit(500)
    #expect(paged.list.diagnostics.first?.cause.contains("503 and 505") == true)
  }
}
