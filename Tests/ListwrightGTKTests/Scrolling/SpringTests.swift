#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

/// Past an end, GTK springs back for about a second. It writes the value of that end all the while.
@preconcurrency @MainActor
final class SpringTests: ListTestCase {
  private func show(_ rows: Range<Int>) {
    list.show(animated: false) { ListSection("s", items: Block.numbered(rows)) }
    subject.settle()
  }

  private func assertRowsAddedMoveNothing(towardsEnd: Bool, after overshoot: () -> Void, line: UInt = #line) {
    for policy in [GTK_POLICY_AUTOMATIC, GTK_POLICY_ALWAYS] {
      gtk_scrolled_window_set_policy(subject.scroller.widget.opaque, GTK_POLICY_AUTOMATIC, policy)
      show(100..<110)
      list.scroll(to: "101", in: "s", at: .start)
      subject.settle()
      overshoot()
      for _ in 0..<8 { waitForFrame(of: subject.window.widget) }
      show(0..<200)
      let tops = (0..<10).map { _ in
        waitForFrame(of: subject.window.widget)
        return subject.frame("102")?.y
      }
      XCTAssertEqual(Set(tops), [towardsEnd ? 0 : 100], "Under \(policy).", line: line)
    }
  }

  func testAPageThatArrivesAfterTheWheelHasPassedAnEndMovesNothing() {
    for towardsEnd in [false, true] {
      // A list follows its gravity edge, so that is made the other one.
      list.gravity = towardsEnd ? .start : .end
      assertRowsAddedMoveNothing(towardsEnd: towardsEnd) {
        Desktop.click(100, 100, button: towardsEnd ? 5 : 4, times: 4)
      }
    }
  }

  func testAPageThatArrivesAfterAFlingHasPassedTheStartMovesNothing() {
    list.gravity = .end
    assertRowsAddedMoveNothing(towardsEnd: false) {
      made.dragFinger(from: (100, 40), to: (100, 360))
      made.touch(GDK_TOUCH_END, 100, 360)
    }
  }
}
#endif
