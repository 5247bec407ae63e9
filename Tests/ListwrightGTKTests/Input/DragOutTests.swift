#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

/// GTK's own drags, within one program.
@preconcurrency @MainActor
final class DragOutTests: ListTestCase {
  private func showFolders() {
    list.selectionMode = .multiple
    show(6) {
      $0.dragsOut()
        .onDrop(
          of: Block.self, allowing: { $1.id != "5" },
          perform: { [unowned self] in events.append("\($0.map(\.id)) onto \($1.id)") }
        )
        .onMove(carriesSelection: true) { [unowned self] in
          events.append("\($0.items) before \($0.successor ?? AnyHashable("end"))")
        }
    }
    list.selection = [ItemKey("0", in: "s"), ItemKey("2", in: "s")]
  }

  private func drag(to y: Int, until isThere: () -> Bool, line: UInt = #line) {
    Desktop.drag(from: (100, 25), to: (120, y))
    let arrives = spin {
      for x in [121, 120] { Desktop.move(x, y) }
      return isThere()
    }
    XCTAssertTrue(arrives, line: line)
    Desktop.move(122, y)
  }

  func testTheSelectionIsDroppedOntoARowAndThenBetweenRows() {
    showFolders()
    drag(to: 225) { subject.ids(\.isDropTarget) == ["4"] }
    Desktop.release()
    expect(events, becomes: [#"["0", "2"] onto 4"#])
    expect(subject.rows.map(\.widget.opacity).min(), becomes: 1)
    drag(to: 197) { subject.rows.contains { $0.frame.height == 2 } }
    Desktop.release()
    expect(events.last, becomes: "[s/0, s/2] before 4")
  }

  func testAListThatIsReleasedByItsOwnDropIsFreed() {
    show(6) { $0.dragsOut().onDrop(of: Block.self) { [unowned self] _, _ in subject = nil } }
    weak let released = list
    drag(to: 225) { subject.ids(\.isDropTarget) == ["4"] }
    Desktop.release()
    eventually(released == nil)
  }
}
#endif
