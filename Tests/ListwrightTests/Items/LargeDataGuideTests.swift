import ListwrightTesting
import Testing

/// The samples of docs/large-data.md. This file does not import the diff, as an app need not.
@MainActor struct LargeDataGuideTests {
  @Test func aListArrayDropsAddsAndGrowsItsLastMail() {
    let list = HeadlessList(width: 375, height: 800, scale: 2)
    list.gravity = .end

    var mails = ListArray((0..<5_000).map { Mail(id: $0) })
    list.show { ListSection("all", items: mails) }

    mails.removeFirst(16)
    mails.append(Mail(id: 5_000, subject: "New"))
    mails[mails.count - 1].subject += " mail"
    list.show { ListSection("all", items: mails) }

    list.settle()
    #expect(list.visibleItems(Mail.self).last == Mail(id: 5_000, subject: "New mail"))
    list.scroll(to: 3_000, in: "all", at: .start)
    #expect(list.visibleItems(Mail.self).first?.id == 3_000)
  }

  @Test func anUpdateOfALongListReadsFewIDs() {
    final class Counter { var reads = 0 }
    struct Counted: Identifiable, Equatable {
      let number: Int
      let counter: Counter
      var id: Int {
        counter.reads += 1
        return number
      }
      static func == (left: Self, right: Self) -> Bool { left.number == right.number }
    }
    let (list, counter) = (HeadlessList(width: 375, height: 800, scale: 2), Counter())
    list.measure(Counted.self) { _, _ in 40 }
    list.gravity = .end
    var rows = ListArray((0..<100_000).map { Counted(number: $0, counter: counter) })
    list.show { ListSection("log", items: rows) }
    list.settle()
    counter.reads = 0
    rows.removeFirst(16)
    rows += (100_000..<100_016).map { Counted(number: $0, counter: counter) }
    list.show { ListSection("log", items: rows) }
    list.settle()
    #expect(list.visibleItems(Counted.self).last?.number == 100_015)
    #expect(counter.reads < 1_000)
  }
}
