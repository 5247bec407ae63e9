#if GTK
import XCTest

@preconcurrency @MainActor
final class CheckoutScreenTests: GalleryTestCase {
  func testAnOrderIsPlacedByKeyboardAlone() throws {
    try launch("checkout", environment: ["LC_ALL": "C.UTF-8"])
    Desktop.type("\tAda <b>\rada@example.com\r\r")
    enterItems()
    enterDelivery()
    pay()
    eventually(shows("Order placed") && shows("Thank you, Ada <b>"))
    let receipt = names.dropFirst().filter { !$0.isEmpty }
    XCTAssertEqual(receipt.prefix(3), ["Cake, × 1", "Tea, × 2", "To, 1 Main St, 12345, United States"])
    XCTAssertTrue(receipt.contains { $0.hasPrefix("Timed, ") && $0.contains("2:00") }, "\(receipt)")
    XCTAssertEqual(receipt.dropFirst(4).prefix(2), ["Gift wrap", "Note, Ring\ntwice"])
    XCTAssertTrue(receipt.contains { $0.hasPrefix("Total, ") && $0.hasSuffix("$23.00") }, "\(receipt)")
    Desktop.key("Tab", "space")
    eventually(shows("Nothing entered yet"))
  }

  func testEscapeAsksBeforeItEmptiesTheOrder() throws {
    try launch("checkout", environment: ["LC_ALL": "C.UTF-8"])
    Desktop.type("\tAda")
    Desktop.key("Escape")
    eventually(shows("Press Escape again to empty the order"))
    Desktop.key("Escape")
    eventually(shows("Nothing entered yet"))
    XCTAssertEqual(all.first { $0.name == "Name" && $0.text != nil }?.text, "")
  }

  /// Starts in the first item's product, and ends in the street.
  private func enterItems() {
    Desktop.type("Tea\r1.005\t")
    eventually(shows("USD has only 2 decimals."))
    Desktop.key("shift+Tab")
    Desktop.type("$4.50\t+\t Cake\r12 usd")
    // These keys go back past the product and Remove, and press Move up.
    Desktop.key("shift+Tab", "shift+Tab", "shift+Tab", "space")
    Desktop.type("\t\t\r\r\r\r")
  }

  /// Ends in the card's number.
  private func enterDelivery() {
    Desktop.type("1 Main St\r12345\runited")
    eventually(shows("United Kingdom"))
    Desktop.type(" states\t")
    Desktop.key("Right", "Right", "Tab", "space")
    eventually(shows("Next month"))
    // A key that is sent before a popover has closed goes to the popover, so each choice is waited for.
    Desktop.key("Right", "Return")
    eventually(shows("Clear"))
    Desktop.key("Tab", "space")
    eventually(all.contains { $0.name.hasPrefix("3") && $0.name.hasSuffix("AM") })
    Desktop.key("Down", "Down", "Return")
    eventually(names.contains { $0.hasPrefix("Arrival, ") && $0.contains(" 2:00") })
    // These keys pass the minute and Clear, tick the first extra, and pass the second.
    Desktop.type("\t\t\t \t\tRing\rtwice\t")
  }

  /// The voucher's first check fails, and the order is submitted before the second has been answered.
  private func pay() {
    Desktop.type("4242 4242 4242 4241\rwelcome")
    eventually(shows("Check the number for a slip.") && shows("The shop did not answer."))
    Desktop.key("shift+Tab", "End", "BackSpace", "2")
    Desktop.type("\r\r2\r")
  }
}
#endif
