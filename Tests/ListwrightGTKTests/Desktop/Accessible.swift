#if GTK
import Foundation
import XCTest

/// What a screen reader is told about one widget, read over the bus by another process.
@MainActor
struct Accessible: Decodable {
  let role: String
  let name: String
  let description: String
  let states: [String]
  let text: String?
  /// The least, the current and the greatest value.
  let value: [Double]?
  /// Left, top, width and height in the window.
  let frame: [Int]
  let path: [Int]
  let children: [Accessible]

  private static let script = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    .appendingPathComponent("read-accessibility.py").path

  /// Every accessible object of the window with this title, in reading order.
  static func all(in window: String) -> [Accessible] {
    var tree: Accessible?
    // The script prints why if the tree has changed under it, which must not pass for an empty window.
    var output = Data()
    let isRead = spin {
      // Debian's own Python is the one that has its pyatspi.
      output = Desktop.run("/usr/bin/python3", [script, window])
      tree = try? JSONDecoder().decode(Accessible.self, from: output)
      return tree != nil
    }
    XCTAssertTrue(isRead, "'\(window)' cannot be read: \(String(decoding: output, as: UTF8.self))")
    return tree?.flattened ?? []
  }

  var flattened: [Accessible] { [self] + children.flatMap(\.flattened) }
  var center: (x: Int, y: Int) { (frame[0] + frame[2] / 2, frame[1] + frame[3] / 2) }

  func actions(in window: String) -> [String] {
    let data = Desktop.run("/usr/bin/python3", [Self.script, window, "--list"] + path.map(String.init))
    return String(decoding: data, as: UTF8.self).split(separator: "\n").map(String.init)
  }

  func setValue(_ value: Double, in window: String) { perform("--value=\(value)", in: window) }

  func perform(_ action: String, in window: String) {
    Desktop.run("/usr/bin/python3", [Self.script, window, action] + path.map(String.init))
  }
}
#endif
