import Testing
import UIKit

@testable import ListwrightUIKit

struct Planet: Identifiable, Equatable {
  let id: Int
  var name: String { "planet \(id)" }
  var moons: Int { id % 3 }
  var note: String { String(repeating: "word ", count: id == 1 ? 12 : 1) }
}

/// A table of 700 points: a frozen name of 100, the moons of 100, a note of 200 and a cell of the app's own of 300.
@MainActor
final class Planets {
  let state = TableState<Planet>()

  func show(in list: some ListPresenting, rowHeight: ItemHeight = .fixed(32)) {
    list.animation.duration = 0
    list.observe { [state] in
      ListTable(
        "t", items: (0..<100).map(Planet.init).sorted(using: state.sortOrder), state: state,
        rowHeight: rowHeight
      ) {
        ListColumn("Name", \.name).width(100).frozen()
        ListColumn("Moons", \.moons).width(100).aligned(.trailing)
        ListColumn("Note", \.note).width(200).wraps()
        ListColumn("Tag", cell: UIKitTests.CellTests.Tag.self, \.name).width(300)
      }
    }
  }
}

extension UIScrollView {
  /// The frames of the columns of the first row that shows, from left to right.
  var firstColumns: [ColumnFrame] { showing(TableRowCell.self).first?.showing(ColumnFrame.self) ?? [] }

  /// Where each of those starts and ends, from the view's left side.
  var columnSpans: [ClosedRange<CGFloat>] { firstColumns.map(place(of:)).map { $0.minX...$0.maxX } }

  func title(_ name: String) -> ColumnTitleCell? {
    showing(ColumnTitleCell.self).first { $0.label.text == name }
  }
}
