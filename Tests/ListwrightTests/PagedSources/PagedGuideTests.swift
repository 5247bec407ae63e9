import ListwrightTesting
import Testing

/// Paged sources as an app writes them, with the samples of docs/paging.md.
@MainActor
struct PagedGuideTests {
  actor Database {
    func mails(in range: Range<Int>) throws -> [Mail] { range.map { Mail(id: $0) } }
    func mails(after id: Int, limit: Int) -> [Mail] { (1...limit).map { Mail(id: id + $0) } }
    func mails(before id: Int, limit: Int) -> [Mail] { (1...limit).map { Mail(id: id - $0) } }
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

  @Test func theSamplesFillDaysAndLoadByKey() async {
    let (list, database) = (HeadlessList(width: 375, height: 500), Database())
    let keyed = PagedSource<Mail>(count: 1_000_000) { range in
      try await database.mails(in: range)
    } loadBeside: { neighbor, side, count in
      if side == .end { return await database.mails(after: neighbor.id, limit: count) }
      return await database.mails(before: neighbor.id, limit: count)
    }
    let source = keyed
    let days: [(name: String, range: Range<Int>)] = [("Today", 0..<120), ("Yesterday", 120..<450)]
    list.show {
      for day in days { ListSection(day.name, source: source[day.range]).header(day.name) }
    }
    list.scroll(toSection: "Yesterday")
    await wait { list.visibleItems(Mail.self).first == Mail(id: 120) }
    list.scroll(toIndex: 98, in: "Today", at: .start)
    await wait { list.visibleItems(Mail.self).prefix(3).map(\.id) == [98, 99, 100] }
  }
}
