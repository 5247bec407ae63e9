import ListwrightGTK

extension Page {
  static let ticker: Page = Page(name: "ticker", icon: "view-sort-descending-symbolic") {
    TickerScreen(list: $0)
  }
}
