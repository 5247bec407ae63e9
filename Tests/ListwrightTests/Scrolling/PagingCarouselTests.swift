import ListwrightTesting
import Testing

@MainActor
final class PagingCarouselTests {
  let list = HeadlessList(width: 300, height: 400)
  var pages: [Int] = []
  var progress: [Double] = []

  func show(
    _ cards: [Int], width: LayoutDimension = .fractionalWidth(1),
    _ scrolling: OrthogonalScrolling = .groupPaging, loops: Bool = false
  ) {
    list.show(animated: false) {
      ListSection("s", items: cards).layout(
        .carousel(width: width, height: .fixed(100), scrolling: scrolling)
      )
      .loops(loops)
      .onPageChange { [unowned self] in pages.append($0) }
      .onPageProgress { [unowned self] in progress.append($0) }
      ListSection("rows", items: 100..<200)
    }
    list.settle()
  }

  func x(_ id: Int) -> Double? { list.frame(of: id, in: "s")?.x }

  func swipe(_ direction: Double) {
    list.pan(from: point(150, 50), by: -60 * direction, velocity: -900 * direction)
    list.settle()
  }

  @Test func thePageAndItsProgressFollowTheCarousel() {
    show([0, 1, 2])
    swipe(1)
    #expect(
      pages == [0, 1] && progress.prefix(2) == [0, 0.2] && progress.last == 1 && progress == progress.sorted()
    )
    show([7, 0, 1, 2])
    #expect(pages == [0, 1] && list.pageProgress(in: "s") == 2 && list.pageProgress(in: "rows") == nil)
  }

  @Test func aCarouselMovesAloneAndTheListsOwnRequestGoesOn() {
    var landings: [String] = []
    show([0, 1, 2, 3])
    list.scroll(to: 150, in: "rows", at: .start, animated: true) { landings.append("list \($0)") }
    list.scrollCarousel(to: 1, in: "s", animated: true) { landings.append("first \($0)") }
    list.advance(by: 0.05)
    list.scrollCarousel(to: 3, in: "s", at: .start, animated: true) { landings.append("second \($0)") }
    list.settle()
    #expect(landings == ["first false", "list true", "second true"])
    #expect(list.frame(of: 150, in: "rows")?.y == 0 && list.carouselOffset(in: "s") == 900)
    let offset = list.offset
    list.scrollCarousel(to: 0, in: "s")
    list.scrollCarousel(to: 120, in: "rows") { landings.append("rows \($0)") }
    #expect(list.offset == offset && list.carouselOffset(in: "s") == 0 && landings.last == "rows false")
  }

  @Test(
    arguments: [ListDirection.leftToRight, .rightToLeft],
    [OrthogonalScrolling.paging, .groupPaging, .groupPagingCentered])
  func aLoopGoesRoundInBothDirections(direction: ListDirection, scrolling: OrthogonalScrolling) {
    list.layoutDirection = direction
    show([0, 1, 2], scrolling, loops: true)
    let forward = direction == .leftToRight ? 1.0 : -1
    for _ in 0..<4 { swipe(forward) }
    for _ in 0..<3 { swipe(-forward) }
    #expect(pages == [0, 1, 2, 0, 1, 0, 2, 1] && x(1) == 0)
  }

  @Test func aFreeLoopShowsItsFirstCardsAfterItsLastAndHoldsThemThroughAnUpdate() {
    show(Array(0..<8), width: 100, .continuous, loops: true)
    for step in 1...30 {
      list.pan(from: point(150, 50), by: 130)
      let offset = ((-130 * step) % 800 + 800) % 800
      #expect(
        x(offset / 100) == -Double(offset % 100) && x((offset / 100 + 2) % 8) == 200 - Double(offset % 100))
    }
    list.scrollCarousel(to: 7, in: "s", at: .start)
    list.tap(1, in: "s")
    show([0, 1, 50, 51, 2, 3, 4, 5, 6, 7], width: 100, .continuous, loops: true)
    #expect([7, 0, 1].map(x) == [0, 100, 200])
  }

  @Test func aRequestTakesTheShortWayRoundAndAPositionIsSaved() {
    show(Array(0..<10), loops: true)
    list.scrollCarousel(to: 9, in: "s", at: .start, animated: true)
    list.settle()
    #expect(pages == [0, 9])
    let saved = list.savedPosition
    swipe(1)
    list.restore(saved)
    #expect(x(9) == 0)
  }

  @Test func aCarouselThatIsTooShortToLoopKeepsItsEnds() {
    show([0, 1, 2], width: 120, .continuous, loops: true)
    list.pan(from: point(150, 50), by: -500)
    list.settle()
    #expect(x(2) == 180)
  }

  @Test func aPullPastTheEndFollowsTheRubberBand() throws {
    list.resize(width: 393, height: 400)
    show([0, 1])
    list.begin(GestureStart(.drag(point(100, 0)), at: point(150, 50), by: .finger))
    list.drag(to: point(250, 50))
    #expect(x(0) == 48)
  }
}
