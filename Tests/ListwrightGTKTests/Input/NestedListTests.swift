#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

/// A title of 50 points over a list of its own.
private final class LaneCell: BoxWidget, ListCell {
  let inner = ListWidget()
  private let title = LabelWidget()

  static func make() -> LaneCell {
    let cell = LaneCell(.vertical)
    let scroller = ScrolledWidget(cell.inner)
    gtk_widget_set_size_request(cell.title.widget, -1, 50)
    gtk_widget_set_vexpand(scroller.widget, 1)
    cell.inner.register(BlockWidgetCell.self)
    [cell.title, scroller].forEach(cell.append)
    return cell
  }

  func configure(with lane: String) { title.text = lane }
}

/// Lanes "a" and "b" of 200 points, each with cards of 50 in a list inside its cell.
@preconcurrency @MainActor
final class NestedListTests: ListTestCase {
  private typealias Cards = ListSection<Block, Never>
  private var lanes: [String: ListWidget] = [:]

  private func showLanes(_ change: @escaping (Cards) -> Cards = { $0 }) {
    list.selectionMode = .single
    list.show(animated: false) {
      ListSection("lanes", items: ["a", "b"], cell: LaneCell.self).layout(.list(height: .fixed(200)))
        .configure { [unowned self] cell, lane in
          lanes[lane] = cell.inner
          cell.inner.show(animated: false) {
            change(
              ListSection("cards", items: (0..<3).map { Block("\(lane)\($0)") })
                .onSelect { [unowned self] in events.append($0.id) })
          }
        }
        .onSelect { [unowned self] in events.append($0) }
        .onMove { [unowned self] in events.append("move \($0.item)") }
        .onDrop(of: Block.self) { [unowned self] in events.append("\($0[0].id) on lane \($1)") }
    }
    settle()
  }

  private func settle() {
    subject.settle()
    eventually(lanes.values.allSatisfy(\.host.scheduler.isIdle))
  }

  private func lanes(with state: String) -> Int {
    subject.rows.count { gtk_widget_has_css_class($0.widget.widget, state) != 0 }
  }

  func testAClickAndTheKeysGoToTheInnerListAlone() {
    showLanes()
    Desktop.click(100, 75)
    Desktop.key("Down", "Down", "Return")
    expect(events, becomes: ["a0", "a2"])
    XCTAssertEqual(list.selection, [])
    Desktop.click(100, 25)
    Desktop.key("Down", "Return")
    expect(events, becomes: ["a0", "a2", "a", "b"])
  }

  func testAnInnerReorderIsCancelledByEscapeAndNeverMovesTheLane() {
    showLanes { $0.onMove { [unowned self] in events.append("move \($0.item)") } }
    Desktop.drag(from: (100, 75), to: (100, 180))
    Desktop.key("Escape")
    Desktop.release()
    settle()
    XCTAssertEqual(events, [])
    Desktop.drag(from: (100, 75), to: (100, 380))
    XCTAssertEqual(lanes(with: "dragged"), 0)
    Desktop.release()
    expect(events, becomes: ["move cards/a0"])
  }

  func testACardThatIsDraggedOutLandsInOneListOnly() {
    showLanes {
      $0.dragsOut().onInsert(of: Block.self) { [unowned self] in
        events.append("\($0[0].id) before \($1?.id ?? "end")")
      }
    }
    for (end, lit) in [(298, 0), (225, 1)] {
      Desktop.drag(from: (100, 75), to: (100, 320))
      for x in [110, 120, 130] { Desktop.move(x, end) }
      expect(lanes(with: "drop-target"), becomes: lit)
      XCTAssertEqual(lanes(with: "dragged"), 0)
      Desktop.release()
      expect(events.count, becomes: lit + 1)
      settle()
    }
    XCTAssertEqual(events, ["a0 before b1", "a0 on lane b"])
    XCTAssertEqual(subject.rows.map(\.frame.y), [0, 200])
  }

  func testALaneIsDraggedByItsTitleAndNamedWithoutItsCards() {
    showLanes()
    XCTAssertEqual(accessibles("list item").map(\.name), ["a", "a0", "a1", "a2", "b", "b0", "b1", "b2"])
    Desktop.drag(from: (100, 25), to: (100, 350))
    Desktop.release()
    expect(events, becomes: ["move lanes/a"])
  }
}
#endif
