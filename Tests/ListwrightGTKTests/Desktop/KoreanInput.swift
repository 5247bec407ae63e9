#if GTK
import CListwrightGTK
import Foundation
import XCTest

@testable import ListwrightGTK

/// IBus with its Hangul engine, on a socket of the tests' own. Typing "gksrmf" gives 한, and leaves 글 being composed.
///
/// GTK's module for IBus connects only once, and warns if the daemon goes, so one of these lasts as long as the process.
@MainActor
final class KoreanInput {
  private let daemon: Child
  private let address: String

  init() throws {
    let environment = ProcessInfo.processInfo.environment
    let home = URL(fileURLWithPath: try XCTUnwrap(environment["XDG_RUNTIME_DIR"])).appendingPathComponent(
      "ibus-home")
    let settings = home.appendingPathComponent("glib-2.0/settings")
    address = try XCTUnwrap(environment["IBUS_ADDRESS"])
    try FileManager.default.createDirectory(at: settings, withIntermediateDirectories: true)
    // With forwarding, IBus 1.5.27 swallows Return in every entry of GTK 4.
    try "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\nuse-event-forwarding=false\n"
      .write(to: settings.appendingPathComponent("keyfile"), atomically: true, encoding: .utf8)
    // When its parent dies the daemon can deadlock, and would keep the test runner waiting. So `timeout` kills it.
    daemon = try Child(
      "setpriv",
      [
        "--pdeathsig", "TERM", "timeout", "--kill-after=1", "1d", "ibus-daemon", "--address", address,
        "--panel=disable", "--emoji-extension=disable",
      ],
      environment: [
        "HOME": home.path, "XDG_CONFIG_HOME": home.path, "XDG_CACHE_HOME": home.path,
        "GSETTINGS_BACKEND": "keyfile",
      ], output: home.appendingPathComponent("log"))
    eventually(FileManager.default.fileExists(atPath: String(address.dropFirst("unix:path=".count))))
    // The engine gives up unless IBus's store of settings is running.
    eventually(call("NameHasOwner", "string:org.freedesktop.IBus.Config", of: "DBus").contains("true"))
    call("SetGlobalEngine", "string:hangul")
  }

  /// Gives an editor that has the focus to IBus, and returns once a key is composed there.
  func take(_ editor: WidgetPointer) {
    var composed = ""
    let watcher = Signal(editor, "preedit-changed") { arguments in
      composed = arguments.text(0).map { String(cString: $0) } ?? ""
      return false
    }
    listwright_set_string(editor, "im-module", "ibus")
    // The module makes its connection in the background, and until then a letter is typed as it is.
    let isReady = spin(seconds: 10) {
      Desktop.key("g")
      let isComposed = spin(seconds: 1) { composed == "ㅎ" }
      Desktop.key("BackSpace")
      return isComposed
    }
    XCTAssertTrue(isReady, "IBus composes nothing.")
    expect(composed, becomes: "")
    withExtendedLifetime(watcher) {}
  }

  /// Returns once all that IBus has sent has been handled, so that a test sees text that arrives twice.
  func drain() {
    call("Ping", "variant:string:")
    Desktop.deliverInput()
  }

  @discardableResult
  private func call(_ method: String, _ argument: String, of service: String = "IBus") -> String {
    let target = [
      "--dest=org.freedesktop.\(service)", "/org/freedesktop/\(service)",
      "org.freedesktop.\(service).\(method)",
    ]
    return String(
      decoding: Desktop.run("dbus-send", ["--bus=\(address)", "--print-reply"] + target + [argument]),
      as: UTF8.self)
  }
}
#endif
