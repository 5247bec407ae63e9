#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

final class DeletingTests: ListTestCase {
  private func tapWithFinger(_ x: Int, _ y: Int) {
    for type in [GDK_TOUCH_BEGIN, GDK_TOUCH_END] { made.touch(type, x, y) }
    subject.settle()
  }

  private func swipe(at y: Int) {
    made.dragFinger(from: (250, y), to: (130, y))
    made.liftAtRest(130, y)
    subject.settle()
  }

  func testASwipeTheKeyAndTheControlOfEditModeEachDelete() {
    list.selectionMode = .multiple
    show(5) { $0.onDelete { [unowned self] in events.append("delete " + $0.map(\.id).joined()) } }
    swipe(at: 75)
    tapWithFinger(280, 75)
    expect(events, becomes: ["delete 1"])
    Desktop.click(100, 125)
    Desktop.key("shift+Down", "BackSpace", "Delete")
    expect(events, becomes: ["delete 1", "2", "delete 23"])
    list.isEditing = true
    subject.settle()
    let control = Rendering(list.widget)[13, 225]
    XCTAssertTrue(control >> 16 & 0xFF > 0xA0 && control >> 8 & 0xFF < 0x50, "The control is red.")
    Desktop.click(20, 225)
    expect(subject.frame("4")?.x, becomes: -80)
    Desktop.click(280, 225)
    expect(events.last, becomes: "delete 4")
  }

  func testARowStaysOpenWhileItsActionRuns() {
    let (answers, answer) = AsyncStream<Void>.makeStream()
    show(5) {
      $0.actions { [unowned self] block in
        RowAction("Ask", systemImage: "arrow.2.squarepath") {
          self.events.append("ask \(block.id)")
          for await _ in answers {}
        }
      }
    }
    swipe(at: 75)
    tapWithFinger(280, 75)
    expect(events, becomes: ["ask 1"])
    tapWithFinger(280, 75)
    Desktop.click(100, 175)
    expect(events, becomes: ["ask 1", "3"])
    XCTAssertEqual(subject.frame("1")?.x, -80)
    answer.finish()
    expect(subject.frame("1")?.x, becomes: 0)
  }
}
#endif
