#if GTK
import XCTest

@preconcurrency @MainActor
final class BoardAndProfileTests: GalleryTestCase {
  private func cards(of column: String) -> [String] {
    all.first { $0.name == "Cards of \(column)" }?.children.map(\.name) ?? []
  }

  func testACardCrossesTheScrollingBoardAndThenAColumnIsMoved() throws {
    try launch("board")
    let card = try XCTUnwrap(find("Thin the leeks #2")?.center)
    Desktop.drag(from: card, to: (950, 400))
    let done = try XCTUnwrap(find { $0.name == "Done · 9" && $0.center.x < 850 }?.center)
    let waiting = try XCTUnwrap(find("Waiting · 0")?.center)
    for y in [200, 150] { Desktop.move(waiting.x, y) }
    Desktop.release()
    expect(cards(of: "Waiting"), becomes: ["Thin the leeks #2", "Add a card"])

    Desktop.drag(from: (done.x, 95), to: (waiting.x - 40, 95))
    Desktop.release()
    eventually(find("Done · 9")?.center.x == waiting.x)
  }

  func testACardIsMovedFromItsMenuAndOneIsAdded() throws {
    try launch("board")
    click("Mulch the squash #101", button: 3)
    eventually(shows("Move to"))
    Desktop.key("Right")
    eventually(shows("This week"))
    Desktop.key("Down", "Return")
    eventually(shows("Mulch the squash #101 is in This week"))
    let add = try XCTUnwrap(find { $0.name == "Add a card" && (520..<820).contains($0.center.x) }?.center)
    Desktop.click(add.x, add.y)
    eventually(cards(of: "This month").suffix(2) == ["New card #1001", "Add a card"])
  }

  func testTheProfilesLoaderFailsOnceAndItsTabsKeepTheirPlaces() throws {
    try launch("profile")
    eventually(shows("Posts, with 16 of 48 posts loaded"))
    Desktop.click(500, 400, button: 5, times: 30)
    eventually(shows("The posts did not load."))
    Desktop.click(500, 400, button: 5, times: 5)
    XCTAssertNotNil(find("Retry"))
    Desktop.click(500, 648)
    eventually(shows("Posts, with 32 of 48 posts loaded"))
    let row = try XCTUnwrap(
      find { (300..<400).contains($0.center.y) && $0.center.x > 300 && $0.role == "list item" })
    click("Likes")
    XCTAssertLessThan(try XCTUnwrap(find("Nothing has been liked yet")?.center.y), 160)
    Desktop.click(320, 85)
    eventually(rows.contains { $0.name == row.name && $0.frame == row.frame })
  }

  func testAPlotIsMovedByPointerAndByKeysAndHasAMenu() throws {
    try launch("profile")
    var plots: [String] { names.filter { $0.hasPrefix("Plot ") }.prefix(3).map { String($0.prefix(6)) } }
    click("Plots")
    let first = try XCTUnwrap(find("Plot 1")?.center)
    Desktop.drag(from: first, to: try XCTUnwrap(find("Plot 3")?.center))
    Desktop.release()
    expect(plots, becomes: ["Plot 2", "Plot 1", "Plot 3"])
    click("Beans")
    Desktop.key("Up", "alt+Down")
    expect(plots, becomes: ["Plot 1", "Plot 2", "Plot 3"])
    Desktop.key("Menu")
    eventually(shows("Give up"))
    Desktop.key("Down", "Return")
    expect(plots, becomes: ["Plot 1", "Plot 3", "Plot 4"])
  }
}
#endif
