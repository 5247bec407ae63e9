#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class SteeringTests: ListTestCase {
  private var columns = 4

  private func showGrid() {
    list.show {
      ListSection("s", items: Block.numbered(0..<400)).layout(
        .grid(columns: columns, height: .aspectRatio(1))
      )
      .onZoom(columns: 1...6) { [unowned self] in
        columns = $0
        showGrid()
      }
    }
  }

  func testTheWheelWithCtrlZoomsAboutThePointerAndDoesNotScroll() {
    showGrid()
    subject.settle()
    subject.scroll(by: 750)
    subject.settle()
    Desktop.click(100, 165, button: 4, holding: "ctrl")
    expect(list.frame(of: "49", in: "s"), becomes: ListRect(x: 100, y: 145, width: 100, height: 100))
  }

  func testTwoFingersZoom() {
    showGrid()
    subject.settle()
    subject.scroll(by: 750)
    subject.settle()
    for (x, finger) in [(80, 1), (120, 2)] { made.touch(GDK_TOUCH_BEGIN, x, 165, finger: finger) }
    for step in 1...4 {
      made.touch(GDK_TOUCH_UPDATE, 80 - 5 * step, 165, finger: 1)
      made.touch(GDK_TOUCH_UPDATE, 120 + 5 * step, 165, finger: 2)
    }
    for (x, finger) in [(60, 1), (140, 2)] { made.touch(GDK_TOUCH_END, x, 165, finger: finger) }
    expect(list.frame(of: "49", in: "s"), becomes: ListRect(x: 150, y: 135, width: 150, height: 150))
  }

  func testAPagerTurnsOnePageForANotchAndForAFlick() {
    list.snapping = .pages
    list.show {
      ListSection("s", items: Block.numbered(0..<20, height: 400)).layout(.list(height: .fixed(400)))
    }
    subject.settle()
    Desktop.click(100, 200, button: 5)
    expect(list.offset, becomes: 400)
    made.dragFinger(from: (100, 350), to: (100, 100))
    eventually(list.scrollState.phase == .dragging)
    made.touch(GDK_TOUCH_END, 100, 100)
    eventually(list.scrollState.phase == .idle)
    subject.settle()
    XCTAssertEqual(subject.offset, 800)
  }

  func testAnImpressionComesWithNoFramesRunning() {
    list.show {
      ListSection("s", items: [Block("a")]).onImpression(seconds: 0.2) { [unowned self] in
        events.append($0.id)
      }
    }
    expect(events, becomes: ["a"])
  }

  func testTheIndexIsReachedByThePointerTheKeyboardAndAScreenReader() throws {
    list.show {
      for name in ["A", "B", "C", "D"] {
        ListSection(name, items: Block.numbered(0..<20)).layout(.list(height: .fixed(50))).indexTitle(name)
          .onSelect { [unowned self] in events.append($0.id) }
      }
    }
    let buttons = accessibles("push button", "button")
    XCTAssertEqual(buttons.map(\.name), ["A", "B", "C", "D"])
    try XCTUnwrap(buttons.last).perform("click", in: WidgetSubject.title)
    expect(list.offset, becomes: 3_000)
    // The strip is 72 points long, in the middle of the list's far side.
    Desktop.drag(from: (272, 170), to: (272, 208))
    Desktop.release()
    expect(list.offset, becomes: 2_000)
    let strip = try XCTUnwrap(list.host.canvas.indexStrip)
    eventually(
      {
        if gtk_widget_is_focus(strip) == 0 { Desktop.key("Tab") }
        return gtk_widget_is_focus(strip) != 0
      }())
    Desktop.key("Up")
    expect(list.offset, becomes: 1_000)
    XCTAssertEqual(events, [])
  }
}
#endif
