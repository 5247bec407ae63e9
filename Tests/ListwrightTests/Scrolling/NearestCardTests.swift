import ListwrightTesting
import Testing

/// A card that a request for `.nearest` has reached keeps the edge at which it came to rest.
@MainActor
struct NearestCardTests {
  let list = HeadlessList(width: 300, height: 400)

  func show(width: LayoutDimension, _ scrolling: OrthogonalScrolling) {
    list.show(animated: false) {
      ListSection("s", items: 0..<20).layout(
        .carousel(width: width, height: .fixed(100), spacing: 0, scrolling: scrolling))
    }
    list.settle()
  }

  func x(_ id: Int) -> Double? { list.frame(of: id, in: "s")?.x }

  @Test(arguments: [OrthogonalScrolling.groupPaging, .continuous])
  func aCardThatFilledTheCarouselKeepsItsStart(scrolling: OrthogonalScrolling) {
    show(width: .fractionalWidth(1), scrolling)
    list.scrollCarousel(to: 5, in: "s", at: .nearest)
    list.settle()
    show(width: .absolute(100), scrolling)
    #expect(x(5) == 0)
  }

  @Test func aCardWhoseEndWasNoStopKeepsItsStart() {
    show(width: .absolute(120), .groupPaging)
    list.scrollCarousel(to: 5, in: "s", at: .nearest)
    list.settle()
    #expect(x(5) == 0)
    list.resize(width: 360, height: 400)
    list.settle()
    #expect(x(5) == 0)
  }

  @Test func aCardThatCameToTheEndKeepsThat() {
    show(width: .absolute(100), .groupPaging)
    list.scrollCarousel(to: 5, in: "s", at: .nearest)
    list.settle()
    list.resize(width: 400, height: 400)
    list.settle()
    #expect(x(5) == 300)
  }
}
