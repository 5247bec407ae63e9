#if GTK
import Foundation
import XCTest

@preconcurrency @MainActor
final class StoredCharactersTests: GalleryTestCase {
  func testTheSwitchReplacesADamagedFileAndSearchesIt() throws {
    let file = folder.appendingPathComponent("listwright-gallery/characters.sqlite")
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data("This is not a database.".utf8).write(to: file)
    try launch("characters")
    click("SQLite")
    let count = (UInt32(0)...0x10FFFF).count { Unicode.Scalar($0)?.properties.name != nil }
    XCTAssertTrue(spin(seconds: 180) { shows("\(count.formatted()) characters, 200 in memory") })
    expect(names.prefix(2), becomes: ["LATIN CAPITAL LETTER A", "LATIN CAPITAL LETTER B"])
    XCTAssertTrue(try Data(contentsOf: file).starts(with: "SQLite format 3".utf8))

    click("Search by name")
    Desktop.type("snowMAN  w")
    expect(names, becomes: ["SNOWMAN WITHOUT SNOW"])
    Desktop.type("'%")
    eventually(shows("No such character") && shows("0 characters, 0 in memory"))
    Desktop.key("BackSpace")
    Desktop.key("BackSpace")
    click("SQLite")
    expect(names, becomes: ["Other symbols, 1", "SNOWMAN WITHOUT SNOW"])
  }
}
#endif
