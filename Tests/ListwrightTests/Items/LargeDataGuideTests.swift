import ListwrightTesting
import Testing

/// The samples of docs/large-data.md. This file does not import the diff, as an app need not.
@MainActor struct LargeDataGuideTests {
  struct Line: Identifiable, Equatable {
    let id: Int
    var text: String
  }

  @Test func aLogDropsAddsAndGrowsItsLastLine() {
    let list = HeadlessList(width: 375, height: 800, scale: 2)
    list.measure(Line.self) { _, _ in 40 }
    let history = (0..<5_000).map { Line(id: $0, text: "Old") }
    let (fresh, token) = ([Line(id: 5_000, text: "New")], " word")

    var lines = ListArray(history)
    list.gravity = .end
    list.show { ListSection("log", items: lines) }

    lines.removeFirst(16)
    lines.append(contentsOf: fresh)
    lines[lines.count - 1].text += token
    list.show { ListSection("log", items: lines) }

    list.settle()
    #expect(list.visibleItems(Line.self).last == Line(id: 5_000, text: "New word"))
    list.scroll(to: 3_000, in: "log", at: .start)
    #expect(list.visibleItems(Line.self).first?.id == 3_000)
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
    list.checksIdentity = false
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
