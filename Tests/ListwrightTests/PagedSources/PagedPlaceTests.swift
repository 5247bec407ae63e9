import ListwrightTesting
import Testing

@MainActor
struct PagedPlaceTests {
  @Test(arguments: [3, -3, 5_000, -5_000]) func invalidatingKeepsTheOldRowsAndThenThePlace(shift: Int) async {
    let paged = PagedFixture()
    paged.list.selectionMode = .multiple
    await paged.visit(20_000)
    paged.list.scroll(by: 10)
    paged.list.tap("m20004", in: "s")
    let before = paged.list.snapshot
    (paged.isHeld, paged.numbers) = (true, { $0 - shift })
    let asked = paged.requests.count
    paged.source.invalidate(count: 1_000_000 + shift)
    await paged.run { paged.requests.count > asked }
    #expect(paged.list.snapshot == before && paged.list.contentLength == 50_000_000)
    paged.isHeld = false
    await paged.run { paged.list.contentLength != 50_000_000 }
    #expect(paged.list.snapshot == before)
    #expect(paged.list.selectedRanges(in: "s") == [20_004 + shift..<20_005 + shift])
  }

  @Test func aFailedInvalidationKeepsTheOldRowsUntilARetry() async {
    let paged = PagedFixture(count: 5)
    await paged.visit(0)
    (paged.fails, paged.numbers) = (true, { $0 + 100 })
    paged.source.invalidate()
    await paged.run { paged.source.failure != nil }
    #expect(paged.list.visibleIDs.first == "m0")
    paged.fails = false
    paged.source.retry()
    await paged.run { paged.list.visibleIDs.first == "m100" }
  }

  @Test func shiftEndSelectsEveryRowAndGivesKeysForThoseLoaded() async {
    let paged = PagedFixture()
    paged.list.selectionMode = .multiple
    await paged.run { paged.source.loadedCount == 200 }
    paged.list.tap("m2", in: "s")
    paged.list.press(.end, modifiers: .shift)
    #expect(paged.list.selectedRanges(in: "s") == [2..<1_000_000])
    #expect(paged.list.selection.count == 198 && paged.list.focusedItem == nil)
    await paged.run { paged.source.loadedCount == 400 }
    #expect(paged.list.selection.count == 398 && paged.list.focusedItem == ItemKey("m999999", in: "s"))
  }

  @Test func anotherSourceInheritsNoSelection() async {
    let (paged, other) = (PagedFixture(), PagedFixture())
    paged.list.selectionMode = .multiple
    await paged.visit(0)
    paged.list.tap("m2", in: "s")
    paged.list.press(.end, modifiers: .shift)
    paged.list.show { other.section }
    #expect(paged.list.selectedRanges(in: "s") == [])
  }

  @Test(arguments: [0, 70, -70]) func aSavedPositionLoadsOnlyItsOwnPages(shift: Int) async {
    let (first, second) = (PagedFixture(), PagedFixture())
    await first.visit(700_050)
    first.list.scroll(by: 10)
    second.numbers = { $0 - shift }
    second.list.restore(first.list.savedPosition)
    await second.run { second.list.y("m700050") == -10 }
    #expect(second.requests.count <= 5)
  }

  @Test func aPositionSavedAmongPlaceholdersKeepsItsIndex() async {
    let (first, second) = (PagedFixture(), PagedFixture())
    first.list.scroll(toIndex: 4_000, in: "s", at: .start)
    second.list.restore(first.list.savedPosition)
    await second.run { second.list.y("m4000") == 0 }
  }

  @Test func aLoadedRowKeepsItsPageThroughADrag() async {
    let paged = PagedFixture(pageSize: 20, pageLimit: 2)
    var moves: [ItemMove] = []
    paged.list.show { paged.section.onMove { moves.append($0) } }
    await paged.visit(0)
    #expect(paged.list.beginDrag("m1", in: "s"))
    paged.list.scroll(by: 50_000)
    await paged.run { paged.placeholders.isEmpty }
    paged.list.drag(to: point(10, 260))
    paged.list.drop()
    #expect(moves.map(\.item) == [ItemKey("m1", in: "s")])
  }

  @Test func scrollingToAnIndexLandsOrIsReported() {
    let list = HeadlessList.sample()
    list.show(messages(0..<1_000))
    list.scroll(toIndex: 700, in: "s", at: .end, animated: true)
    list.settle()
    #expect(list.y("m700") == 450)
    for (index, section) in [(-1, "s"), (1_000, "s"), (.max, "s"), (0, "other")] {
      list.scroll(toIndex: index, in: section)
      #expect(list.y("m700") == 450)
    }
    #expect(list.diagnostics.count == 4)
  }
}
