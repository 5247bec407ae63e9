import ListwrightTesting
import Testing

/// Tabs under a header that collapses from 200 points to 50.
@MainActor
struct TabTests {
  let list = HeadlessList.sample()
  var headerEnd: Double? { list.frame(showing: "Profile")?.maxY }

  func show(_ tab: String, _ rows: [Message] = messages(0..<60)) {
    list.show {
      ListHeader("Profile", height: 200, collapsingTo: 50).tab(tab)
      ListSection("s", items: rows).layout(.list(height: .fixed(50)))
    }
  }

  func visit(_ tab: String, _ rows: [Message] = messages(0..<60)) {
    show(tab, rows)
    list.settle()
  }

  @Test func eachTabKeepsItsRowThoughTheIDsAreTheSameAndItsRowsHaveChanged() {
    visit("posts")
    list.scroll(by: 1_210)
    visit("likes")
    #expect(headerEnd == 50 && list.y("m0") == 50)
    list.scroll(by: 500)
    visit("posts", messages(100..<110) + messages(0..<60))
    #expect(list.y("m22") == 90)
    visit("likes")
    #expect(list.y("m10") == 50)
  }

  @Test(arguments: [0.0, 80, 150, 900]) func aShortTabLeavesTheHeaderAsItIs(offset: Double) {
    visit("posts")
    list.scroll(by: offset)
    let end = max(50, 200 - offset)
    for rows in [messages("a"), [], messages("ab")] {
      visit("short \(rows.count)", rows)
      #expect(headerEnd == end && (rows.isEmpty || list.y("a") == end))
    }
    list.scroll(by: -1_000)
    #expect(headerEnd == 200)
  }

  @Test func aTabThatWasLeftAtItsFirstRowFollowsTheHeader() {
    visit("posts")
    visit("likes")
    list.scroll(by: 700)
    visit("posts")
    #expect(headerEnd == 50 && list.y("m0") == 50)
  }

  @Test(arguments: [false, true]) func aRequestOrARestoreThatComesWithTheChangeDecides(restores: Bool) {
    visit("posts")
    list.scroll(to: "m30", in: "s", at: .start)
    let saved = list.savedPosition
    list.scroll(toEdge: .start)
    list.scroll(by: 1_000)
    show("likes")
    if restores { list.restore(saved) } else { list.scroll(to: "m30", in: "s", at: .start) }
    #expect(list.y("m30") == 50)
    visit("posts")
    #expect(list.y("m17") == 50)
  }

  @Test func aFlingDoesNotCarryOverAndNothingSlides() {
    visit("posts")
    list.fling(by: 2_000, seconds: 1)
    list.advance(by: 0.3)
    show("likes", messages(100..<160))
    #expect(list.y("m100") == 50 && list.opacity(of: "m100", in: "s") == 1)
    list.settle()
    #expect(list.y("m100") == 50)
  }
}
