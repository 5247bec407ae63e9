#if GTK
import XCTest

@preconcurrency @MainActor
final class PackagesScreenTests: GalleryTestCase {
  private var firstCells: [String] { rows.dropFirst().map { $0.name.components(separatedBy: ", ")[0] } }

  override var list: Accessible? { all.first { $0.role == "table" } }

  private func launchPackages() throws {
    try launch("packages", environment: ["GALLERY_PACKAGES": folder.path + "/status"])
  }

  func testPackagesAreSearchedAndSortedAndComeBackAsTheyWereLeft() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try (1...80).map {
      "Package: lib\($0)\nStatus: \($0 == 3 ? "deinstall ok config-files" : "install ok installed")\n"
        + "Installed-Size: \(100 - $0)\nDescription: <i>part \($0)\n The long text\n of \($0).\n"
    }.joined(separator: "\n").write(toFile: folder.path + "/status", atomically: true, encoding: .utf8)
    try launchPackages()
    expect(firstCells.prefix(3), becomes: ["lib1", "lib2", "lib4"])
    Desktop.type("part 2")
    eventually(shows("11 of 79 packages"))
    click("lib21")
    eventually(shows("The long text of 21."))
    click("Search")
    Desktop.key("Escape")
    eventually(shows("79 of 79 packages"))
    click("Size")
    eventually(shows("Size, Ascending"))
    Desktop.click(600, 300, button: 5, times: 6)
    let before = try XCTUnwrap(find { $0.role == "table row" && $0.frame[1] > 200 })
    quit()
    try launchPackages()
    eventually(shows("Size, Ascending"))
    expect(rows.first { $0.name == before.name }?.frame, becomes: before.frame)
  }

  func testWithoutDpkgItShowsCharacters() throws {
    try launchPackages()
    Desktop.type("snowman")
    expect(firstCells, becomes: ["black snowman", "snowman", "snowman without snow"])
  }
}
#endif
