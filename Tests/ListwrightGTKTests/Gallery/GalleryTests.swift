#if GTK
import XCTest

@preconcurrency @MainActor
final class GalleryTests: GalleryTestCase {
  func testCharactersFiltersAtEachKeyWhateverTheCaseAndSpacing() throws {
    try launch("characters")
    expect(names.dropFirst().prefix(2), becomes: ["LATIN CAPITAL LETTER A", "LATIN CAPITAL LETTER B"])
    let count = (UInt32(0)...0x10FFFF).count { Unicode.Scalar($0)?.properties.name != nil }
    eventually(shows("\(count.formatted()) characters"))
    Desktop.type("  snowMAN   w")
    expect(names, becomes: ["Other symbols, 1", "SNOWMAN WITHOUT SNOW"])
    Desktop.key("BackSpace")
    expect(names.count, becomes: 4)
    click("Grid")
    expect(Set(rows.dropFirst().map { $0.frame[1] }).count, becomes: 1)
    click("Search by name")
    Desktop.key("Escape")
    Desktop.type("u+20ac")
    expect(names.last, becomes: "EURO SIGN")
    Desktop.type("<&")
    eventually(shows("No such character"))
  }

  func testSectionsTakesItsLayoutAndPinningFromItsCells() throws {
    try launch("sections")
    let frame = try XCTUnwrap(list?.frame)
    let (blue, red) = try (XCTUnwrap(find("Blue")?.frame), XCTUnwrap(find("Red")?.frame))
    XCTAssertEqual(red[0] - blue[0] - blue[2], 16)
    XCTAssertEqual(Double(blue[3]), Double(frame[2]) / 2, accuracy: 0.5)
    click("Red")
    eventually(shows("Picked red, tile 2 of set 1"))
    Desktop.click(600, 400, button: 5, times: 5)
    eventually(find("Red")?.frame[1] ?? 0 < frame[1])
    expect(find("Colours")?.frame[1], becomes: frame[1])
    click("Add sections")
    Desktop.click(600, 400, button: 5, times: 15)
    eventually(shows("Colours 2"))
  }

  func testCompaniesKeepTheirStateThroughAShuffleAndEndInAPlaceholder() throws {
    try launch("companies")
    click("COBE")
    eventually(shows("8 listed, last tapped Cobalt Energy"))
    click("Shuffle")
    let logo = try XCTUnwrap(find("Logo of Cobalt Energy")?.frame)
    let summary = try XCTUnwrap(find("COBE")?.frame)
    XCTAssertEqual([summary[3], logo[1] - summary[1], logo[3]], [60, 60, 70])
    let remove = try XCTUnwrap(find("Remove")?.center)
    Desktop.click(remove.x, remove.y, times: 9)
    eventually(shows("No companies"))
    click("Add")
    expect(names, becomes: ["ISOS, Isobar Shipping"])
  }
}
#endif
