import ListwrightTesting
import Testing

/// The samples on sections that load by themselves, on tabs, and on a list that is as long as its rows.
@MainActor
struct StandingAloneSamples {
  let list = HeadlessList(width: 400, height: 400)
  let mailbox = Mailbox()

  @Test func aSectionLoadsBehindASkeletonBesideAnEmptyOne() async {
    mailbox.mails = []
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails)
        .loadsMore { try await mailbox.loadNextPage() }
        .skeleton(count: mailbox.mails.isEmpty ? 8 : 0) { TextRow("…") }
      ListSection("drafts", items: [Mail]())
        .whenEmpty { TextRow("No drafts") }
        .trailingRows { TextRow("Write").onSelect { mailbox.mails.append(Mail(id: -1)) } }
    }
    #expect(list.frame(showing: TextRow("…"))?.y == 0 && list.frame(showing: TextRow("No drafts"))?.y == 352)
    await list.run { mailbox.mails.count == 40 }
    list.scroll(toSection: "drafts")
    list.settle()
    #expect(list.frame(showing: TextRow("…")) == nil && list.frame(showing: TextRow("Write")) != nil)
  }

  @Test func aTabComesBackWhereItWas() {
    func show(tab: String) {
      list.show {
        ListHeader(tab, height: 200, collapsingTo: 56).tab(tab)
        ListSection(tab, items: mailbox.mails.filter { $0.isAdvert == (tab == "Adverts") })
      }
    }
    show(tab: "Letters")
    list.scroll(to: 20, in: "Letters", at: .start)
    list.settle()
    show(tab: "Adverts")
    list.settle()
    show(tab: "Letters")
    #expect(list.frame(of: 20, in: "Letters")?.y == 56)
  }

  @Test func aHeadersMenuEmptiesTheInbox() {
    list.show {
      ListSection("inbox", items: mailbox.mails).header("Inbox")
        .headerMenu { RowAction("Empty", isDestructive: true) { mailbox.mails = [] } }
    }
    #expect(list.perform("Empty", onHeaderOf: "inbox") && mailbox.mails.isEmpty)
  }

  @Test func aListFitsThreeRows() {
    list.fittingLimit = 500
    list.show { ListSection("recent", items: mailbox.mails.prefix(3)) }
    let height = list.fittingLength(upTo: 500)
    #expect(height == 132)
  }
}
