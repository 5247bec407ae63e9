#if GTK
import Foundation
import XCTest

/// The gallery in a narrow window, from right to left, and in both themes.
@preconcurrency @MainActor
final class AdaptationTests: GalleryTestCase {
  /// The screens whose rows rightly reach past the sides of a narrow window.
  private static let sidewaysScreens: Set<String> = [
    "Packages", "Store", "Calendar", "Board", "Ticker", "Inventory",
  ]

  /// Reading a screen is slow, so each of two tours checks several things.
  func testEveryScreenFits360PixelsIsLegibleInBothThemesAndMirrors() throws {
    let light: [String: ScreenSurvey] = try tour("--light", mirroring: nil)
    XCTAssertGreaterThanOrEqual(light.count, 20)
    quit()
    XCTAssertEqual(try tour("--dark", mirroring: light).count, light.count)
  }

  func testTheSidebarFoldsAwayOpensByKeyboardAndComesBack() throws {
    try launchStill("mail", "--light", isMirrored: false)
    click("Invoice 10000")
    let wide: [[Int]] = listFrames
    XCTAssertEqual(wide.count, 3)
    resize(width: 360, height: 680)
    expect(listNames, becomes: ["Mailboxes", "Mail"])
    // The keys go back from the messages, past the mailboxes and Edit.
    Desktop.key("shift+Tab", "shift+Tab", "shift+Tab", "space")
    expect(listNames, becomes: ["Screens"])
    Desktop.key("Escape")
    eventually(all.contains { $0.states.contains("focused") && $0.name.hasPrefix("Invoice 10000") })
    click("Show screens")
    expect(listNames, becomes: ["Screens"])
    click("Mail")
    expect(listNames, becomes: ["Mailboxes", "Mail"])
    click("Show screens")
    eventually(shows("Hide screens"))
    resize(width: 960, height: 680)
    expect(listFrames, becomes: wide)
    XCTAssertFalse(all.contains { $0.name.hasSuffix(" screens") && $0.role == "push button" })
  }

  private var listNames: [String] { all.filter { $0.role == "list" }.map(\.name) }
  private var listFrames: [[Int]] { all.filter { $0.role == "list" }.map(\.frame) }

  /// Visits every screen at 360 pixels, from right to left if there are surveys to compare with.
  private func tour(_ theme: String, mirroring others: [String: ScreenSurvey]?) throws -> [String:
    ScreenSurvey]
  {
    try launchStill("characters", theme, isMirrored: others != nil)
    let entries: [Accessible] = try XCTUnwrap(find("Screens")).children
    var surveys: [String: ScreenSurvey] = [:]
    func check(_ name: String, showing landmark: String, width: Int = 360, entry: Accessible? = nil) {
      surveys[name] = survey("\(name) \(theme)", isSettled: others == nil) { survey in
        if let entry, survey.shows("Hide screens") {
          // The click came before the sidebar had been laid out.
          Desktop.click(180, entry.center.y)
          return ["The sidebar stays."]
        }
        guard survey.width == width, survey.shows(landmark), survey.hasRows else {
          return ["It does not show."]
        }
        let scrollsSideways: Bool = Self.sidewaysScreens.contains(name)
        return survey.faintText + (width == 360 ? survey.crowding(scrollsSideways: scrollsSideways) : [])
          + (others?[name].map(survey.departures) ?? [])
      }
    }

    check("The wide window", showing: "Characters", width: 960)
    resize(width: 360, height: 1000)
    let button: (x: Int, y: Int) = try XCTUnwrap(find("Show screens")).center
    for entry in entries {
      Desktop.click(button.x, button.y)
      if entry.name == "Log" {
        // The log cannot be read while it runs, and Pause comes after its filter.
        click("Log")
        Desktop.key("Tab", "space")
      } else {
        Desktop.click(180, entry.center.y)
      }
      check(entry.name, showing: entry.name, entry: entry)
      if entry.name == "Checkout" {
        scrollToEnd(until: "Place order")
        check("Checkout's end", showing: "Place order")
        click("Place order")
        check("Checkout's errors", showing: "This is required.")
      }
    }
    return surveys
  }

  private func scrollToEnd(until name: String) {
    eventually(
      {
        Desktop.click(180, 500, button: 5, times: 15)
        return all.contains { $0.name == name && $0.frame[2] > 0 && $0.center.y < 980 }
      }())
  }

  /// Reads the window until it has no faults, and fails with the last ones if they stay.
  /// - Parameter isSettled: Whether two readings must agree, as they must for one that others are compared with.
  private func survey(_ name: String, isSettled: Bool, faults: (ScreenSurvey) -> [String]) -> ScreenSurvey? {
    var last: ScreenSurvey?
    var found: [String] = []
    spin(seconds: 15) {
      let previous: ScreenSurvey? = last
      last = all.first.flatMap { try? ScreenSurvey(of: $0) }
      found = last.map(faults) ?? ["The window cannot be read."]
      return found.isEmpty && (!isSettled || previous?.parts == last?.parts)
    }
    XCTAssertEqual(found, [], name)
    return last
  }

  /// Starts the gallery without a blinking caret or GTK's animations, either of which would change what is measured.
  private func launchStill(_ screen: String, _ theme: String, isMirrored: Bool) throws {
    let settings: URL = folder.appendingPathComponent("gtk-4.0")
    try FileManager.default.createDirectory(at: settings, withIntermediateDirectories: true)
    try "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
      .write(to: settings.appendingPathComponent("settings.ini"), atomically: true, encoding: .utf8)
    try launch(
      screen, theme,
      environment: ["XDG_CONFIG_HOME": folder.path, "GTK_DEBUG": isMirrored ? "invert-text-dir" : ""])
    resize(width: 960, height: 680)
  }

  private func resize(width: Int, height: Int) {
    // Without a window manager, GTK 4.22 puts a window that reads from right to left beyond the screen's left side.
    Desktop.xdotool(
      "search", "--onlyvisible", "--name", Self.title, "windowsize", "\(width)", "\(height)", "windowmove",
      "0", "0")
  }
}
#endif
