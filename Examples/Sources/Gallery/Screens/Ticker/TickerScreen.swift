import Foundation
import ListwrightTables
import Observation

/// A table of 100,000 quotes, of which 5,000 change each second, to sort, filter, group and select in.
@MainActor @Observable
final class TickerScreen: Screen {
  let table: TableState<Quote> = TableState(sortedBy: "Symbol")
  @ObservationIgnored private(set) var tradeCount: Int = 0
  private let list: any HostedList
  private var quotes: ListArray<Quote> = ListArray((0..<100_000).lazy.map(Quote.init))
  private var isGrouped: Bool = false
  private var selectionCount: Int = 0
  @ObservationIgnored private var pulse: Pulse?

  init(list: some HostedList) {
    self.list = list
    list.selectionMode = .multiple
    list.onSelectionCountChange = { [weak self] in self?.selectionCount = $0 }
    table.sortsInBackground = true
    list.observe(animated: false) { [weak self] in
      if let self { content }
      ListPlaceholder(EmptyNotice(title: "No such symbol", advice: "Try two letters, like AB."))
    }
    setPaused(false)
  }

  var controls: [ScreenControl] {
    [
      .search("Symbol") { self.search($0.trimmingCharacters(in: .whitespaces).uppercased()) },
      .toggle("Group") { self.setGrouped($0) },
      .toggle("Pause") { self.setPaused($0) },
    ]
  }

  var status: String {
    let count = isGrouped ? groups.reduce(0) { $0 + $1.items.count } : table.sorted(quotes).count
    let parts = [
      "\(count.formatted()) quotes",
      selectionCount > 0 ? "\(selectionCount.formatted()) selected" : nil,
      table.query.isWorking ? "working" : nil,
    ]
    return parts.compactMap(\.self).joined(separator: ", ")
  }

  func close() { setPaused(true) }

  private var groups: [(key: String, items: ListArray<Quote>)] {
    table.query.groups(of: quotes, by: \.sector)
  }

  @ListBuilder private var content: ListContent {
    if isGrouped {
      for group in groups {
        ListSection("heading of \(group.key)") {
          ListRow(Heading(title: group.key, detail: group.items.count.formatted()))
        }
        makeTable(group.key, of: group.items)
      }
    } else {
      makeTable("quotes", of: self.table.sorted(self.quotes))
    }
  }

  /// The rows are read after the columns, which give the table its first order.
  private func makeTable(_ id: String, of rows: @autoclosure () -> ListArray<Quote>) -> ListTable<Quote> {
    ListTable(id, items: rows(), state: table) {
      ListColumn("Symbol", \.symbol).width(110).frozen()
      ListColumn("Sector", \.sector).width(min: 120)
      ListColumn("Price", \.price) { String(format: "%.2f", $0) }.width(110).aligned(.trailing)
      ListColumn("Change", \.change) { String(format: "%+.2f%%", $0 * 100) }.width(110).aligned(.trailing)
      ListColumn("Volume", \.volume) { $0.formatted() }.width(130).aligned(.trailing)
    }
  }

  private func search(_ text: String) {
    table.query.filterInBackground { $0.symbol.hasPrefix(text) }
  }

  /// A key names a section, so the selection is carried over to the new sections.
  private func setGrouped(_ isGrouped: Bool) {
    let selected = list.selectedItems(Quote.self)
    self.isGrouped = isGrouped
    list.selection = Set(selected.map { ItemKey($0.id, in: isGrouped ? $0.sector : "quotes") })
  }

  private func setPaused(_ isPaused: Bool) {
    pulse = isPaused ? nil : Pulse(perSecond: 5_000) { [weak self] in self?.trade(count: $0) }
  }

  private func trade(count: Int) {
    tradeCount += count
    for _ in 0..<count { quotes[Int.random(in: 0..<quotes.count)].trade() }
  }
}
