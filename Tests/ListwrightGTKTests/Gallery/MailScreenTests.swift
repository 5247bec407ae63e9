#if GTK
import XCTest

@preconcurrency @MainActor
final class MailScreenTests: GalleryTestCase {
  private var mailboxes: [String] { all.first { $0.name == "Mailboxes" }?.children.map(\.name) ?? [] }

  func testTheSelectionIsDraggedIntoAMailboxThatOpensUnderIt() throws {
    try launch("mail")
    click("Nightly report 9999")
    click("Draft 9997", holding: "shift")
    eventually(shows("10,000 in Inbox, 3 selected"))
    let (start, folder) = try (
      XCTUnwrap(find("Lunch order 9998")?.center), XCTUnwrap(find("Projects")?.center)
    )
    Desktop.drag(from: start, to: folder)
    let child = try XCTUnwrap(find("Orchard")?.center)
    for step in 0..<4 { Desktop.move(child.x + step, child.y) }
    XCTAssertTrue(shows("10,000 in Inbox, 3 selected"))
    Desktop.release()
    expect(mailboxes, becomes: ["Inbox, 9,997", "Archive", "Projects", "Harbour", "Orchard, 3", "Bin"])
    click("Orchard")
    eventually(shows("3 in Orchard"))
  }

  func testTheMenuEditModeAndTheKeysActOnTheSelection() throws {
    try launch("mail")
    click("Edit")
    click("Invoice 10000")
    click("Lunch order 9998")
    eventually(shows("10,000 in Inbox, 2 selected"))
    Desktop.key("Menu")
    eventually(shows("Move to"))
    // The keys go past the first two entries to the submenu, whose first entry is disabled.
    Desktop.key("Down", "Down", "Right")
    eventually(shows("Harbour"))
    Desktop.key("Return")
    expect(mailboxes.prefix(2), becomes: ["Inbox, 9,998", "Archive, 2"])
    Desktop.key("ctrl+a", "Delete")
    eventually(shows("No mail"))
    XCTAssertEqual(mailboxes.last, "Bin, 9,998")
  }
}
#endif
