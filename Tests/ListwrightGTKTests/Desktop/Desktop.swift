#if GTK
import CListwrightGTK
import Foundation
import XCTest

@testable import ListwrightGTK

/// The pointer and the keyboard of the tests' own X server, worked through xdotool.
///
/// There is no window manager, so a window lies at the screen's top left and has the keys while it is
/// under the pointer.
@MainActor
enum Desktop {
  static var isPrivate: Bool { ProcessInfo.processInfo.environment["LISTWRIGHT_PRIVATE_DISPLAY"] == "1" }

  static func move(_ x: Int, _ y: Int) { xdotool("mousemove", "\(x)", "\(y)") }
  static func press() { xdotool("mousedown", "1") }
  static func release() { xdotool("mouseup", "1") }
  static func key(_ keys: String...) { xdotool(["key"] + keys) }
  static func type(_ text: String) { xdotool("type", "--", text) }

  /// Buttons 4 to 7 are the wheel: up, down, left and right.
  static func click(_ x: Int, _ y: Int, button: Int = 1, times: Int = 1, holding modifier: String? = nil) {
    move(x, y)
    if let modifier { xdotool("keydown", modifier) }
    xdotool("click", "--repeat", "\(times)", "--delay", "20", "\(button)")
    if let modifier { xdotool("keyup", modifier) }
  }

  /// Presses, and moves in steps. The button stays down.
  static func drag(from start: (x: Int, y: Int), to end: (x: Int, y: Int)) {
    move(start.x, start.y)
    press()
    for step in 1...8 {
      move(start.x + (end.x - start.x) * step / 8, start.y + (end.y - start.y) * step / 8)
    }
  }

  static func xdotool(_ arguments: String...) { xdotool(arguments) }

  /// Sends input, and returns once this program's windows have handled it.
  static func xdotool(_ arguments: [String]) {
    run("xdotool", arguments)
    deliverInput()
  }

  /// Handles all that the display server has for this program.
  static func deliverInput() {
    // A compositor may answer the first request before it passes on the input that it has read along with it.
    gdk_display_sync(gdk_display_get_default())
    gdk_display_sync(gdk_display_get_default())
    // GTK holds events back during a frame, so those that wait are handled between this one and the next.
    for window in windows { waitForFrame(of: window.widget) }
    for window in windows { waitForFrame(of: window.widget) }
  }

  private static var windows: [BaseWidget] {
    let windows = gtk_window_list_toplevels()
    defer { g_list_free(windows) }
    return (0..<g_list_length(windows)).map {
      BaseWidget(g_list_nth_data(windows, $0).assumingMemoryBound(to: GtkWidget.self))
    }
  }

  /// Runs a program while this one goes on handling events, and returns what it printed.
  @discardableResult
  static func run(_ program: String, _ arguments: [String]) -> Data {
    let output = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: output) }
    do {
      try Data().write(to: output)
      let child = try Child(program, arguments, output: output)
      XCTAssertEqual(child.wait(), 0, "\(program) \(arguments)")
      return try Data(contentsOf: output)
    } catch {
      XCTFail("\(program): \(error)")
      return Data()
    }
  }
}

/// A process, which ends when this object does.
@MainActor
final class Child {
  private let process: UnsafeMutableRawPointer

  struct Failure: Error { let program: String }

  init(_ program: String, _ arguments: [String], environment: [String: String] = [:], output: URL) throws {
    let launcher = g_subprocess_launcher_new(GSubprocessFlags(rawValue: 0))
    defer { g_object_unref(UnsafeMutableRawPointer(launcher)) }
    g_subprocess_launcher_set_stdout_file_path(launcher, output.path)
    for (name, value) in environment { g_subprocess_launcher_setenv(launcher, name, value, 1) }
    let words = ([program] + arguments).map { g_strdup($0) }
    defer { for word in words { g_free(word) } }
    guard let process = g_subprocess_launcher_spawnv(launcher, words.map { UnsafePointer($0) } + [nil], nil)
    else { throw Failure(program: program) }
    self.process = UnsafeMutableRawPointer(process)
  }

  isolated deinit {
    g_subprocess_force_exit(OpaquePointer(process))
    g_subprocess_wait(OpaquePointer(process), nil, nil)
    g_object_unref(process)
  }

  var isRunning: Bool { g_subprocess_get_identifier(OpaquePointer(process)) != nil }

  /// The wait status, or nil if the process does not end.
  func wait() -> Int32? {
    spin(seconds: 120) { !isRunning } ? g_subprocess_get_status(OpaquePointer(process)) : nil
  }

  func terminate() -> Int32? {
    g_subprocess_send_signal(OpaquePointer(process), SIGTERM)
    return wait()
  }
}
#endif
