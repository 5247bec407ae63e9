#if GTK
import Foundation
import XCTest

@preconcurrency @MainActor
final class FilesScreenTests: GalleryTestCase {
  private var tree: URL { folder.appendingPathComponent("tree") }
  private var firstNames: [String] { names.map { $0.components(separatedBy: ", ")[0] } }

  private func make(folders: [String], files: [String]) throws {
    for name in folders {
      try FileManager.default.createDirectory(
        at: tree.appendingPathComponent(name), withIntermediateDirectories: true)
    }
    for name in files { try Data("x".utf8).write(to: tree.appendingPathComponent(name)) }
  }

  private func launchFiles() throws { try launch("files", environment: ["GALLERY_FOLDER": tree.path]) }

  private func activate(_ name: String) {
    click(name)
    Desktop.key("Return")
  }

  func testTypingSelectsAFileAndARubberBandSelectsSeveral() throws {
    try make(folders: [""], files: ["alpha", "beta", "gamma", "Über"])
    try launchFiles()
    click("alpha")
    Desktop.key("u", "Return")
    eventually(shows("4 rows of tree, activated Über"))
    Desktop.drag(from: (800, 500), to: try XCTUnwrap(find("beta")?.center))
    Desktop.release()
    eventually(shows("4 rows of tree, 3 selected, activated Über"))
    XCTAssertEqual(try FileManager.default.contentsOfDirectory(atPath: tree.path).count, 4)
  }

  func testOddNamesLinksAndUnreadableFoldersShowProperly() throws {
    try make(folders: ["empty", "gone"], files: ["<b>&amp;", "two\nlines", "\u{202E}txt.exe"])
    try FileManager.default.createSymbolicLink(
      at: tree.appendingPathComponent("loop"), withDestinationURL: tree)
    XCTAssertEqual(mkdir(tree.path.utf8.map { CChar(bitPattern: $0) } + [47, 122, -1, 0], 0o755), 0)
    try launchFiles()
    try FileManager.default.removeItem(at: tree.appendingPathComponent("gone"))
    for name in ["z\u{FFFD}", "gone", "empty", "loop"] { activate(name) }
    expect(
      firstNames,
      becomes: [
        "empty", "Empty", "gone", "Cannot be read: No such file or directory", "z\u{FFFD}", "Empty",
        "<b>&amp;",
        "\\u{202E}txt.exe", "loop", "two\\nlines",
      ])
    expect(rows.map { $0.states.contains("expanded") }.prefix(3), becomes: [true, false, true])
  }

  func testKeysExpandAFolderAndThePositionOutlivesTheProgram() throws {
    try make(folders: ["a"], files: (100..<300).map { "a/\($0)" })
    try launchFiles()
    activate("a")
    eventually(shows("201 rows of tree"))
    Desktop.key("Left")
    expect(names, becomes: ["a"])
    Desktop.key("Right")
    eventually(shows("201 rows of tree"))
    Desktop.click(600, 300, button: 5, times: 20)
    let place = try XCTUnwrap(find("150")?.frame)
    quit()

    try make(folders: [], files: ["a/000", "a/001"])
    try launchFiles()
    expect(find("150")?.frame, becomes: place)
    quit()

    try Data("{".utf8).write(to: folder.appendingPathComponent("listwright-gallery/files.json"))
    try launchFiles()
    expect(names, becomes: ["a"])
    eventually(shows("The saved position could not be read."))
  }
}
#endif
