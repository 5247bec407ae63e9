import Foundation
import ListwrightTesting
import Observation

struct Article: Identifiable, Equatable, Sendable {
  enum Aisle: String, CaseIterable, Sendable {
    case north = "North"
    case south = "South"
    case café = "Café"
  }

  var id: Int
  var name: String
  var stock: Int
  var price: Decimal = 1
  var due = Date(timeIntervalSince1970: 1_700_000_000.25)
  var isListed = false
  var aisle = Aisle.north
  var weight: Double?

  static func many(_ count: Int) -> [Article] {
    (0..<count).map { Article(id: $0, name: "a\($0)", stock: $0) }
  }
}

/// A table of eight columns of 100 points, in a list of 400 by 232 with a header of 32 and rows of 20.
@MainActor @Observable
final class Sheet {
  let list = HeadlessList(width: 400, height: 232)
  let state = TableState<Article>()
  var items: [Article]
  var refusal: (any Error)?
  /// How many cells each call of `onEdit` has changed.
  @ObservationIgnored var calls: [Int] = []

  init(_ items: [Article] = Article.many(100), locale: String = "en_US") {
    self.items = items
    (state.selectsCells, state.locale, state.timeZone) = (true, Locale(identifier: locale), .gmt)
    list.observe { [unowned self] in
      ListTable("t", items: state.sorted(self.items), state: state, rowHeight: .fixed(20)) {
        for column in Self.makeColumns() { column }
      }
      .onEdit { [unowned self] edits in
        if let refusal { throw refusal }
        calls.append(edits.count)
        edits.apply(to: &self.items)
      }
    }
    list.settle()
  }

  @ColumnBuilder<Article> static func makeColumns() -> [ListColumn<Article>] {
    ListColumn("Name", editing: \.name).width(100).frozen()
    ListColumn("Stock", editing: \.stock, check: { $0 < 0 ? "No debts." : nil }).width(100)
    ListColumn("Price", editing: \.price, as: .currency("USD")).width(100)
    ListColumn("Due", editing: \.due).width(100)
    ListColumn("Listed", editing: \.isListed).width(100)
    ListColumn("Aisle", editing: \.aisle, as: .choice(Article.Aisle.allCases, label: \.rawValue)).width(100)
    ListColumn("Weight", editing: \.weight).width(100)
    ListColumn("Id", \.id).width(100)
  }

  subscript(id: Int) -> Article? { items.first { $0.id == id } }

  func click(_ id: Int, _ column: String, _ modifiers: KeyModifiers = []) {
    list.clickCell(id, column: column, in: "t", modifiers: modifiers)
  }

  func enter(_ text: String, _ id: Int, _ column: String) {
    click(id, column)
    list.pressKeys(text)
    list.press(.return)
  }

  func paste(_ text: String, _ id: Int, _ column: String) {
    click(id, column)
    list.pasteIntoCells(text, in: "t")
  }

  var copied: String? { list.copySelection() ? list.clipboard : nil }

  func top(of id: Int) -> Double? { list.frame(of: id, in: "t")?.y }
}
