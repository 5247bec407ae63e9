import ListwrightTesting
import Testing

@MainActor
struct CostTests {
  let list = HeadlessList(width: 375, height: 600)

  @Test func aMillionRowsMakeFewCellsAndReadOnlyTheirIDs() {
    var read: Set<Int> = []
    list.checksIdentity = false
    list.measure(Int.self) { number, _ in Double(30 + number % 40) }
    list.show { ListSection("s", items: 0..<1_000_000, id: { read.insert($0).memberAfterInsert }) }
    #expect(list.counts.cellsMade < 60)
    #expect(read == Set(0..<list.counts.cellsMade))
  }

  @Test func scrollingAndJumpingReuseTheCells() {
    list.checksIdentity = false
    list.show { ListSection("s", items: 0..<1_000_000).layout(.list(height: .fixed(50))) }
    for step in 0..<200 { list.scroll(by: step % 10 == 0 ? 123_456 : 37) }
    #expect(list.counts.cellsMade <= 20)
    #expect(list.counts.measured == 0 && list.counts.offsetChanges == 0)
  }

  @Test func changingOneVisibleRowConfiguresAndMeasuresOneCell() {
    var items = messages(0..<1_000)
    list.show { ListSection("s", items: items).header(Title("same")) }
    let before = list.counts
    items[3].text = "new"
    items[900].text = "off screen"
    list.show { ListSection("s", items: items).header(Title("same")) }
    #expect(list.counts.configured == before.configured + 1)
    #expect(list.counts.measured == before.measured + 1)
  }

  @Test func contentThatCannotBeComparedIsAlwaysConfigured() {
    struct Plain: Identifiable { var id = 1 }
    for turn in 1...3 {
      list.show { ListSection("s", items: [Plain()]) }
      #expect(list.counts.configured == turn)
    }
  }

  @Test func anOptionalClassIsAlwaysConfigured() {
    final class Note: Equatable { static func == (left: Note, right: Note) -> Bool { true } }
    let note: Note? = Note()
    for turn in 1...2 {
      list.show { ListSection("s") { ListRow(Probe<Note?>.self, note, id: 1) } }
      #expect(list.counts.configured == turn)
    }
  }

  @Test func theRowClosureIsCalledForVisibleItemsOnly() {
    var calls = 0
    list.show {
      ListSection("s", items: 0..<10_000) { number in
        calls += 1
        return number % 2 == 0 ? ListRow(Probe<Int>.self, number) : ListRow(Title("\(number)"))
      }
    }
    #expect(list.counts.cellsMade == calls && calls < 30)
  }

  @Test func rowsFarTallerThanTheirEstimateAreNotAllMeasured() {
    list.measure(Int.self) { _, _ in 400 }
    list.show { ListSection("s", items: 0..<1_000).layout(.list(height: .estimated(2))) }
    #expect(list.counts.measured == 2)
  }

  @Test func rowsFarShorterThanTheirEstimateFillTheViewportAtOnce() {
    list.measure(Int.self) { _, _ in 2 }
    list.show { ListSection("s", items: 0..<10_000).layout(.list(height: .estimated(1_000))) }
    #expect(list.visibleItems(Int.self) == Array(0..<300))
    #expect(list.counts.measured < 400)
  }

  @Test func aChangeOfHeightAloneMeasuresNothingAgain() {
    list.show { ListSection("s", items: 0..<100) }
    let measured = list.counts.measured
    list.resize(width: 375, height: 300)
    #expect(list.counts.measured == measured)
  }
}
