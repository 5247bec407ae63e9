import ListwrightTesting
import Testing

/// Looks, as an app writes them.
@MainActor
struct LookSamples {
  @MainActor func showPlaces(in list: some ListPresenting) {
    list.show {
      ListSection("favourites", items: ["Home", "Work"]).look(.insetGrouped)
      ListSection("recent", items: ["Harbour", "Museum", "Station"]).look(.separated)
    }
  }

  @Test func anAdvertIsTintedAndHasNoLine() {
    let (list, mailbox) = (HeadlessList(width: 300, height: 2_000), Mailbox())
    mailbox.mails[1].isAdvert = true
    list.show {
      ListSection("inbox", items: mailbox.mails)
        .separator { mail in mail.isAdvert ? .hidden : .inset(leading: 56) }
        .rowBackground { mail in mail.isAdvert ? .accent : nil }
    }
    #expect(
      list.snapshot.contains("no-separator background accent") && list.snapshot.contains("separator 56 0"))
  }

  @Test func onlyTheGroupIsSetIn() {
    let list = HeadlessList(width: 300, height: 400)
    showPlaces(in: list)
    #expect(list.frame(of: "Home", in: "favourites") == rect(20, 10, 260, 44))
    #expect(list.frame(of: "Harbour", in: "recent") == rect(0, 108, 300, 44))
  }
}
