#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class ScrollingTests: ListTestCase {
  /// This is 7, but GTK itself reverses a tilt under a Wayland compositor that knows no fine wheels. A carousel
  /// has to go the way that GTK's own widgets do, so this asks GTK, beside the list.
  private func buttonThatScrollsRight() -> Int {
    var distance = 0.0
    let controller = Controller(
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL), on: subject.window.widget)
    controller.on("scroll", for: self) { distance += $1.point(0).x }
    withExtendedLifetime(controller) {
      Desktop.click(500, 50, button: 7)
      expect(abs(distance), becomes: 1)
    }
    return distance > 0 ? 7 : 6
  }

  func testTheWheelScrollsAndRowsStayEdgeToEdge() {
    show(1_000)
    Desktop.click(100, 100, button: 5, times: 10)
    eventually(subject.offset > 500)
    subject.settle()
    let frames = subject.drawn.map(\.frame)
    XCTAssertEqual(frames.dropFirst().map(\.y), frames.dropLast().map(\.maxY))
    XCTAssertEqual(Set(frames.map(\.height)), [50])
  }

  func testDraggingTheScrollbarReachesTheLastRowOfRowsNeverMeasured() {
    list.show {
      ListSection("s", items: (0..<5_000).map { Block("\($0)", height: Double(30 + $0 % 7 * 20)) })
    }
    subject.settle()
    hoverOverSlider(at: (295, 15))
    Desktop.drag(from: (295, 15), to: (295, 500))
    eventually(list.host.viewport.isDragging)
    Desktop.release()
    subject.settle()
    XCTAssertEqual(subject.frame("4999")?.maxY, 400)
    XCTAssertFalse(list.host.activity.isMoving)
  }

  func testOverACarouselASidewaysWheelMovesItAndAPlainOneTheList() {
    showCarousel()
    Desktop.click(150, 50, button: buttonThatScrollsRight())
    subject.settle()
    let first = subject.frame("c2")?.x ?? 0
    XCTAssertLessThan(first, 200)
    Desktop.click(150, 50, button: 4, holding: "shift")
    expect(subject.frame("c2")?.x, becomes: 200)
    XCTAssertEqual(subject.offset, 0)
    Desktop.click(150, 50, button: 5)
    eventually(subject.offset > 0)
    XCTAssertEqual(subject.frame("c2")?.x, 200)
  }

  func testACarouselFollowsTheMouse() {
    showCarousel()
    Desktop.drag(from: (250, 50), to: (130, 50))
    expect(subject.frame("c2")?.x, becomes: 80)
    Desktop.release()
  }

  func testAPullAtTheTopRefreshesButScrollingToTheTopDoesNot() {
    var finish: CheckedContinuation<Void, Never>?
    list.onRefresh = { [unowned self] in
      events.append("refresh")
      await withCheckedContinuation { finish = $0 }
    }
    show(50)
    subject.scroll(by: 100)
    subject.settle()
    Desktop.move(100, 100)
    for _ in 0..<8 { made.turnWheel(y: -1, direction: GDK_SCROLL_UP) }
    XCTAssertFalse(list.isRefreshing)
    expect(subject.offset, becomes: 0)
    subject.settle()
    XCTAssertEqual(events, [])
    let pulls: [() -> Void] = [
      {
        self.list.host.focus.take()
        Desktop.key("F5")
      },
      {
        self.made.dragFinger(from: (100, 50), to: (100, 200))
        self.made.liftAtRest(100, 200)
      },
      { Desktop.click(100, 100, button: 4, times: 4) },
    ]
    for pull in pulls {
      events = []
      pull()
      expect(events, becomes: ["refresh"])
      eventually(list.host.canvas.refreshIndicator != nil)
      subject.settle()
      finish.take()?.resume()
      eventually(list.host.canvas.refreshIndicator == nil)
    }
  }
}
#endif
