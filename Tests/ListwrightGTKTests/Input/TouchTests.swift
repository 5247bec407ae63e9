#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class TouchTests: ListTestCase {
  /// Drags the content up by 100, and leaves the finger at a height of 200.
  private func startDragging() {
    list.show { ListSection("s", items: Block.numbered(100..<200)) }
    subject.settle()
    made.touch(GDK_TOUCH_BEGIN, 100, 300)
    for y in [280, 200] { made.touch(GDK_TOUCH_UPDATE, 100, y) }
    expect(subject.frame("104")?.y, becomes: 100)
  }

  private func assertTheFingerKeepsItsRowThroughAPrepend(line: UInt = #line) {
    show(200)
    made.touch(GDK_TOUCH_UPDATE, 100, 190)
    subject.settle()
    XCTAssertEqual(subject.frame("104")?.y, 90, line: line)
    made.liftAtRest(100, 190)
    subject.settle()
    XCTAssertEqual(gtk_adjustment_get_lower(subject.adjustment), 0, line: line)
    XCTAssertEqual(subject.frame("104")?.y, 90, line: line)
  }

  func testAPrependUnderAFingerLeavesTheRowUnderIt() {
    startDragging()
    assertTheFingerKeepsItsRowThroughAPrepend()
  }

  func testPointerMotionDoesNotEndATouch() {
    startDragging()
    made.repeatPointerPosition(50, 50)
    Desktop.move(60, 60)
    XCTAssertTrue(list.host.viewport.isDragging)
    assertTheFingerKeepsItsRowThroughAPrepend()
  }

  func testAfterASecondFingerTheDragLastsAsLongAsGTKs() {
    startDragging()
    made.touch(GDK_TOUCH_BEGIN, 200, 50, finger: 2)
    made.touch(GDK_TOUCH_END, 200, 50, finger: 2)
    for y in [180, 150] { made.touch(GDK_TOUCH_UPDATE, 100, y) }
    // GTK 4.8 gives up the drag at a second finger, and newer versions go on with it.
    XCTAssertEqual(list.host.viewport.isDragging, subject.offset > 100)
    made.liftAtRest(100, 150)
    XCTAssertFalse(list.host.viewport.isDragging)
  }

  func testATouchThatAMenuTakesAwayIsOver() {
    showWithActions()
    // A Wayland compositor opens a menu only for a window that has had real input.
    Desktop.click(100, 25)
    made.touch(GDK_TOUCH_BEGIN, 100, 75)
    XCTAssertTrue(list.host.activity.isPressed)
    eventually(list.host.menu.isOpen)
    made.touch(GDK_TOUCH_END, 100, 75)
    Desktop.key("Escape")
    eventually(!list.host.menu.isOpen)
    Desktop.move(100, 300)
    XCTAssertFalse(list.host.activity.isPressed)
  }

  func testTheTouchscreenDebugFlagMakesAFingerOfTheMouseOnlyWhereGTKDoes() {
    showWithActions()
    // The flag has this value on either side of the versions that lack it.
    gtk_set_debug_flags(GtkDebugFlags(rawValue: 1 << 11))
    defer { gtk_set_debug_flags(GtkDebugFlags(rawValue: 0)) }
    Desktop.xdotool("mousemove", "250", "75", "mousedown", "1", "mousemove", "230", "75")
    Desktop.move(150, 75)
    subject.settle()
    XCTAssertEqual(subject.frame("1")?.x, gtk_get_minor_version() < 12 ? -100 : 0)
    Desktop.release()
  }
}
#endif
