import Foundation
import ListwrightTesting
import Testing

@MainActor
struct RestoringTests {
  let old = HeadlessList.sample()
  let new = HeadlessList.sample()

  func show(in list: HeadlessList, before: Int, after: Int) {
    list.show(animated: false) {
      ListSection("a", items: messages(100..<100 + before))
      ListSection("s", items: messages(0..<8))
      ListSection("z", items: messages(200..<200 + after))
    }
    list.settle()
  }

  @Test func anAnimatedUpdateThatLetsAStandingPositionLandDoesNotJump() {
    old.show(messages(0..<40), animated: false)
    old.scroll(to: "m15", in: "s", at: .start)
    new.restore(old.savedPosition)
    new.show(messages(0..<20), animated: false)
    new.settle()
    new.show(messages(0..<40))
    #expect(new.y("m15") == 250)
    new.settle()
    #expect(new.y("m15") == 0)
  }

  @Test(arguments: [true, false])
  func aPositionStandsUntilItLandsExactly(staysOnScreen: Bool) {
    show(in: old, before: 30, after: 30)
    old.scroll(to: "m3", in: "s", at: .start)
    new.restore(old.savedPosition)
    show(in: new, before: 0, after: 0)
    show(in: new, before: 30, after: 0)
    #expect(new.y("m3") == 250 && new.savedPosition == old.savedPosition)
    new.isOnScreen = staysOnScreen
    show(in: new, before: 30, after: 30)
    new.isOnScreen = true
    #expect(new.y("m3") == 0)
  }

  @Test(arguments: 0..<3)
  func aKeyARequestOrAScrollCancelsAWaitingPosition(way: Int) {
    show(in: old, before: 30, after: 30)
    old.scroll(to: "m210", in: "z", at: .start)
    show(in: new, before: 30, after: 0)
    new.restore(old.savedPosition)
    switch way {
    case 0: new.press(.down)
    case 1: new.scroll(toEdge: .start)
    default: new.scroll(by: 10)
    }
    show(in: new, before: 30, after: 30)
    #expect(new.offset == (way == 2 ? 10 : 0))
  }

  @Test func aTallRowIsRestoredBetweenBarsAndStillShowsIfItHasShrunk() {
    func show(in list: HeadlessList, height: Double) {
      list.safeAreaInsets = ListInsets(top: 60, bottom: 50)
      list.show(messages(0..<5) + [Message("tall", height: height)] + messages(5..<60))
    }
    show(in: old, height: 1_200)
    old.scroll(to: "tall", in: "s", at: .end)
    old.scroll(by: -30)
    show(in: new, height: 1_200)
    new.restore(old.savedPosition)
    #expect(old.y("tall") == -720 && new.y("tall") == -720)

    let wide = HeadlessList.sample()
    show(in: wide, height: 400)
    wide.restore(old.savedPosition)
    #expect(wide.y("tall") == -140)
  }

  @Test(arguments: [(true, 400), (false, 500)])
  func theEndLoaderGoesOnUntilTheItemArrivesOrIsAPageBehind(isThere: Bool, loaded: Int) async {
    old.show(messages(0..<400))
    old.scroll(to: "m350", in: "s", at: .start)
    var count = 0
    let loader = PageLoader {
      count += 100
      new.show(messages(0..<count).filter { isThere || $0.id != "m350" })
      return true
    }
    new.endLoader = loader
    new.show([])
    new.restore(old.savedPosition)
    await new.run { new.y("m351") != nil && loader.isResting }
    #expect(new.y("m351") == 50 && count == loaded)
  }

  @Test func theStartLoaderGoesBackToAMessageDeepInAChatsHistory() async throws {
    old.gravity = .end
    old.startLoader = PageLoader { false }
    old.show(messages(0..<400))
    old.scroll(to: "m30", in: "s", at: .start)
    let saved = try JSONDecoder().decode(ListPosition.self, from: JSONEncoder().encode(old.savedPosition))
    var first = 360
    new.gravity = .end
    new.startLoader = PageLoader {
      first -= 40
      new.show(messages(first..<400))
      return first > 0
    }
    new.show(messages(first..<400))
    new.restore(saved)
    await new.run { new.y("m30") != nil }
    #expect(new.y("m30") == 0)
  }

  @Test func aStandInTakesOverWhenTheLoaderFinishesWithoutTheItem() async {
    old.show(messages(0..<400))
    old.scroll(to: "m50", in: "s", at: .start)
    new.show(messages(0..<50) + messages(51..<100))
    new.endLoader = PageLoader { false }
    new.restore(old.savedPosition)
    #expect(new.offset == 0)
    await new.run { new.y("m51") != nil }
    #expect(new.y("m51") == 50)
  }

  @Test func truncatedJSONIsRejectedByTheDecoderItself() {
    #expect(throws: DecodingError.self) {
      try JSONDecoder().decode(ListPosition.self, from: Data(#"{"version":1,"anch"#.utf8))
    }
  }

  @Test func aRowThatHasShrunkShowsItsSecondHalfBelowAPinnedHeader() {
    func show(in list: HeadlessList, height: Double) {
      list.show(animated: false) {
        ListSection("s", items: [Message("long", height: height)] + messages(0..<40))
          .header(Title("h"), height: .fixed(40), pinned: true)
      }
    }
    show(in: old, height: 900)
    old.scroll(by: 50)
    new.restore(old.savedPosition)
    show(in: new, height: 30)
    #expect(new.y("long") == 25)
  }

  @Test func whileItsSectionIsEmptyARestoreLeavesUpdatesAlone() {
    show(in: old, before: 30, after: 0)
    old.scroll(to: "m110", in: "a", at: .start)
    new.restore(old.savedPosition)
    show(in: new, before: 0, after: 30)
    #expect(new.offset == 0)
    show(in: new, before: 0, after: 40)
    #expect(new.offset == 0)
    show(in: new, before: 30, after: 40)
    #expect(new.y("m110", in: "a") == 0)
  }

  @Test func aPagedSectionIsRestoredWhileALoaderHasMorePages() async {
    let (old, new) = (PagedFixture(), PagedFixture())
    await old.visit(5_000)
    let source = ModelLoader {}
    new.list.endLoader = source.loader
    new.list.restore(old.list.savedPosition)
    #expect(new.list.offset == old.list.offset)
    await new.run { new.placeholders.isEmpty }
    #expect(new.list.y("m5000") == 0 && source.callCount == 0)
  }
}
