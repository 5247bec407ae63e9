import ListwrightTesting
import Testing

@MainActor
struct ScrollRequestTests {
  let list = HeadlessList.sample()
  let uneven = (0..<2_000).map { Message("m\($0)", height: Double(20 + $0 * 37 % 150)) }

  func showPinned() {
    list.show {
      ListHeader(Title("all"), height: .fixed(10), pinned: true)
      ListSection("s", items: uneven)
        .header(Message("header", height: 70), pinned: true)
        .footer(Message("footer", height: 30), pinned: true)
    }
  }

  @Test func aRowThatWasJustAppendedLandsExactlyAtTheEnd() {
    list.show(messages(0..<100))
    list.settle()
    list.show(messages(0..<100) + [Message("z", height: 200)])
    list.scroll(to: "z", in: "s", at: .end)
    #expect(list.frame(of: "z", in: "s") == rect(0, 300, 375, 200))
    list.settle()
    #expect(list.frame(of: "z", in: "s") == rect(0, 300, 375, 200))
  }

  @Test(arguments: [false, true])
  func everyAlignmentLandsClearOfPinnedViews(animated: Bool) throws {
    showPinned()
    list.settle()
    func land(_ id: String, _ alignment: ScrollAlignment) throws -> ListRect {
      list.scroll(to: id, in: "s", at: alignment, animated: animated)
      list.settle()
      return try #require(list.frame(of: id, in: "s"))
    }
    #expect(try land("m1500", .start).y == 80)
    #expect(try land("m300", .end).maxY == 470)
    let centred = try land("m900", .center)
    #expect(centred.y + centred.height / 2 == 275)
    #expect(try land("m900", .nearest) == centred)
    #expect(try land("m1900", .nearest).maxY == 470)
    #expect(try land("m20", .nearest).y == 80)
  }

  @Test func anAnimatedScrollOnlyEverMovesTowardsItsGoal() {
    list.show(uneven)
    list.scroll(to: "m30", in: "s", at: .start, animated: true)
    #expect(list.y("m30") == 0, "the first description is not animated")
    list.scroll(to: "m60", in: "s", at: .start, animated: true)
    var firsts: [Int] = []
    for _ in 0..<24 {
      list.advance(by: 1.0 / 60)
      firsts += list.visibleIDs.prefix(1).compactMap { Int($0.dropFirst()) }
    }
    #expect(firsts == firsts.sorted() && Set(firsts).count > 12)
    #expect(list.y("m60") == 0)
  }

  @Test func anAnimatedScrollFollowsItsItemThroughAnUpdateAndYieldsToTheUser() {
    list.show(messages(100..<300))
    list.settle()
    list.scroll(to: "m200", in: "s", at: .start, animated: true)
    list.advance(by: 0.1)
    list.show(messages(0..<300))
    list.settle()
    #expect(list.y("m200") == 0)

    list.scroll(toEdge: .start, animated: true)
    list.advance(by: 0.1)
    list.scroll(by: 5)
    let stopped = list.snapshot
    list.settle()
    #expect(list.snapshot == stopped && list.offset > 1_000)
  }

  @Test func aRequestThatNeedsNoScrollLeavesTheAnchor() {
    list.show(messages(0..<100))
    list.scroll(by: 500)
    list.scroll(to: "m15", in: "s", at: .nearest)
    list.settle()
    list.show(messages(0..<12) + messages(13..<100), animated: false)
    #expect(list.y("m10") == 0)
  }

  @Test func theEdgesAreReachedExactly() {
    list.contentInsets = ListInsets(top: 5, bottom: 9)
    list.show(uneven)
    list.scroll(toEdge: .end)
    #expect(list.frame(of: "m1999", in: "s")?.maxY == 491 && list.isAtEnd)
    list.scroll(toEdge: .start)
    #expect(list.y("m0") == 5 && !list.isAtEnd)
  }

  @Test func anUnknownItemLeavesTheListWhereItIs() {
    list.show(uneven)
    list.scroll(by: 300)
    list.scroll(to: "nothing", in: "s")
    #expect(list.offset == 300)
    #expect(list.diagnostics.map(\.item) == ["nothing"])
  }

  @Test func aPinnedHeaderIsAboveEveryCellForDrawingAndForTaps() throws {
    var taps: [String] = []
    list.show {
      ListSection("s", items: messages(0..<1_200))
        .header(ListRow(Title("top")).onSelect { taps.append("header") }, height: .fixed(40), pinned: true)
        .onSelect { taps.append($0.id) }
      ListSection("t", items: messages(0..<20)).header(Title("next"), height: .fixed(40), pinned: true)
    }
    list.scroll(to: "m1100", in: "s", at: .start)
    let header = try #require(list.drawnViews.first { $0.identity?.kind == .header })
    #expect(header.frame == rect(0, 0, 375, 40))
    #expect(list.drawnViews.count { $0.placement.depth >= header.placement.depth } == 1)
    list.tap(at: point(100, 20))
    list.tap(at: point(100, 45))
    #expect(taps == ["header", "m1100"])

    list.scroll(to: "m1199", in: "s", at: .start)
    list.scroll(by: 65)
    #expect(list.frame(showing: Title("top"))?.y == -15 && list.frame(showing: Title("next"))?.y == 25)
  }

  @Test func aRowThatIsBeingEditedKeepsItsCellAndStaysInView() {
    list.show(messages(0..<100))
    list.beginEditing("m40", in: "s")
    let cell = list.probe("m40")
    #expect(list.editingItem == ItemKey("m40", in: "s") && list.y("m40") == 450)
    list.show(messages(0..<40) + [Message("m40", "error", height: 80)] + messages(41..<100))
    list.settle()
    #expect(list.y("m40") == 420)
    list.safeAreaInsets.bottom = 200
    #expect(list.y("m40") == 220)
    let reuses = cell?.reuseCount
    list.scroll(by: -5_000)
    list.scroll(by: 5_000)
    #expect(list.probe("m40") === cell && cell?.reuseCount == reuses)
  }

  @Test func aNearestRequestThatAResizeCompletesDoesNotJumpAfterwards() throws {
    let list = HeadlessList.sample(height: 200)
    list.show(messages(0..<100), animated: false)
    list.settle()
    list.scroll(to: "m9", in: "s", at: .nearest, animated: true)
    list.advance(by: 0)
    list.advance(by: 0.15)
    let offset = list.offset
    try #require(offset > 0 && offset < 300)
    list.resize(width: 375, height: 700)
    list.settle()
    list.advance(by: 1)
    #expect(list.offset == offset)
  }
}
