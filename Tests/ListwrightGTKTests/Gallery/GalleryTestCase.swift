#if GTK
import Foundation
import XCTest

/// A test that runs the gallery as a program of its own, and knows only what a user would.
@preconcurrency @MainActor
class GalleryTestCase: DisplayTestCase {
  static let title = "Listwright Gallery"

  /// The gallery's home and its log.
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("gallery-\(UUID().uuidString)")
  private var process: Child?

  override nonisolated func tearDown() {
    nonisolated(unsafe) let test = self
    MainActor.assumeIsolated {
      test.quit()
      try? FileManager.default.removeItem(at: test.folder)
    }
  }

  var all: [Accessible] { Accessible.all(in: Self.title) }
  /// The rows and headers of the page that shows, with those just out of view.
  var rows: [Accessible] { list?.children ?? [] }
  var names: [String] { rows.map(\.name) }
  var list: Accessible? { all.first { $0.role == "list" && $0.name != "Screens" } }

  func launch(_ arguments: String..., environment: [String: String] = [:]) throws {
    guard let program = ProcessInfo.processInfo.environment["LISTWRIGHT_GALLERY"] else {
      throw XCTSkip("`make test` builds the gallery for this test.")
    }
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    Desktop.move(100, 500)
    let gallery = try Child(
      program, arguments,
      environment: environment.merging(["G_DEBUG": "fatal-warnings", "XDG_DATA_HOME": folder.path]) { $1 },
      output: folder.appendingPathComponent("output"))
    process = gallery
    // Without a window, every later step would wait for its whole deadline.
    guard spin(until: { !gallery.isRunning || rows.contains { $0.frame[2] > 0 } }), gallery.isRunning else {
      throw Child.Failure(program: program)
    }
  }

  /// A warning from GTK would have ended the gallery, which shows here.
  func quit() {
    if let process = process.take() { XCTAssertEqual(process.terminate(), 0) }
  }

  func shows(_ text: String) -> Bool { all.contains { $0.name == text } }

  /// Clicks the first thing of that name, once it is there and still.
  func click(_ name: String, button: Int = 1, holding modifier: String? = nil, line: UInt = #line) {
    guard let target = find(name, line: line) else { return }
    Desktop.click(target.center.x, target.center.y, button: button, holding: modifier)
  }

  func find(_ name: String, line: UInt = #line) -> Accessible? {
    let found = find { $0.name.hasPrefix(name) }
    XCTAssertNotNil(found, "There is no '\(name)' (line \(line)).")
    return found
  }

  /// The first thing that passes a test, once it is there and still.
  func find(where matches: (Accessible) -> Bool) -> Accessible? {
    var last: Accessible?
    let isStill = spin {
      let found = all.first { matches($0) && $0.frame[2] > 0 }
      defer { last = found }
      return found != nil && found?.frame == last?.frame
    }
    return isStill ? last : nil
  }
}
#endif
