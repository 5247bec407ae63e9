import ListwrightTesting
import Testing

@MainActor
struct SnappingTests {
  let list = HeadlessList.sample()

  func show(_ snapping: ListSnapping, height: Double) {
    list.snapping = snapping
    list.show {
      ListSection("s", items: messages(0..<100, height: height)).layout(.list(height: .estimated(height)))
    }
    list.settle()
  }

  @Test(arguments: [(100.0, 10.0, 0.0), (100, 0.05, 500), (300, 10, 500), (400, 0.01, 500), (700, 10, 500)])
  func aGestureTurnsOnePageAtMost(distance: Double, seconds: Double, offset: Double) {
    show(.pages, height: 500)
    list.fling(by: distance, seconds: seconds > 1 ? 0 : seconds)
    list.settle()
    #expect(list.offset == offset)
  }

  @Test func aFlingCoastsToARowWithoutAJump() {
    show(.items, height: 70)
    list.fling(by: 200, seconds: 0.2)
    var offsets = [list.offset]
    for _ in 0..<120 {
      list.advance(by: 1.0 / 60)
      offsets.append(list.offset)
    }
    // It is let go at 200 with 1,000 points a second, which would carry it to 699.
    #expect(
      offsets.last == 700 && zip(offsets, offsets.dropFirst()).allSatisfy { (0...17).contains($1 - $0) })
  }

  @Test func aNotchOfAWheelGoesOnToTheNextStopInItsDirection() {
    show(.centeredItems, height: 300)
    list.scroll(by: 20)
    list.settle()
    #expect(list.y("m1") == 100)
    list.scroll(by: -20)
    list.settle()
    #expect(list.offset == 0)
  }

  @Test func aRowThatIsLongerThanTheViewportCanBeRead() {
    show(.items, height: 2_000)
    list.scroll(by: 300)
    list.settle()
    #expect(list.offset == 300)
  }

  @Test func requestsAndUpdatesAreNotSnapped() {
    show(.items, height: 70)
    list.scroll(toOffset: 1_010)
    list.settle()
    #expect(list.offset == 1_010)
  }

  @Test func aFullScreenPagerTellsItsPageAndKeepsItThroughARotation() {
    var pages: [Int] = []
    list.snapping = .pages
    list.show {
      ListSection("s", items: 0..<10).layout(.adaptive { .list(height: .fixed($0.size.height)) })
        .onPageChange { pages.append($0) }
    }
    for _ in 0..<2 {
      list.fling(by: 100, seconds: 0.05)
      list.settle()
    }
    list.resize(width: 500, height: 375)
    #expect(pages == [0, 1, 2] && list.frame(of: 2, in: "s") == rect(0, 0, 500, 375))
  }
}
