#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

/// A log that follows its end while rows keep arriving, worked with the real pointer.
@preconcurrency @MainActor
final class LiveLogTests: ListTestCase {
  private var count = 200

  private func append(_ rows: Int) {
    count += rows
    list.show {
      ListSection("s", items: Block.numbered(0..<count)).layout(.list(height: .fixed(50)))
        .onSelect { [unowned self] in events.append($0.id) }
    }
    waitForFrame(of: list.widget)
  }

  private func openLog() {
    list.gravity = .end
    append(0)
    subject.settle()
  }

  func testEveryClickSelectsItsRowThoughRowsArriveWhileTheButtonIsDown() {
    openLog()
    for click in 0..<10 {
      list.scroll(toEdge: .end)
      subject.settle()
      let pressed = "\(count - 3)"
      Desktop.move(100, 275)
      Desktop.press()
      expect(subject.ids(\.isHighlighted), becomes: [pressed])
      for _ in 0...click % 3 { append(2) }
      subject.settle()
      XCTAssertEqual(subject.frame(pressed)?.y, 250)
      Desktop.release()
      expect(events.last, becomes: pressed)
    }
    XCTAssertEqual(events.count, 10)
  }

  func testAScrollbarThatIsReleasedAtTheEndFollowsTheLogAgain() {
    openLog()
    list.scroll(toEdge: .start)
    subject.settle()
    hoverOverSlider(at: (295, 15))
    Desktop.drag(from: (295, 15), to: (295, 500))
    eventually(list.host.viewport.isDragging && list.isAtEnd)
    for _ in 0..<3 { append(4) }
    subject.settle()
    XCTAssertEqual(subject.frame("199")?.maxY, 400)
    Desktop.release()
    expect(subject.frame("211")?.maxY, becomes: 400)
    append(1)
    expect(subject.frame("212")?.maxY, becomes: 400)
  }
}
#endif
