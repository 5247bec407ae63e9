import ListwrightTesting
import Testing

@MainActor
struct CarouselAnchorTests {
  let list = HeadlessList(width: 300, height: 400)

  func show(_ cards: [Int], width: LayoutDimension = 100, _ scrolling: OrthogonalScrolling = .continuous) {
    list.show(animated: false) {
      ListSection("s", items: cards).layout(
        .carousel(width: width, height: .fixed(100), spacing: 0, scrolling: scrolling))
    }
  }

  func x(_ id: Int) -> Double? { list.frame(of: id, in: "s")?.x }

  @Test(arguments: [
    (OrthogonalScrolling.paging, 10), (.groupPaging, 10), (.groupPagingCentered, 10), (.continuous, 5),
    (.continuousGroupLeadingBoundary, 5),
  ])
  func aPagerKeepsItsFirstPageAndAFreeCarouselItsStart(scrolling: OrthogonalScrolling, shown: Int) {
    show(Array(10..<20), width: .fractionalWidth(1), scrolling)
    list.settle()
    show(Array(5..<20), width: .fractionalWidth(1), scrolling)
    #expect(list.visibleItems(Int.self) == [shown])
  }

  @Test func editingBeginsInACardThatTheCarouselIsStillGlidingTo() {
    show(Array(0..<50))
    list.settle()
    list.scroll(to: 40, in: "s", at: .start, animated: true)
    list.advance(by: 0)
    list.beginEditing(41, in: "s")
    #expect(list.editingItem == ItemKey(41, in: "s") && x(41) == 100)
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func aRequestUnderWayFollowsItsCardWithoutAJump(direction: ListDirection) throws {
    list.layoutDirection = direction
    show(Array(0..<50))
    list.settle()
    list.scroll(to: 20, in: "s", animated: true)
    list.advance(by: 0.05)
    let card = try #require(list.visibleItems(Int.self).first)
    let before = x(card)
    show(Array(0..<19) + [100, 101, 102] + Array(19..<50))
    #expect(x(card) == before)
    list.settle()
    #expect(x(20) == (direction == .leftToRight ? 200 : 0))
  }

  @Test func aResortKeepsTheOffsetAndARemovalHandsOver() {
    show(Array(0..<50))
    list.pan(from: point(150, 50), by: -1_010)
    show(Array(0..<10) + Array(11..<50))
    #expect(x(11) == 90)
    show((Array(0..<10) + Array(11..<50)).reversed())
    #expect(list.carouselOffset(in: "s") == 910)
  }

  @Test func aFreeCarouselThatARequestLeftAtItsStartStaysThereThroughAResize() {
    show(Array(0..<3))
    list.scroll(to: 1, in: "s", at: .start)
    list.settle()
    list.resize(width: 200, height: 400)
    #expect(x(0) == 0)
  }

  @Test func aRequestThatMovesNothingHasTheCardBeingReadChosenAfresh() {
    show(Array(0..<50))
    list.pan(from: point(150, 50), by: -1_000)
    list.settle()
    show(Array(0..<10) + Array(11..<50))
    #expect(x(11) == 100)
    list.scroll(to: 12, in: "s", at: .nearest)
    list.settle()
    show(Array(0..<10) + [100] + Array(11..<50))
    #expect(x(9) == 0)
  }

  @Test func aPagingCarouselAtItsEndHoldsTheFirstCardThatMostlyShows() {
    show(Array(0..<4), width: 105, .groupPaging)
    list.settle()
    for _ in 0..<2 {
      list.pan(from: point(150, 50), by: -100, velocity: -900)
      list.settle()
    }
    #expect(x(1) == -15)
    show([0, 1, 100, 2, 3], width: 105, .groupPaging)
    #expect(x(1) == -15)
  }

  @Test func cardsThatAreAppendedAfterARequestedLastCardDoNotTurnThePage() {
    show(Array(0..<4), width: 105, .groupPaging)
    list.scroll(to: 3, in: "s", at: .end)
    list.settle()
    show(Array(0..<10), width: 105, .groupPaging)
    #expect(x(3) == 195)
  }

  @Test func aPagingCarouselGoesAsFarTowardsAnAlignmentAsItsStartAllows() {
    show(Array(0..<20), .groupPaging)
    list.scroll(to: 1, in: "s", at: .end)
    #expect(x(1) == 100)
  }

  @Test func aPressedCardHoldsStill() {
    show(Array(0..<50))
    list.pan(from: point(150, 50), by: -1_000)
    list.tap(12, in: "s")
    show(Array(0..<11) + [100] + Array(11..<50))
    #expect(x(12) == 200)
  }

  @Test func cardsThatAreAppendedAtTheEndMoveNothing() {
    show(Array(0..<20), width: 110)
    list.pan(from: point(150, 50), by: -5_000)
    list.settle()
    show(Array(0..<18), width: 110)
    list.settle()
    show(Array(0..<30), width: 110)
    #expect(x(17) == 190)
  }

  @Test func aResizeThereAndBackIsExactEvenIfItClamps() {
    show(Array(0..<8))
    list.pan(from: point(150, 50), by: -420)
    list.resize(width: 900, height: 400)
    #expect(list.carouselOffset(in: "s") == 0)
    list.resize(width: 300, height: 400)
    #expect(list.carouselOffset(in: "s") == 420)
  }

  func showAsList(_ cards: [Int]) {
    list.show(animated: false) { ListSection("s", items: cards).layout(.list(height: .fixed(40))) }
    list.settle()
  }

  @Test(arguments: [(240.0, 200.0), (250, 200), (260, 300)], [false, true])
  func aFreeCarouselThatBeginsToPageGoesToTheNearestStop(offset: (old: Double, new: Double), addsCard: Bool) {
    show(Array(0..<50))
    list.pan(from: point(150, 50), by: -offset.old)
    show(Array(0..<(addsCard ? 51 : 50)), .groupPaging)
    #expect(list.carouselOffset(in: "s") == offset.new)
  }

  @Test func aFormerCarouselReturnsToItsCardWhereverThatHasMoved() {
    show(Array(0..<50))
    list.pan(from: point(150, 50), by: -1_010)
    showAsList(Array(0..<50))
    let moved = Array(0..<10) + Array(11..<30) + [10] + Array(30..<50)
    showAsList(moved)
    show(moved)
    #expect(x(10) == -10)
  }

  @Test func aFormerCarouselWhoseCardHasGoneOpensAtItsStart() {
    show(Array(0..<50))
    list.pan(from: point(150, 50), by: -1_010)
    showAsList(Array(0..<50))
    showAsList(Array(0..<10) + Array(11..<50))
    show(Array(0..<10) + Array(11..<50))
    #expect(list.carouselOffset(in: "s") == 0)
  }

  @Test func aFormerPagerReturnsToItsFirstPage() {
    show(Array(10..<20), width: .fractionalWidth(1), .groupPaging)
    list.settle()
    showAsList(Array(10..<20))
    showAsList(Array(5..<20))
    show(Array(5..<20), width: .fractionalWidth(1), .groupPaging)
    #expect(list.visibleItems(Int.self) == [10])
  }

  @Test func anEditedCardThatAResizePushesOutIsBroughtBack() {
    show(Array(0..<50))
    list.beginEditing(20, in: "s")
    #expect(x(20) == 200)
    list.resize(width: 180, height: 400)
    #expect(x(20) == 80)
  }

  @Test func anEditedRowStaysInViewWhenItsSectionBecomesACarousel() {
    showAsList(Array(0..<50))
    list.beginEditing(8, in: "s")
    list.settle()
    show(Array(0..<50))
    #expect(x(8) == 200 && list.editingItem == ItemKey(8, in: "s"))
  }
}
