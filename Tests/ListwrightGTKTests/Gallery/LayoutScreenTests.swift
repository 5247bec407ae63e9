#if GTK
import XCTest

@preconcurrency @MainActor
final class LayoutScreenTests: GalleryTestCase {
  /// A row's x, y, width and height.
  private func frame(_ name: String) -> [Int] {
    rows.first { $0.name.contains(name) }?.frame ?? [0, 0, 0, 0]
  }

  private func click(row name: String, button: Int = 1, times: Int = 1) {
    guard let row = find(where: { $0.role == "list item" && $0.name.contains(name) }) else {
      return XCTFail("There is no row '\(name)'.")
    }
    Desktop.click(row.center.x, row.center.y, button: button, times: times)
  }

  func testFruitsCyclesThroughThreeStylesThatShareATapAction() throws {
    try launch("fruits")
    let (x, y, width) = (frame("Apple")[0], frame("Apple")[1], frame("Apple")[2])
    let side = (width - 16) / 3
    expect(frame("Banana"), becomes: [x, y + 122, width, 112])
    click("Next layout")
    expect(frame("Kiwi"), becomes: [x, y + side + 20, side, side])
    click(row: "Kiwi")
    eventually(shows("Grid · You picked Kiwi"))
    click("Next layout")
    expect(frame("Banana"), becomes: [x, y + 132, side, side])
    click(row: "Banana")
    eventually(shows("Mixed · You picked Banana"))
    click("Next layout")
    expect(frame("Banana"), becomes: [x, y + 122, width, 112])
  }

  func testTagsMirror() throws {
    try launch("tags")
    let bounds = try XCTUnwrap(list?.frame)
    expect(frame("Apple")[0], becomes: bounds[0] + 20)
    XCTAssertGreaterThan(frame("Blueberry")[2], frame("Apple")[2])
    click("Right to left")
    expect(frame("Apple")[0] + frame("Apple")[2], becomes: bounds[0] + bounds[2] - 20)
  }

  func testStorePagesSidewaysAndStillScrollsDownUnderACarousel() throws {
    try launch("store")
    let page = frame("Berry week")
    click(row: "Berry week", button: 7)
    expect(frame("Citrus is in"), becomes: page)
    click(row: "Croissant")
    eventually(shows("1 in your basket") && names.contains("× 1"))
    click(row: "Citrus is in", button: 5)
    eventually(frame("Citrus is in")[1] < page[1])
    expect(frame("Citrus is in")[0], becomes: page[0])
  }
}
#endif
