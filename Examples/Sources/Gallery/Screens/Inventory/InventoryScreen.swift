import Foundation
import ListwrightTables
import Observation

struct StockItem: Identifiable, Equatable {
  let id: Int
  var name: String
  var shelf: String
  var stock: Int
  var price: Decimal
  var counted: Date
  var listed: Bool
}

/// Somewhere that keeps 100,000 parts.
@MainActor
protocol Inventory {
  func items(in range: Range<Int>, order: [KeyPathComparator<StockItem>]) throws -> [StockItem]
  /// Makes all of the edits, or throws and makes none.
  func save(_ edits: TableEdits<StockItem>) throws
}

/// The parts of an inventory, read a page at a time and edited in place.
@MainActor @Observable
final class InventoryScreen: Screen {
  private let table: TableState<StockItem> = TableState()
  private let source: PagedSource<StockItem>
  private var savedCount: Int?

  init(list: some HostedList, inventory: some Inventory) {
    source = PagedSource(count: 100_000) { [table] in try inventory.items(in: $0, order: table.sortOrder) }
    table.onSortChange = { [weak source] _ in source?.invalidate() }
    list.observe { [weak self, source, table] in
      ListTable("parts", source: source, state: table) {
        ListColumn("No.", \.id).width(72).aligned(.trailing).frozen()
        ListColumn("Name", editing: \.name, check: { $0.isEmpty ? "A part needs a name." : nil })
          .width(min: 170).frozen()
        ListColumn("Shelf", editing: \.shelf, as: .choice(["North", "South", "East", "West"]))
        ListColumn("Stock", editing: \.stock, check: { $0 < 0 ? "Stock cannot be negative." : nil })
          .width(80)
        ListColumn(
          "Price", editing: \.price, as: .currency("EUR"),
          check: { abs($0) < 1e9 ? nil : "That is too much." }
        )
        .width(100)
        ListColumn("Counted", editing: \.counted).width(110)
        ListColumn("Listed", editing: \.listed).width(76)
      }
      .onEdit { edits in
        try inventory.save(edits)
        self?.savedCount = edits.count
        source.invalidate()
      }
    }
  }

  var controls: [ScreenControl] {
    [.button("Undo") { [table] in table.undo() }, .button("Redo") { [table] in table.redo() }]
  }

  var status: String {
    if let failure = source.failure { return "The parts cannot be read: \(failure)" }
    return savedCount.map { "\($0.formatted()) \($0 == 1 ? "cell" : "cells") saved" } ?? "100,000 parts"
  }
}
