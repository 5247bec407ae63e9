import Foundation
import ListwrightTesting
import Testing

/// The samples of docs/scrolling.md.
@MainActor
struct InteractionSamples {
  let list = HeadlessList(width: 375, height: 600)
  let mailbox = Mailbox()

  @Test func paging() async {
    let loader = PageLoader { [mailbox] in try await mailbox.loadNextPage() }
    list.endLoader = loader
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
      switch loader.state {
      case .idle, .loading: ListFooter(TitleCell.self, "Loading…")
      case .failed: ListFooter(ListRow(TitleCell.self, "Try again").onSelect(loader.retry))
      case .finished: ListFooter(TitleCell.self, "No more mail")
      }
    }
    for _ in 0..<3 {
      list.scroll(by: 9_000)
      await list.finishLoading()
    }
    #expect(mailbox.mails.count == 120 && list.frame(showing: "No more mail") != nil)
  }

  @Test func savedPosition() throws {
    list.show { ListSection("inbox", items: mailbox.mails) }
    list.scroll(by: 440)
    let data = try JSONEncoder().encode(list.savedPosition)
    list.scroll(by: -440)
    list.restore(try JSONDecoder().decode(ListPosition.self, from: data))
    #expect(list.frame(of: 10, in: "inbox")?.y == 0)
  }
}
