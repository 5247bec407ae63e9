import ListwrightTesting
import Observation
import Testing
import Waiting

/// Search results that page by kind.
@MainActor @Observable
private final class Search {
  struct Outage: Error {}

  var rows: [String: [Message]] = ["people": [], "files": []]
  var query = "a"
  @ObservationIgnored var pageSize = 20
  @ObservationIgnored var total = 60
  @ObservationIgnored var fails = false
  @ObservationIgnored var isHeld = false
  @ObservationIgnored var calls: [String] = []
  @ObservationIgnored var cancelled: [String] = []

  func count(_ kind: String) -> Int { rows[kind]?.count ?? 0 }

  func load(_ kind: String) async throws -> Bool {
    calls.append(kind)
    defer { if Task.isCancelled { cancelled.append(kind) } }
    _ = await eventually { !isHeld || Task.isCancelled }
    try Task.checkCancellation()
    if fails { throw Outage() }
    let page = messages(count(kind)..<count(kind) + pageSize)
    rows[kind]? += page
    return count(kind) < total
  }
}

@MainActor
struct SectionLoaderTests {
  private let list = HeadlessList.sample()
  private let search = Search()

  private func observe(
    layout: SectionLayout = .list(height: .fixed(50)), status: ((PageLoader) -> ListRow?)? = nil
  ) {
    list.observe { [search] in
      for kind in ["people", "files"] where search.rows[kind] != nil {
        ListSection(kind, items: search.rows[kind] ?? []).layout(layout).whenEmpty { "No \(kind)" }
          .loadsMore(id: search.query, { try await search.load(kind) }, status: status)
      }
    }
  }

  /// Lets every load that the list wants begin and end.
  private func rest() async {
    for _ in 0..<30 {
      list.settle()
      await Task {}.value
    }
  }

  @Test func eachSectionLoadsAsItsOwnEndComesNear() async {
    search.rows = ["people": messages(0..<40), "files": messages(0..<40)]
    observe()
    await rest()
    #expect(search.calls.isEmpty)
    list.scroll(by: 1_100)
    await rest()
    #expect(search.calls == ["people"] && list.y("m22", in: "people") == 0)
    list.scroll(toEdge: .end)
    await rest()
    #expect(search.calls == ["people", "files"] && search.count("files") == 60)
  }

  @Test(arguments: [true, false]) func anEmptyStateShowsOnlyOnceNoPageIsToCome(isPlaceholder: Bool) async {
    (search.isHeld, search.fails, search.pageSize, search.total) = (true, true, 0, 0)
    list.observe { [search] in
      ListSection("people", items: search.rows["people"] ?? [])
        .whenEmpty { if !isPlaceholder { "Nobody" } }
        .loadsMore { try await search.load("people") }
      if isPlaceholder { ListPlaceholder("Nobody") }
      ListFooter("End")
    }
    var rows: [String] {
      list.settle()
      return list.drawnViews.filter(\.isVisible).map { "\($0.content)" }.filter { $0 != "End" }
    }
    await rest()
    #expect(rows == [list.strings.loading])
    search.isHeld = false
    await list.run { rows == [list.strings.retry] }
    search.fails = false
    list.tap(at: ListPoint(x: 10, y: 10))
    await list.run { rows == ["Nobody"] }
    #expect(list.frame(showing: "End") != nil)
  }

  @Test func aSectionThatHasBeenReadPastDoesNotLoad() async {
    search.rows = ["people": messages(0..<40), "files": messages(0..<60)]
    observe()
    list.scroll(toIndex: 0, in: "files", at: .start)
    list.scroll(by: -60)
    await rest()
    #expect(search.calls.isEmpty)
  }

  @Test func aPageInViewGoesUnderTheReaderAndIsTheOnlyOne() async {
    (search.rows, search.total) = (["people": messages(0..<40), "files": messages(0..<60)], 10_000)
    observe()
    list.scroll(toIndex: 0, in: "files", at: .start)
    list.scroll(by: -200)
    await rest()
    #expect(search.calls == ["people"] && list.y("m36", in: "people") == 0)
  }

  @Test func aFailureShowsARowThatTriesAgainAndStopsNoOtherSection() async {
    (search.fails, search.rows["files"]) = (true, nil)
    observe()
    await rest()
    let texts = list.drawnViews.map { "\($0.content)" }
    #expect(texts == ["Not loaded. Try again"] && search.calls == ["people"] && list.diagnostics.isEmpty)
    (search.fails, search.rows["files"]) = (false, [])
    await rest()
    #expect(search.count("people") == 0 && search.count("files") > 0)
    list.tap(at: point(100, 20))
    await rest()
    #expect(search.count("people") > 0)
  }

  @Test func theAppsRowShowsEachState() async {
    (search.isHeld, search.total, search.pageSize, search.rows["files"]) = (true, 2, 2, nil)
    observe { loader in ListRow("\(loader.state)") }
    await list.run { list.frame(showing: "loading") != nil }
    #expect(list.frame(showing: "No people") == nil)
    search.isHeld = false
    await rest()
    #expect(list.frame(showing: "finished")?.y == 100 && search.calls == ["people"])
  }

  @Test func aNewIDOrLeavingTheListCancelsTheLoad() async {
    search.isHeld = true
    observe()
    await list.run { search.calls.count == 2 }
    search.rows["files"] = nil
    await list.run { search.cancelled == ["files"] }
    search.query = "b"
    await list.run { search.cancelled == ["files", "people"] && search.calls.count == 3 }
    search.isHeld = false
    await list.run { search.count("people") == 20 }
  }

  @Test func aFinishedLoaderStartsAfreshWhenItsItemsAreReplaced() async {
    (search.total, search.pageSize, search.rows["files"]) = (2, 2, nil)
    observe()
    await rest()
    search.rows["people"]?[0].text = "edited"
    await rest()
    #expect(search.calls.count == 1)
    search.rows["people"] = []
    await rest()
    #expect(search.calls.count == 2 && search.count("people") == 2)
  }

  @Test func aCarouselLoadsAtItsFarSide() async {
    search.rows = ["people": messages(0..<20)]
    observe(layout: .carousel(width: 100, height: .fixed(80)))
    await rest()
    #expect(search.calls.isEmpty)
    list.scrollCarousel(to: "m15", in: "people", at: .start)
    await rest()
    #expect(search.calls == ["people"] && list.frame(of: "m15", in: "people")?.x == 0)
  }

  @Test func aRestoreLoadsUntilItsRowHasCome() async {
    let earlier = HeadlessList.sample()
    earlier.show { ListSection("people", items: messages(0..<100)) }
    earlier.scroll(to: "m70", in: "people", at: .start)
    (search.total, search.rows["files"]) = (1_000, nil)
    observe()
    list.restore(earlier.savedPosition)
    await list.run { list.y("m70", in: "people") == 0 }
    await rest()
    #expect(search.count("people") <= 120)
  }

  @Test func releasingTheListCancelsItsLoads() async {
    search.isHeld = true
    do {
      let list = HeadlessList.sample()
      list.show { [search] in
        ListSection("s", items: [Message]()).loadsMore { try await search.load("people") }
      }
      await list.run { search.calls.count == 1 }
    }
    await wait { search.cancelled == ["people"] }
  }

  @Test func tryingAgainAtTheEndMovesNoRow() async {
    (search.fails, search.rows) = (true, ["people": messages(0..<30)])
    observe()
    for _ in 0..<2 {
      list.scroll(toEdge: .end)
      await rest()
    }
    (search.fails, search.isHeld) = (false, true)
    list.tap(at: point(100, 480))
    await list.run { search.calls.count == 2 }
    list.settle()
    #expect(list.y("m29", in: "people") == 400 && list.drawnViews.last.map { "\($0.content)" } == "Loading…")
    search.isHeld = false
    await list.run { list.y("m30", in: "people") == 450 }
  }
}
