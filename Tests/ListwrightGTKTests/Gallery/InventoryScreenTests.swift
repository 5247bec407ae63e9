#if GTK
import Foundation
import XCTest

@preconcurrency @MainActor
final class InventoryScreenTests: GalleryTestCase {
  private var peer: Child?

  override var list: Accessible? { all.first { $0.role == "table" } }

  /// What a screen reader says of the focus.
  private var focused: String? { all.last { $0.states.contains("focused") }?.name }

  private func cells(ofPart number: Int) -> [String]? {
    rows.map { $0.children.flatMap(\.children).map(\.name) }.first { $0.first == "\(number)" }
  }

  private func copyInAnotherProcess(_ text: String) throws {
    let (file, output) = (
      folder.appendingPathComponent("clipboard"), folder.appendingPathComponent("peer-\(text.count)")
    )
    try Data(text.utf8).write(to: file)
    let script = URL(fileURLWithPath: #filePath).appendingPathComponent("../../Desktop/clipboard-peer.py")
      .standardized
    peer = try Child("/usr/bin/python3", [script.path, file.path], output: output)
    XCTAssertTrue(spin { (try? String(contentsOf: output, encoding: .utf8)) == "ready\n" })
  }

  func testTheKeyboardAloneEditsPastesAndUndoesAndTheEditsAreKept() throws {
    defer { peer = nil }
    try launch("inventory")
    expect(focused, becomes: "No., 1")
    Desktop.key("Down", "Right")
    expect(focused, becomes: "Name, Washer M4 × 6")
    Desktop.type("O'Ring; --\tw\t-4\r")
    eventually(all.contains { $0.name == "Stock" && $0.description == "Stock cannot be negative." })
    Desktop.key("Home", "Delete", "Return")
    expect(cells(ofPart: 2)?.prefix(4), becomes: ["2", "O'Ring; --", "West", "4"])

    Desktop.key("Home", "Right")
    try copyInAnotherProcess("Cog\tNorth\t1\r\nPin\tUp\t2\r\n")
    Desktop.key("ctrl+v")
    expect(
      focused,
      becomes: "Name, Screw M5 × 7, Nothing was changed. Row 4, Shelf, “Up”: Choose one of the options.")
    try copyInAnotherProcess((3...20_002).map { "\"Cog \"\"\($0)\"\"\"\tsouth\t\($0)\r\n" }.joined())
    Desktop.key("ctrl+v")
    XCTAssertTrue(spin(seconds: 120) { shows("60,000 cells saved") })
    expect(cells(ofPart: 4)?.prefix(4), becomes: ["4", "Cog \"4\"", "South", "4"])
    Desktop.key("ctrl+z")
    expect(cells(ofPart: 4)?.prefix(4), becomes: ["4", "Rivet M6 × 8", "North", "148"])
    Desktop.key("ctrl+End", "space")
    expect(focused, becomes: "Listed, on")

    quit()
    try launch("inventory")
    expect(cells(ofPart: 2)?.prefix(4), becomes: ["2", "O'Ring; --", "West", "4"])
  }
}
#endif
