import ListwrightTesting
import Testing

@MainActor
struct LookTests {
  @Test func anInsetGroupHasMarginsAndKnowsItsEnds() {
    let inbox = Inbox(messages("abc")) { section, _ in section.look(.insetGrouped) }
    #expect(
      inbox.list.snapshot == """
        s a (20, 10, 335, 50) grouped first
        s b (20, 60, 335, 50) grouped
        s c (20, 110, 335, 50) grouped last
        """)
    let configured = inbox.list.counts.configured
    inbox.items = messages("b")
    #expect(
      inbox.list.snapshot == "s b (20, 10, 335, 50) grouped first last"
        && inbox.list.counts.configured == configured)
  }

  @Test func separatorsTakeNoRoomAndInAGridEachItemStandsAlone() {
    let inbox = Inbox(messages("ab")) { section, _ in section.look(.separated) }
    #expect(inbox.list.snapshot == "s a (0, 0, 375, 50) separated first\ns b (0, 50, 375, 50) separated last")
    inbox.describe = { section, _ in section.look(.insetGrouped).layout(.grid(columns: 3)) }
    #expect(
      inbox.list.snapshot
        == "s a (0, 0, 125, 50) grouped first last\ns b (125, 0, 125, 50) grouped first last")
  }

  @Test func aChangeAmongManyRowsCallsTheRowClosureOnlyForThoseInView() {
    let list = HeadlessList.sample()
    var (items, rowsMade) = (messages(0..<10_000), 0)
    for text in ["one", "two"] {
      items[3].text = text
      rowsMade = 0
      list.show {
        ListSection("s", items: items) { message in
          rowsMade += 1
          return ListRow(message)
        }.look(.insetGrouped)
      }
      list.settle()
      #expect(rowsMade > 5 && rowsMade < 40)
    }
  }
}
