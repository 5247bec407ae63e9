#if GTK
import CListwrightGTK
import HostContract
import ListwrightGTK
import XCTest

@preconcurrency @MainActor
final class ReorderTests: ListTestCase {
  private func showMovable(_ count: Int, layout: SectionLayout = .list()) {
    show(count) {
      $0.layout(layout).onMove { [unowned self] move in
        events.append("\(move.item.id) before \(move.successor?.description ?? "end")")
      }
    }
  }

  func testADragMovesARowAndReportsItByID() {
    showMovable(5)
    Desktop.drag(from: (100, 25), to: (100, 130))
    expect(subject.ids(\.isDragged), becomes: ["0"])
    expect(subject.frame("0")?.y, becomes: 105)
    expect(subject.frame("2")?.y, becomes: 50)
    Desktop.release()
    expect(events, becomes: ["0 before 3"])
  }

  func testADragWorksInAGrid() {
    showMovable(9, layout: .grid(columns: 3))
    Desktop.drag(from: (250, 125), to: (145, 25))
    Desktop.release()
    expect(events, becomes: ["8 before 1"])
  }

  func testEscapeCancelsADrag() {
    showMovable(5)
    Desktop.drag(from: (100, 25), to: (100, 130))
    expect(subject.ids(\.isDragged), becomes: ["0"])
    Desktop.key("Escape")
    expect(subject.frame("0")?.y, becomes: 0)
    Desktop.release()
    subject.settle()
    XCTAssertEqual(events, [])
  }

  func testADragHeldAtTheEdgeScrollsToTheEnd() {
    showMovable(20)
    Desktop.drag(from: (100, 25), to: (100, 398))
    expect(subject.offset, becomes: 600)
    Desktop.release()
    expect(events, becomes: ["0 before end"])
  }

  func testAFingerScrollsAtOnceAndReordersAfterALongPress() {
    showMovable(20)
    made.touch(GDK_TOUCH_BEGIN, 100, 25)
    expect(subject.ids(\.isDragged), becomes: ["0"])
    for y in [50, 90, 130] { made.touch(GDK_TOUCH_UPDATE, 100, y) }
    subject.settle()
    made.liftAtRest(100, 130)
    expect(events, becomes: ["0 before 3"])
    XCTAssertEqual(subject.offset, 0)
    subject.settle()
    made.touch(GDK_TOUCH_BEGIN, 100, 300)
    for y in [280, 200] { made.touch(GDK_TOUCH_UPDATE, 100, y) }
    expect(subject.offset, becomes: 100)
    expect(subject.ids { $0.isDragged || $0.isHighlighted }, becomes: [])
    made.liftAtRest(100, 200)
    subject.settle()
    XCTAssertEqual(events.count, 1)
  }

  func testANodeOfAnOutlineIsDraggedAcrossIntoABranchAndKeyedOutAgain() {
    struct Node: Identifiable, Equatable {
      let id: String
      var children: [Node] = []
    }
    let outline = Outline([Node(id: "a"), Node(id: "b")], children: \.children) { _ in true }
    list.observe {
      ListSection("s", items: outline.rows) { ListRow(Block($0.id)) }
        .onMove(in: outline) { $0.apply(to: &outline.roots, children: \.children) }
    }
    subject.settle()
    Desktop.drag(from: (100, 75), to: (125, 70))
    expect(subject.ids(\.isDropTarget), becomes: ["a"])
    Desktop.release()
    expect(outline.rows.map(\.depth), becomes: [0, 1])
    Desktop.click(100, 75)
    Desktop.key("alt+Left")
    expect(outline.rows.map(\.depth), becomes: [0, 0])
  }
}
#endif
