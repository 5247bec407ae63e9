import Foundation
import ListwrightUIKit

extension Page {
  static let inventory: Page = Page(
    name: "inventory", start: .engine { InventoryScreen(list: $0, inventory: MemoryInventory()) })
}

/// An inventory that lasts as long as its screen.
@MainActor
final class MemoryInventory: Inventory {
  private let query: ListQuery<StockItem> = ListQuery()
  private var order: [KeyPathComparator<StockItem>] = []
  private var all: ListArray<StockItem> = ListArray(
    (1...100_000).map { number in
      StockItem(
        id: number, name: "Part \(number)", shelf: "North", stock: number * 37 % 500, price: 2,
        counted: Date(timeIntervalSince1970: 1_735_732_800), listed: number % 5 > 0)
    })

  func items(in range: Range<Int>, order next: [KeyPathComparator<StockItem>]) -> [StockItem] {
    if next != order { (order, query.order) = (next, next.map { .using($0) }) }
    return Array(query.results(of: all)[range])
  }

  func save(_ edits: TableEdits<StockItem>) { edits.apply(to: &all) }
}
