#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class SpareTimeTests: ListTestCase {
  func testCostlyCellsThatDoNotShowAreMadeBetweenFramesAndTheListThenRests() throws {
    subject.settle()
    let clock = try XCTUnwrap(gtk_widget_get_frame_clock(list.widget))
    var isInFrame = false
    var made: [String: Bool] = [:]
    let signals = [
      Signal(clock, "before-paint") { isInFrame = true },
      Signal(clock, "after-paint") { isInFrame = false },
    ]
    list.show(animated: false) {
      ListSection("s", items: Block.numbered(0..<500)).configure(BlockWidgetCell.self) { _, block in
        made[block.id] = made[block.id] ?? isInFrame
        g_usleep(4_000)
      }
    }
    subject.settle()
    XCTAssertEqual(Set(made.filter(\.value).keys), Set((0..<8).map { "\($0)" }))
    XCTAssertEqual(made["8"], false)
    XCTAssertNotNil(list.cell(for: "9", in: "s"))

    let deadline = list.host.scheduler.deadline
    for _ in 0..<5 { waitForFrame(of: list.widget) }
    XCTAssertEqual(list.host.scheduler.deadline, deadline, "A pass would have set another deadline.")
    withExtendedLifetime(signals) {}
  }

  func testAFrameThatABusyAppHoldsUpDoesNotTakeTheListOffScreen() {
    show(5) { $0.onDisappear { [unowned self] in events.append($0.id) } }
    list.host.scheduler.requestFrame()
    g_usleep(1_200_000)
    var wasOffScreen = false
    spin {
      wasOffScreen = wasOffScreen || !list.host.viewport.isOnScreen
      return list.host.scheduler.isIdle
    }
    XCTAssertFalse(wasOffScreen)
    XCTAssertEqual(events, [])
  }
}
#endif
