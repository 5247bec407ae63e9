import Foundation
import ListwrightTesting
import Observation

extension BenchmarkGroup {
  static let editing: BenchmarkGroup = BenchmarkGroup(
    name: "editing", title: "A table that can be edited, from the key to the frame, with onEdit and the sort"
  ) { report in
    let (small, large) = (timePaste(rows: 2_000, report), timePaste(rows: 20_000, report))
    report.time("a paste of 10,000 cells", small)
    report.time("100,000 cells, against that", large, over: small, target: 12)
    let ledger = Ledger(rows: 100_000)
    let tooMany = Ledger.text(rows: 200_001)
    let refusal = Stopwatch().best { ledger.paste(tooMany) }
    report.require(ledger.state.cellError?.hasPrefix("No more than") == true, "the paste to be refused")
    report.time("refusing 1,000,005 cells, against a paste of 10,000", refusal, over: small)
    var count = 0
    let typing = Stopwatch().best {
      count += 1
      ledger.list.pressKeys("part \(count)")
      ledger.list.press(.return)
    }
    report.require(ledger.lines[count - 1].name == "part \(count)", "the edit to be made")
    report.time("typing a name and Return, at the top of 100,000 rows", typing)
    let ledgers = [Ledger(rows: 100_000, isEditable: false), Ledger(rows: 100_000)]
    let rounds = (0..<3).map { _ in
      ledgers.map { ledger in Stopwatch().best { for _ in 0..<100 { ledger.list.scroll(by: 40) } } }
    }
    report.time(
      "scrolling, against a plain table", rounds.map { $0[1] }.min() ?? 0, over: rounds.map { $0[0] }.min(),
      target: 1.1)
  }

  /// A paste fills its table, so that the smaller one does not pay for rows that it leaves alone.
  private static func timePaste(rows: Int, _ report: Report) -> Double {
    let text = Ledger.text(rows: rows)
    let makeLedger = { Ledger(rows: rows) }
    return Stopwatch().best(setUp: makeLedger) { ledger in
      ledger.paste(text)
      report.require(ledger.lines.last?.stock == rows - 1, "the last line to be pasted")
      return ledger
    }
  }
}

@MainActor @Observable
private final class Ledger {
  struct Line: Identifiable, Equatable {
    let id: Int
    var name: String
    var stock: Int = 0
    var price: Double = 1.5
    var due: Date = Date(timeIntervalSince1970: 1_700_000_000)
    var isListed: Bool = false
  }

  let list: HeadlessList = HeadlessList(width: 960, height: 800)
  let state: TableState<Line> = TableState(sortedBy: "Stock")
  var lines: ListArray<Line>

  init(rows: Int, isEditable: Bool = true) {
    lines = ListArray((0..<rows).map { Line(id: $0, name: "part \($0)") })
    (state.selectsCells, state.locale) = (isEditable, Locale(identifier: "en_US"))
    list.observe { [unowned self] in
      ListTable("t", items: state.sorted(lines), state: state) {
        if isEditable {
          ListColumn("Name", editing: \.name)
          ListColumn("Stock", editing: \.stock)
          ListColumn("Price", editing: \.price)
          ListColumn("Due", editing: \.due)
          ListColumn("Listed", editing: \.isListed)
        } else {
          ListColumn("Name", \.name)
          ListColumn("Stock", \.stock)
          ListColumn("Price", \.price)
          ListColumn("Due", \.due) { $0.formatted(date: .numeric, time: .omitted) }
          ListColumn("Listed") { $0.isListed ? "☑" : "☐" }
        }
      }
      .onEdit { [unowned self] in $0.apply(to: &lines) }
    }
    list.clickCell(0, column: "Name", in: "t")
  }

  static func text(rows: Int) -> String {
    (0..<rows).map { "bolt \($0)\t\($0)\t\($0 % 900).25\t3/\($0 % 28 + 1)/2024\tTRUE\r\n" }.joined()
  }

  func paste(_ text: String) { list.pasteIntoCells(text, in: "t") }
}
