import Foundation
import ListwrightTesting

struct Part: Identifiable, Equatable, Sendable {
  let id: Int
  var name: String
  var size: Int
  var kind: Kind = .plain
  var note: String?
  var children: [Part] = []

  enum Kind: Comparable, Sendable { case plain, rare }

  static func many(_ count: Int) -> [Part] {
    (0..<count).map { Part(id: $0, name: "lib\($0)", size: $0 % 3, kind: $0 % 2 == 0 ? .plain : .rare) }
  }
}

/// An item with one value of any type.
struct Box<Value>: Identifiable {
  var id = 0
  let value: Value
}

final class KindCell: ListCell {
  var shown: [Part.Kind] = []
  var state: CellState?
  var reuses = 0

  static func make() -> KindCell { KindCell() }
  func configure(with kind: Part.Kind) { shown.append(kind) }
  func update(for state: CellState) { self.state = state }
  func prepareForReuse() { reuses += 1 }
}

/// A table of four columns of 100, 100, 150 and 200 points, in a list of 400 by 232 with a header of 32.
@MainActor
final class Shelf {
  let list = HeadlessList(width: 400, height: 232)
  let table: TableState<Part>
  private(set) var descriptions = 0

  private func countDescription() { descriptions += 1 }

  init(_ parts: [Part] = Part.many(100), state: TableState<Part> = TableState()) {
    table = state
    list.observe { [unowned self] in
      let _ = countDescription()
      ListTable("t", items: table.sorted(parts), state: table, rowHeight: .fixed(20)) {
        ListColumn("Name", \.name).width(100).frozen()
        ListColumn("Size", \.size) { "\($0) kB" }.width(100).aligned(.trailing)
        ListColumn("Kind", cell: KindCell.self, \.kind).width(150)
        ListColumn("Note", \.note).width(200)
      }
    }
    list.settle()
  }

  var visibleIDs: [Int] {
    list.settle()
    return list.visibleItems(ListTableRow.self).compactMap { ($0.item as? Part)?.id }
  }

  func span(_ column: String) -> Range<Double>? { list.span(column) }
}

extension HeadlessList {
  func span(_ column: String) -> Range<Double>? { frame(ofColumn: column, in: "t").map { $0.x..<$0.maxX } }
}
