#if GTK
import XCTest

@preconcurrency @MainActor
final class TickerScreenTests: GalleryTestCase {
  private var quotes: [[String]] {
    names.map { $0.components(separatedBy: ", ") }.filter { $0[0].hasPrefix("A") }
  }

  override var list: Accessible? { all.first { $0.role == "table" } }

  func testQuotesAreFilteredSelectedSortedAndGroupedWhileTheyChange() throws {
    try launch("ticker")
    Desktop.type("aba")
    eventually(shows("7 quotes"))
    let first = quotes
    click(first[0][0])
    eventually(shows("7 quotes, 1 selected"))
    click("Price")
    eventually(quotes.compactMap { Double($0[2]) } == quotes.compactMap { Double($0[2]) }.sorted())
    XCTAssertEqual(quotes.map { $0[0] }.sorted(), first.map { $0[0] })
    click("Group")
    expect(quotes.map { $0[1] }, becomes: first.map { $0[1] }.sorted())
    XCTAssertTrue(shows("7 quotes, 1 selected"))
  }
}
#endif
