import ListwrightTesting
import Testing

@MainActor
struct LearnedLengthsTests {
  let list = HeadlessList(width: 390, height: 800)

  init() {
    list.measure(Int.self) { item, _ in Self.height(item) }
    list.measure(Title.self) { _, _ in 150 }
    list.measure(Message.self) { message, _ in message.height }
  }

  /// From 100 to 300 points.
  static func height(_ item: Int) -> Double { Double(100 + item * 73 % 201) }

  static func length(of items: Range<Int>, columns: Int = 1) -> Double {
    stride(from: items.lowerBound, to: items.upperBound, by: columns).map {
      ($0..<min(items.upperBound, $0 + columns)).map(height).max() ?? 0
    }.reduce(0, +)
  }

  func scroll(screens: Int) {
    for _ in 0..<abs(screens) * 8 { list.scroll(by: screens > 0 ? 100 : -100) }
  }

  func isNear(_ truth: Double) -> Bool { abs(list.contentLength / truth - 1) <= 0.1 }

  @Test(arguments: [ListAxis.vertical, .horizontal], [1, 3])
  func theLengthIsWithinATenthAfterThreeScreens(axis: ListAxis, columns: Int) {
    list.axis = axis
    list.show { ListSection("s", items: 0..<10_000).layout(.grid(columns: columns)) }
    scroll(screens: 3)
    #expect(isNear(Self.length(of: 0..<10_000, columns: columns)))
  }

  @Test func aWaterfallLearnsToo() {
    list.show { ListSection("s", items: 0..<10_000).layout(.waterfall(columns: 2)) }
    scroll(screens: 3)
    #expect(isNear(Self.length(of: 0..<10_000) / 2))
  }

  @Test(arguments: [300, 5_000]) func sectionsThatHaveNotShownGoByThoseLikeThem(count: Int) {
    list.show {
      for id in 0..<count { ListSection(id, items: id * 2..<id * 2 + 2).header(Title("Part")) }
    }
    scroll(screens: 3)
    #expect(isNear(Self.length(of: 0..<count * 2) + Double(count) * 150))
  }

  @Test func soDoShelves() {
    list.measure(Int.self) { _, _ in 180 }
    list.show {
      for id in 0..<100 { ListSection(id, items: 0..<50).layout(.carousel(width: .absolute(100))) }
    }
    #expect(list.contentLength == 18_000)
  }

  @Test func aSectionGoesByItsOwnRowsOnceItHasShownAFew() {
    list.show {
      ListSection("short", items: messages(0..<100, height: 30))
      ListSection("long", items: messages(0..<1_000, height: 200))
    }
    scroll(screens: 4)
    #expect(list.contentLength == 203_000)
  }

  @Test(arguments: [1, 2]) func rowsThatMeasuredAsTheGuessKeepTheirLength(columns: Int) {
    func show(_ first: [Message]) {
      list.show {
        ListSection("s", items: first + messages(0..<100, height: 50) + messages(100..<200, height: 200))
          .layout(.grid(columns: columns))
      }
    }
    show([])
    scroll(screens: 2)
    show(messages(200..<202, height: 50))
    list.scroll(to: "m200", in: "s", at: .start)
    scroll(screens: 35)
    #expect(list.contentLength == 25_100 / Double(columns))
  }

  @Test func aStatedEstimateStands() {
    list.show { ListSection("s", items: 0..<1_000).layout(.list(height: .estimated(44))) }
    let shown = list.visibleItems(Int.self).count
    #expect(list.contentLength == Self.length(of: 0..<shown) + Double(1_000 - shown) * 44)
  }

  @Test func learningMeasuresNoCellAgainAndProposesTheSameSize() {
    var proposals: [Int: [Double]] = [:]
    list.measureSize(Int.self) { item, estimate in
      proposals[item, default: []].append(estimate.height)
      return ListSize(width: estimate.width, height: Self.height(item))
    }
    list.show { ListSection("s", items: 0..<1_000) }
    scroll(screens: 3)
    #expect(Set(proposals.values) == [[44]])
  }

  @Test(arguments: [SectionLayout.list(), .grid(columns: 2), .waterfall(columns: 2)])
  func nothingInViewMovesForIt(layout: SectionLayout) {
    list.measure(Int.self) { item, _ in Double(60 + item / 20 + item % 7 * 30) }
    list.show { ListSection("s", items: 0..<10_000).layout(layout) }
    list.scroll(to: 5_000, in: "s", at: .start)
    var lengths: Set<Double> = []
    for _ in 0..<60 {
      let before = list.visibleItems(Int.self).map { ($0, list.frame(of: $0, in: "s")) }
      list.scroll(by: 70)
      lengths.insert(list.contentLength)
      for case (let item, let old?) in before {
        guard let new = list.frame(of: item, in: "s") else { continue }
        #expect(new.y == old.y - 70 && new.x == old.x)
      }
    }
    #expect(lengths.count > 1)
  }

  @Test func aHeldScrollbarKeepsItsPlaceUntilItIsLetGo() throws {
    list.measure(Int.self) { item, _ in item < 100 ? 50 : 250 }
    list.show { ListSection("s", items: 0..<10_000) }
    list.isDragging = true
    for distance in [200_000.0, 300, 300, 100_000, 300] {
      let offset = list.offset
      list.scroll(by: distance)
      list.advance(by: 0.1)
      #expect(list.offset == offset + distance && list.contentLength < 505_000)
    }
    let first = try #require(list.visibleItems(Int.self).first)
    let frame = list.frame(of: first, in: "s")
    list.isDragging = false
    #expect(list.contentLength > 1_000_000 && list.frame(of: first, in: "s") == frame)
  }

  @Test func aRequestForAnOffsetStaysThere() {
    list.show { ListSection("s", items: 0..<10_000) }
    list.settle()
    list.scroll(toOffset: 500_000, animated: true)
    list.settle()
    list.advance(by: 1)
    #expect(list.offset == 500_000)
  }

  @Test func anotherWidthIsLearnedAfresh() {
    list.measure(Int.self) { _, width in 39_000 / width }
    list.show { ListSection("s", items: 0..<10_000) }
    scroll(screens: 5)
    list.resize(width: 195, height: 800)
    scroll(screens: 3)
    #expect(isNear(2_000_000))
  }
}
