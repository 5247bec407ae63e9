#if GTK
import XCTest

@preconcurrency @MainActor
final class FormScreenTests: GalleryTestCase {
  private func field(_ name: String) -> Accessible? { all.first { $0.name == name && $0.text != nil } }

  func testSignupIsFilledInWithMistakesAndSent() throws {
    try launch("signup", environment: ["LC_ALL": "C.UTF-8"])
    click("Name")
    Desktop.type("<b>R&D_1</b>\rada.example.com\r1,5\rshort\rother\r")

    // Return in the last field submitted the form, so every error shows and the first has the focus.
    eventually(shows("Enter an address such as name@example.com."))
    expect(field("Age")?.description, becomes: "Enter a whole number.")
    eventually(shows("The two passwords differ.") && shows("6 fields to go"))
    Desktop.key("ctrl+a")
    Desktop.type("ada@example.com\t 7\t")
    eventually(shows("Enter a number from 13 to 120."))
    Desktop.key("shift+Tab")
    Desktop.type("36\tanalytical\tanalytical\t")
    eventually(shows("2 fields to go"))

    Desktop.key("space")
    eventually(shows("Studio"))
    Desktop.key("Down", "Down", "Return")
    eventually(shows("1 field to go"))
    Desktop.key("Tab", "space")
    eventually(field("Team name") != nil)
    Desktop.type("\tEngines\t+\t1,5\t")
    eventually(shows("“1,5” could mean 1.5 or 15. Use “.” for decimals."))
    Desktop.key("shift+Tab")
    Desktop.type("1,500\t ")
    eventually(shows("Ready to send"))

    // The task finds the address taken, and its field is by now off screen.
    Desktop.click(600, 400, button: 5, times: 10)
    click("Create account")
    eventually(shows("This address has an account already."))
    Desktop.key("Home", "x")
    eventually(shows("Ready to send"))
    Desktop.type("\r\r\r\r\r\r")
    eventually(shows("Welcome, <b>R&D_1</b>"))
    expect(
      names.dropFirst().prefix(3),
      becomes: ["Email, xada@example.com", "Plan, Plus", "Team, Engines, 3 seats"])
  }

  func testSettingsRevealsRowsAndShowsItsOwnCapability() throws {
    try launch("settings")
    expect(all.count { $0.role == "progress bar" }, becomes: 1)
    XCTAssertFalse(shows("Volume"))
    click("Play a sound")
    eventually(shows("Volume") && shows("Tone"))
    click("Notifications")
    eventually(!shows("Volume") && !shows("Play a sound"))
    click("Clear the cache")
    eventually(shows("Cache, Empty"))
    click("Licence")
    eventually(shows("Picked “Licence”"))
  }
}
#endif
