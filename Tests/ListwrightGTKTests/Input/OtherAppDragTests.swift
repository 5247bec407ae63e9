#if GTK
import Foundation
import HostContract
import XCTest

@testable import ListwrightGTK

/// Drags between a list and a second process, which is a plain GTK program that shares no code with the library.
@preconcurrency @MainActor
final class OtherAppDragTests: ListTestCase {
  private let output = FileManager.default.temporaryDirectory.appendingPathComponent(
    "peer-\(UUID().uuidString)")
  private var peer: Child?
  private let inPeer = (x: 900, y: 100)

  private var printed: [String] {
    ((try? String(contentsOf: output, encoding: .utf8)) ?? "").split(separator: "\n").map(String.init)
  }
  private var received: [String] {
    printed.filter { !["began", "ended", "entered", "hovered"].contains($0) }
  }

  override nonisolated func tearDown() {
    nonisolated(unsafe) let test = self
    MainActor.assumeIsolated {
      test.peer = nil
      try? FileManager.default.removeItem(at: test.output)
    }
    super.tearDown()
  }

  private func launchPeer(_ mode: String) throws {
    let script = URL(fileURLWithPath: #filePath).appendingPathComponent("../../Desktop/drag-peer.py")
      .standardized.path
    peer = try Child("/usr/bin/python3", [script, mode], output: output)
    Desktop.xdotool(
      "search", "--sync", "--onlyvisible", "--name", "Drag peer", "windowmove", "--sync", "800", "0")
    wiggle(at: inPeer) { printed.contains("hovered") }
  }

  /// Each end of a drag hears of the other only as the pointer moves.
  private func wiggle(at point: (x: Int, y: Int), line: UInt = #line, until condition: () -> Bool) {
    let holds = spin {
      for x in [point.x + 12, point.x] { Desktop.move(x, point.y) }
      return condition()
    }
    XCTAssertTrue(holds, line: line)
    Desktop.move(point.x + 1, point.y)
  }

  private func dragFromPeer(to point: (x: Int, y: Int), until isOver: () -> Bool) {
    Desktop.press()
    wiggle(at: (inPeer.x - 40, inPeer.y)) { printed.contains("began") }
    wiggle(at: point, until: isOver)
    Desktop.release()
    eventually(printed.contains("ended"))
  }

  private func dragSelectionToPeer(until isOver: () -> Bool) {
    list.selectionMode = .multiple
    show(5) {
      $0.dragsOut(text: { "<i>Row</i> \($0.id)" }, file: { URL(fileURLWithPath: "/out/é \($0.id)") })
    }
    list.selection = [ItemKey("1", in: "s"), ItemKey("3", in: "s")]
    Desktop.drag(from: (100, 75), to: (200, 90))
    wiggle(at: inPeer, until: isOver)
    XCTAssertEqual(subject.rows.map(\.widget.opacity), [1, 0.5, 1, 0.5, 1])
    Desktop.release()
    expect(subject.rows.map(\.widget.opacity), becomes: [1, 1, 1, 1, 1])
  }

  func testTextFromAnotherProcessLandsAtTheMarker() throws {
    show(5) { $0.onInsert(of: String.self) { [unowned self] in events = $0 + [$1?.id ?? "end"] } }
    try launchPeer("text")
    dragFromPeer(to: (100, 95)) {
      subject.rows.contains { $0.frame == ListRect(x: 0, y: 99, width: 300, height: 2) }
    }
    expect(events, becomes: ["<b>Zoë</b>\nsecond line", "2"])
    expect(subject.rows.count, becomes: 5)
  }

  func testFilesFromAnotherProcessLandOnARow() throws {
    show(5) { $0.onDrop(of: URL.self) { [unowned self] in events = $0.map(\.path) + [$1.id] } }
    try launchPeer("files")
    dragFromPeer(to: (100, 175)) { subject.ids(\.isDropTarget) == ["3"] }
    expect(events, becomes: ["/drop/a b.txt", "/drop/é#.png", "3"])
  }

  private func showRowsThatTakeFilesAndText() {
    show(5) {
      $0.onDrop(of: URL.self) { [unowned self] files, _ in events.append("\(files)") }
        .onDrop(of: String.self) { [unowned self] in events = $0 + [$1.id] }
    }
  }

  func testALinkFromABrowserGoesToTheClosureForText() throws {
    showRowsThatTakeFilesAndText()
    try launchPeer("page")
    dragFromPeer(to: (100, 175)) { subject.ids(\.isDropTarget) == ["3"] }
    expect(events, becomes: ["https://example.invalid/page", "3"])
  }

  func testADropWithALinkAmongItsFilesIsRefusedWhole() throws {
    list.onActionFailure = { [unowned self] in events.append($0.localizedDescription) }
    showRowsThatTakeFilesAndText()
    try launchPeer("links")
    dragFromPeer(to: (100, 175)) { subject.ids(\.isDropTarget) == ["3"] }
    expect(subject.ids(\.isDropTarget), becomes: [])
    expect(events, becomes: ["A dropped item could not be read. It is not a file on this computer."])
  }

  func testTheSelectionGoesToAnotherProcessAsText() throws {
    _ = subject
    try launchPeer("text")
    dragSelectionToPeer { printed.contains("entered") }
    expect(received, becomes: ["<i>Row</i> 1", "<i>Row</i> 3"])
  }

  func testTheSelectionGoesToAnotherProcessAsFiles() throws {
    _ = subject
    try launchPeer("files")
    dragSelectionToPeer { printed.contains("entered") }
    expect(received.map { URL(string: $0)?.path }, becomes: ["/out/é 1", "/out/é 3"])
  }

  func testARefusedDragLeavesTheListWorking() throws {
    _ = subject
    try launchPeer("refuse")
    dragSelectionToPeer { true }
    Desktop.click(100, 225)
    expect(events, becomes: ["4"])
    XCTAssertEqual(received, [])
  }
}
#endif
