import ListwrightTesting
import Testing

/// The samples of docs/paged-source.md.
@MainActor
struct PagedGuideTests {
  struct Mail: Identifiable, Equatable { var id: Int }
  struct Skeleton: Equatable { var hasFailed: Bool }

  actor Database {
    func mails(in range: Range<Int>) throws -> [Mail] { range.map(Mail.init) }
    func count() -> Int { 950_000 }
  }

  @Test func theSamplesLoadAMillionMails() async {
    let (list, database) = (HeadlessList(width: 375, height: 500), Database())

    let source = PagedSource<Mail>(count: 1_000_000, pageSize: 100) { range in
      try await database.mails(in: range)
    }
    list.observe { ListSection("all", source: source) }
    list.scroll(toIndex: 900_000, in: "all", at: .start)

    await wait { list.visibleItems(Mail.self).first == Mail(id: 900_000) }

    list.show {
      ListSection("all", source: source) { mail in ListRow("Mail \(mail.id)") }
        .placeholder { row in ListRow(Skeleton(hasFailed: row.hasFailed)).onSelect { source.retry() } }
    }

    list.scroll(toIndex: 500, in: "all", at: .start)
    #expect(list.visibleItems(Skeleton.self).first == Skeleton(hasFailed: false))

    source.invalidate(count: await database.count())

    await wait { list.visibleItems(String.self).first == "Mail 500" }
    #expect(source.count == 950_000)
  }
}
