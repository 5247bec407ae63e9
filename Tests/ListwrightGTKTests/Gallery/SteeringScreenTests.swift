#if GTK
import XCTest

@preconcurrency @MainActor
final class SteeringScreenTests: GalleryTestCase {
  func testTheAssistantKeepsTheQuestionAtTheTop() throws {
    try launch("assistant")
    let top = try XCTUnwrap(list?.frame[1])
    Desktop.type("What now?")
    Desktop.key("Return")
    eventually(names.last?.hasSuffix("In December, rest. ") == true)
    XCTAssertEqual(find("What now?")?.frame[1], top + 12)
  }

  func testPhotosZoomAndScrub() throws {
    try launch("photos")
    let top = try XCTUnwrap(list?.frame[1])
    let letter = try XCTUnwrap(find { $0.name == "F" && $0.role.hasSuffix("button") }?.center)
    Desktop.click(letter.x, letter.y)
    expect(find("F, ")?.frame[1], becomes: top)
    Desktop.click(500, 300, button: 4, holding: "ctrl")
    eventually(all.contains { $0.name.hasPrefix("5 columns") })
  }

  func testTheCalendarOpensEachWeekAtTheSameHour() throws {
    try launch("calendar")
    Desktop.click(500, 300, button: 5)
    click("Lunch")
    eventually(shows("Week 1, Lunch"))
    let noon = try XCTUnwrap(find("12:00")?.frame)
    click("Next")
    eventually(shows("Week 2, Lunch"))
    XCTAssertEqual(find("12:00")?.frame, noon)
  }

  func testTheBannerLoopsBackwardsAndItsDotsFollow() throws {
    try launch("store")
    click("Berry week", button: 6)
    eventually(shows("Page 4 of 4"))
  }

  func testTheFeedsHeaderCollapsesAndPostsCountAsSeen() throws {
    try launch("feed")
    expect(find("Around town")?.frame[3], becomes: 110)
    eventually(all.contains { $0.name.contains(" seen, ") && !$0.name.hasPrefix("0 ") })
    Desktop.click(600, 400, button: 5, times: 3)
    expect(find("Around town")?.frame[3], becomes: 44)
  }
}
#endif
