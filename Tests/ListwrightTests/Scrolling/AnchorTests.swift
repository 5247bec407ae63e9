import ListwrightTesting
import Testing

@MainActor
struct AnchorTests {
  let list = HeadlessList.sample()

  func show(
    _ items: [Message], _ layout: SectionLayout = .list(height: .estimated(50)), animated: Bool = true
  ) {
    list.show(animated: animated) { ListSection("s", items: items).layout(layout) }
  }

  @Test(arguments: [40, 41])
  func prependingLeavesTheRowBeingReadStill(end: Int) {
    list.gravity = .end
    show(messages(20..<40))
    #expect(list.offset == 500)
    list.scroll(by: -500)
    show(messages(0..<end))
    #expect(list.offset == 1000)
    #expect(list.y("m20") == 0)
    list.settle()
    #expect(list.y("m20") == 0)
  }

  @Test func appendingAtTheEndMovesNothingAndLeavesTheOffsetAlone() {
    let list = HeadlessList.sample(height: 600)
    func show(_ count: Int) {
      list.show {
        ListSection("s", items: messages(0..<count, height: 300)).layout(.list(height: .estimated(100)))
      }
    }
    show(20)
    for _ in 0..<30 { list.scroll(by: 200) }
    #expect(list.contentLength == 6000)
    let (before, changes) = (list.snapshot, list.counts.offsetChanges)
    show(40)
    #expect(list.snapshot == before)
    #expect(list.offset == 5400)
    #expect(list.counts.offsetChanges == changes)
  }

  @Test func scrollingUpOverUnmeasuredRowsMovesWhatIsInViewByExactlyTheDistance() throws {
    show((0..<500).map { Message("m\($0)", height: Double(20 + $0 * 37 % 200)) })
    list.scroll(to: "m400", in: "s", at: .start)
    for distance in [10.0, 130, 400, 3.5, 260, 499] {
      let id = try #require(list.visibleIDs.first)
      let before = try #require(list.y(id))
      list.scroll(by: -distance)
      #expect(list.y(id) == before + distance)
    }
    list.scroll(by: -.infinity)
    #expect(list.offset == 0 && list.y("m0") == 0)
    list.scroll(by: 1e9)
    #expect(list.frame(of: "m499", in: "s")?.maxY == 500)
  }

  @Test func aLayoutSwitchKeepsTheItemAtTheTop() {
    show(messages(0..<300))
    list.scroll(to: "m151", in: "s", at: .start)
    show(messages(0..<300), .grid(columns: 3, height: .aspectRatio(1)))
    list.settle()
    #expect(list.frame(of: "m151", in: "s") == rect(125, 0, 125, 125))
    show(messages(0..<300))
    list.settle()
    #expect(list.frame(of: "m151", in: "s") == rect(0, 0, 375, 50))
  }

  @Test func aClampedOffsetKeepsItsAnchor() {
    show(messages(0..<30))
    list.scroll(to: "m15", in: "s", at: .start)
    list.settle()
    show(messages(0..<30), .grid(columns: 10, height: .fixed(20)), animated: false)
    #expect(list.offset == 0)
    show(messages(0..<30), animated: false)
    #expect(list.y("m15") == 0)
  }

  @Test(arguments: [true, false])
  func rowsThatGrowAboveTheOneBeingReadLeaveItStill(animated: Bool) {
    var heights: [String: Double] = [:]
    list.measure(Message.self) { message, _ in heights[message.id] ?? 50 }
    show(messages(0..<100))
    list.scroll(by: 520)
    for id in ["m9", "m10"] {
      heights[id] = 130
      list.probe(id)?.context?.invalidateSize(animated: animated)
      for _ in 0..<30 {
        #expect(list.y("m11") == 30 && list.y("m15") == 230)
        list.advance(by: 1.0 / 60)
      }
    }
    #expect(list.frame(of: "m10", in: "s") == rect(0, -100, 375, 130))
    list.scroll(by: -130)
    #expect(list.frame(of: "m9", in: "s") == rect(0, -100, 375, 130) && list.y("m11") == 160)
  }

  @Test func theNextRowTakesOverFromOneThatGoesOrMoves() {
    var items = messages(0..<100)
    show(items)
    list.scroll(by: 1000)
    items.remove(at: 20)
    show(items, animated: false)
    #expect(list.y("m21") == 50)
    items.append(items.remove(at: 20))
    show(items, animated: false)
    #expect(list.y("m22") == 100)
  }

  @Test func swappingTheTopTwoRowsLeavesTheOthersStill() {
    var items = messages(0..<100)
    show(items)
    list.scroll(by: 1000)
    for _ in 0..<3 {
      items.swapAt(20, 21)
      show(items, animated: false)
      #expect(list.y("m22") == 100)
    }
  }

  @Test func replacingEveryRowKeepsThePlaceInTheList() {
    show(messages(0..<100))
    list.scroll(by: 1010)
    show(messages(100..<200), animated: false)
    #expect(list.y("m121") == 40)
  }

  @Test func aListAtItsStartStaysThere() {
    show(messages(10..<100))
    list.scroll(by: 300)
    list.scroll(by: -300)
    show(messages(0..<100), animated: false)
    #expect(list.y("m0") == 0)
  }

  @Test func resizingAndInsetsLeaveARequestedRowAligned() {
    list.measure(Message.self) { _, width in width < 500 ? 40 : 20 }
    show(messages(0..<500))
    list.scroll(to: "m200", in: "s", at: .start)
    list.resize(width: 667, height: 375)
    #expect(list.frame(of: "m200", in: "s") == rect(0, 0, 667, 20))
    list.contentInsets = ListInsets(top: 30, leading: 7)
    list.safeAreaInsets = ListInsets(top: 44, bottom: 200)
    #expect(list.frame(of: "m200", in: "s") == rect(7, 74, 660, 20))
  }

  @Test func aShortChatSitsAtTheBottomAndFollowsNewMessages() {
    list.gravity = .end
    show(messages(0..<2))
    #expect(list.y("m1") == 450 && list.offset == 0)
    show(messages(0..<20))
    list.settle()
    #expect(list.y("m19") == 450)
    show(messages(0..<19) + [Message("m19", height: 200)], animated: false)
    #expect(list.y("m19") == 300)
    list.safeAreaInsets.bottom = 100
    #expect(list.y("m19") == 200)
  }

  @Test func aChatFollowsOnlyAtItsEndAndNeverDuringADrag() {
    var changes: [Bool] = []
    list.gravity = .end
    list.onAtEndChange = { changes.append($0) }
    show(messages(0..<20))
    list.isDragging = true
    show(messages(0..<21), animated: false)
    #expect(list.y("m19") == 450 && !list.isAtEnd)
    list.isDragging = false
    show(messages(0..<22), animated: false)
    #expect(list.y("m19") == 450)
    list.scroll(by: 100)
    show(messages(0..<23), animated: false)
    #expect(list.y("m22") == 450)
    #expect(changes == [false, true])
  }
}
