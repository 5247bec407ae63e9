#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

/// A list of its own, which is as long as its rows up to 120 points.
private final class FittedCell: BoxWidget, ListCell {
  let inner = ListWidget()

  static func make() -> FittedCell {
    let cell = FittedCell(.vertical)
    cell.inner.register(BlockWidgetCell.self)
    cell.inner.fittingLimit = 120
    cell.append(ScrolledWidget(cell.inner))
    return cell
  }

  func configure(with count: Int) { show(count) }

  func show(_ count: Int) {
    inner.show(animated: false) { ListSection("s", items: Block.numbered(0..<count)) }
  }
}

@preconcurrency @MainActor
final class NaturalSizeTests: ListTestCase {
  private var naturalHeight: Int32 {
    var natural: Int32 = 0
    gtk_widget_measure(subject.scroller.widget, GTK_ORIENTATION_VERTICAL, -1, nil, &natural, nil, nil)
    return natural
  }

  func testTheNaturalHeightFollowsTheRowsUpToTheLimit() {
    show(9)
    let plain = naturalHeight
    list.fittingLimit = 620
    expect(naturalHeight, becomes: 450)
    for (count, height) in [(11, 550), (1_000, 620), (10, 500)] {
      show(count)
      expect(naturalHeight, becomes: Int32(height))
    }
    list.fittingLimit = nil
    expect(naturalHeight, becomes: plain)
  }

  func testAListInACellGivesThatCellItsLength() throws {
    var cells: [Int: FittedCell] = [:]
    list.show(animated: false) {
      ListSection("s", items: [2, 9], cell: FittedCell.self).configure { cells[$1] = $0 }
    }
    var heights: [Double?] { [2, 9].map { list.frame(of: $0, in: "s")?.height } }
    expect(heights, becomes: [100, 120])
    let long = try XCTUnwrap(cells[9])
    Desktop.click(100, 160, button: 5, times: 2)
    eventually((long.inner.frame(of: "0", in: "s")?.y ?? -1) < 0)
    cells[2]?.show(9)
    long.show(2)
    expect(heights, becomes: [120, 100])
  }
}
#endif
