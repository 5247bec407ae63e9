#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class FlingTests: ListTestCase {
  private var top: Int { subject.texts.first.flatMap { Int($0) } ?? -1 }

  /// Shows rows at once, before the next frame can move a fling on.
  private func show(_ rows: Range<Int>) {
    list.show(animated: false) { ListSection("s", items: Block.numbered(rows)) }
    list.host.engine.runPass()
  }

  /// Drags by 320 at 4,000 points a second, after which GTK coasts for about 1,000 more.
  private func fling(towardsEnd: Bool) {
    let (start, end) = towardsEnd ? (360, 40) : (40, 360)
    made.dragFinger(from: (100, start), to: (100, end))
    made.touch(GDK_TOUCH_END, 100, end)
    XCTAssertTrue(list.host.viewport.isCoasting)
  }

  private func assertAScrollRequestStopsTheFling(line: UInt = #line) {
    list.scroll(to: "5", in: "s", at: .start)
    subject.settle()
    XCTAssertEqual(subject.frame("5")?.y, 0, line: line)
    XCTAssertFalse(list.host.viewport.isCoasting, line: line)
  }

  func testAFlingGoesOnThroughAPrependAndAScrollRequestStopsIt() {
    show(1_000..<3_000)
    subject.settle()
    fling(towardsEnd: true)
    show(0..<3_000)
    // The finger itself has brought the list as far as row 1,006.
    eventually(top > 1_007)
    assertAScrollRequestStopsTheFling()
  }

  func testAScrollRequestStopsATouchpadsFlingWhileKineticScrollingIsOff() {
    gtk_scrolled_window_set_kinetic_scrolling(subject.scroller.widget.opaque, gboolean(false))
    show(0..<3_000)
    subject.settle()
    Desktop.move(100, 100)
    for distance in [20.0, 20, 20, 20, 0] { made.slideTouchpad(y: distance) }
    XCTAssertTrue(list.host.viewport.isCoasting)
    assertAScrollRequestStopsTheFling()
    XCTAssertEqual(gtk_scrolled_window_get_kinetic_scrolling(subject.scroller.widget.opaque), 0)
  }

  func testAFlingRunsIntoRowsAddedAheadOfItUnderEveryScrollbarPolicy() {
    for policy in [GTK_POLICY_AUTOMATIC, GTK_POLICY_ALWAYS, GTK_POLICY_EXTERNAL] {
      gtk_scrolled_window_set_policy(subject.scroller.widget.opaque, GTK_POLICY_AUTOMATIC, policy)
      for towardsEnd in [true, false] {
        show(100..<124)
        list.scroll(to: "108", in: "s", at: .start)
        subject.settle()
        fling(towardsEnd: towardsEnd)
        show(0..<224)
        subject.settle()
        // The old bounds would stop it with row 100 or row 116 at the top.
        XCTAssertTrue(towardsEnd ? top > 120 : (0..<96).contains(top), "Row \(top) under \(policy).")
      }
      var kept = GTK_POLICY_NEVER
      gtk_scrolled_window_get_policy(subject.scroller.widget.opaque, nil, &kept)
      XCTAssertEqual(kept, policy)
    }
  }
}
#endif
