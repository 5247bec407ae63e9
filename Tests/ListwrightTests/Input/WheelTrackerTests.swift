import ListwrightTesting
import Testing

@MainActor
struct WheelTrackerTests {
  let list = HeadlessList(width: 300, height: 400)
  let tracker: WheelTracker

  var offset: Double? { list.carouselOffset(in: "carousel") }

  init() {
    tracker = WheelTracker(input: list.engine.input)
    list.show {
      ListSection("carousel", items: 0..<100).layout(.carousel(width: 100, height: .fixed(100)))
      ListSection("rows", items: 0..<100)
    }
    list.settle()
  }

  func send(_ event: ScrollerEvent, at pointer: ListPoint? = point(150, 50), time: Double = 0) -> Bool {
    defer { list.settle() }
    return tracker.handle(event, pointer: pointer, axis: .vertical, time: time)
  }

  @Test func partsOfANotchAddUpToOneStep() throws {
    #expect(send(.wheel(point(0.5, 0))) && offset == 0)
    #expect(send(.wheel(point(0.75, 0))))
    let step = try #require(offset)
    #expect(step > 0)
    #expect(send(.wheel(point(0.75, 0))) && offset == 2 * step)
  }

  @Test func aWheelAlongTheListOrAwayFromACarouselIsLeftToTheScroller() {
    #expect(!send(.wheel(point(1, 1))))
    #expect(!send(.wheel(point(1, 0)), at: point(150, 200)))
    #expect(!send(.wheel(point(1, 0)), at: nil))
    #expect(offset == 0)
  }

  @Test func theFirstEventOfATouchpadGestureDecidesWhoGetsAllOfIt() {
    #expect(!send(.touchpad(point(0, 10))) && !send(.touchpad(point(30, 0))))
    #expect(!send(.touchpadEnd) && offset == 0)
    #expect(send(.touchpad(point(30, 0))) && send(.touchpad(point(5, 40))))
    #expect(offset == 35)
  }

  @Test func aTouchpadFlingsTheCarousel() throws {
    for time in [0.01, 0.02, 0.03] { #expect(send(.touchpad(point(20, 0)), time: time)) }
    #expect(!send(.touchpadEnd, time: 0.03))
    #expect(try #require(offset) > 200)
  }
}
