#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class WheelTests: ListTestCase {
  private var cardX: Double? {
    subject.settle()
    return subject.frame("c2")?.x
  }

  func testAFineWheelMovesACarouselOnlyOnceItHasTurnedAWholeNotch() {
    showCarousel()
    Desktop.move(150, 50)
    for _ in 0..<3 { made.turnWheel(x: 0.25, direction: GDK_SCROLL_RIGHT) }
    XCTAssertEqual(cardX, 200)
    made.turnWheel(x: 0.25, direction: GDK_SCROLL_RIGHT)
    XCTAssertLessThan(cardX ?? 0, 200)
    made.turnWheel(x: -1, direction: GDK_SCROLL_LEFT)
    XCTAssertEqual(cardX, 200)
  }

  func testATiltGoesByItsDeltaWhereWaylandNamesTheOtherDirection() {
    showCarousel()
    Desktop.move(150, 50)
    made.turnWheel(x: 1, direction: GDK_SCROLL_LEFT)
    XCTAssertLessThan(cardX ?? 0, 200)
  }

  func testAFineWheelPullsOnlyAsFarAsItHasTurned() {
    list.onRefresh = {}
    show(50)
    Desktop.move(100, 100)
    for _ in 0..<8 { made.turnWheel(y: -0.25, direction: GDK_SCROLL_UP) }
    XCTAssertFalse(list.isRefreshing)
    for _ in 0..<4 { made.turnWheel(y: -0.25, direction: GDK_SCROLL_UP) }
    XCTAssertTrue(list.isRefreshing)
  }

  func testAPullThatStopsShortIsForgottenOnceTheWheelRests() {
    list.onRefresh = {}
    show(50)
    Desktop.move(100, 100)
    for _ in 0..<2 {
      made.turnWheel(y: -2, direction: GDK_SCROLL_UP)
      XCTAssertFalse(list.isRefreshing)
      subject.settle()
      eventually(list.host.canvas.refreshIndicator == nil)
    }
    made.turnWheel(y: -3, direction: GDK_SCROLL_UP)
    XCTAssertTrue(list.isRefreshing)
  }

  func testATouchpadsGestureBelongsWhollyToACarouselOrToTheList() {
    showCarousel()
    Desktop.move(150, 50)
    // GTK moves content by 2.5 times a touchpad's distance.
    made.slideTouchpad(x: 12, y: 1)
    made.slideTouchpad(x: 4, y: 16)
    expect(subject.frame("c2")?.x, becomes: 160)
    XCTAssertEqual(subject.offset, 0)
    made.slideTouchpad()
    let card = cardX
    made.slideTouchpad(x: 1, y: 12)
    let offset = subject.offset
    made.slideTouchpad(x: 16, y: 4)
    XCTAssertEqual(subject.offset, offset + 10)
    XCTAssertEqual(cardX, card)
    made.slideTouchpad()
  }

  func testAPinnedHeaderAndFooterStayInViewWhileTheirSectionScrollsSideways() {
    show(50) {
      $0.header(Block("Title"), pinned: true).footer(Block("End"), pinned: true).scrollsSideways(
        breadth: 1_400)
    }
    Desktop.click(100, 200, button: 5, times: 3, holding: "shift")
    eventually(subject.frame("2")?.x ?? 0 < -50)
    XCTAssertEqual(subject.frame("Title"), ListRect(x: 0, y: 0, width: 300, height: 50))
    XCTAssertEqual(subject.frame("End"), ListRect(x: 0, y: 350, width: 300, height: 50))
  }
}
#endif
