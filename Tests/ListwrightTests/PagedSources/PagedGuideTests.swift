import ListwrightTesting
import Testing

/// The samples of docs/paged-source.md.
@MainActor
struct PagedGuideTests {
  actor Database {
    func mails(in range: Range<Int>) throws -> [Mail] { range.map { Mail(id: $0) } }
    func count() -> Int { 950_000 }
  }

  @Test func theSamplesLoadAMillionMails() async {
    let list = HeadlessList(width: 375, height: 500)

    let database = Database()
    let source = PagedSource<Mail>(count: 1_000_000, pageSize: 100) { range in
      try await database.mails(in: range)
    }
    list.observe { ListSection("all", source: source) }
    list.scroll(toIndex: 900_000, in: "all", at: .start)

    await wait { list.visibleItems(Mail.self).first == Mail(id: 900_000) }

    list.show {
      ListSection("all", source: source, cell: MailCell.self)
        .placeholder { row in
          ListRow(TitleCell.self, row.hasFailed ? "Try again" : "…").onSelect { source.retry() }
        }
    }

    list.scroll(toIndex: 500, in: "all", at: .start)
    #expect(list.visibleItems(String.self).first == "…")

    source.invalidate(count: await database.count())

    await wait { list.visibleItems(Mail.self).first == Mail(id: 500) }
    #expect(source.count == 950_000)
  }
}
