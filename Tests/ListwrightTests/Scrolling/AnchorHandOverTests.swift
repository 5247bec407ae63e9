import Testing

@testable import ListwrightTesting

@MainActor
struct AnchorHandOverTests {
  let list = HeadlessList.sample()

  func show(_ sections: KeyValuePairs<String, Range<Int>>) {
    list.show(animated: false) {
      for (id, range) in sections {
        ListSection(id, items: messages(range)).layout(.list(height: .estimated(50)))
      }
    }
    list.settle()
  }

  @Test func theReaderStaysThroughASplitARenameAMergeAndASectionMove() {
    show(["a": 500..<501, "s": 0..<100])
    list.scroll(to: "m50", in: "s", at: .start)
    list.settle()
    let steps: [KeyValuePairs<String, Range<Int>>] = [
      ["s": 0..<100, "a": 500..<501], ["a": 500..<501, "s": 0..<100], ["s": 0..<20, "t": 20..<100],
      ["s": 0..<20, "u": 20..<100], ["s": 0..<100],
    ]
    for sections in steps {
      show(sections)
      #expect(list.visibleIDs == messages(50..<60).map(\.id))
    }
  }

  @Test func severalUpdatesOffScreenKeepTheReadersPlace() {
    list.gravity = .end
    show(["s": -100..<40])
    list.scroll(to: "m20", in: "s", at: .start)
    list.isOnScreen = false
    show(["s": 10..<40])
    show(["s": 10..<41])
    list.isOnScreen = true
    #expect(list.y("m20") == 0)
  }

  @Test(arguments: 0..<3)
  func aChatFollowsAGrowingMessageHoweverItCameToItsEnd(way: Int) async {
    list.gravity = way == 0 ? .start : .end
    if way == 1 { list.endLoader = PageLoader { false } }
    show(["s": 0..<40])
    list.scroll(to: way == 2 ? "m25" : "m30", in: "s", at: .start)
    list.settle()
    show(["s": 0..<30])
    // The list must not settle here, since the next update is to find the last one still animating.
    await wait { if case .loading = list.endLoader?.state { false } else { true } }
    list.gravity = .end
    list.show(animated: false) {
      ListSection("s", items: messages(0..<29) + [Message("m29", height: 200)]).layout(
        .list(height: .estimated(50)))
    }
    #expect(list.y("m29") == 300)
  }

  @Test func aLongScrollAddsToTheOffsetWhateverIsMeasured() {
    list.show(messages(0..<200, height: 80))
    list.scroll(by: 1_000)
    #expect(list.offset == 1_000 && list.counts.offsetChanges == 0)
  }

  @Test(arguments: [2_000.0, 4_500])
  func aJumpAndAnUpdateInOneFrameKeepTheRowThatWasJumpedTo(offset: Double) {
    show(["s": 0..<100])
    list.host.viewport.offset.y = offset
    show(["s": 30..<120])
    #expect(list.y("m\(Int(offset) / 50)") == 0)
  }

  @Test func pagesThatComeInAfterASpinnerRowLeaveTheRowsBeingReadStill() async {
    var first = 1_000
    func show() { list.show([Message("spinner")] + messages(first..<1_030)) }
    show()
    list.startLoader = PageLoader {
      first -= 50
      show()
      return true
    }
    await list.finishLoading()
    #expect(first == 950 && list.y("m1000") == 50)
  }

  @Test func turningTheListKeepsTheItemBeingRead() {
    show(["s": 0..<100])
    list.scroll(by: 1_000)
    list.axis = .horizontal
    #expect(list.frame(of: "m20", in: "s") == rect(0, 0, 50, 500))
  }

  @Test func thePositionAndTheFocusCanBeReadFromALayoutClosure() {
    show(["a": 0..<1, "s": 0..<100])
    list.focusedItem = ItemKey("m90", in: "s")
    list.scroll(to: "m90", in: "s", at: .start)
    let before = list.savedPosition
    var read: [(position: ListPosition, focus: ItemKey?)] = []
    list.show {
      ListSection("s", items: messages(88..<92)).layout(.flow).itemSize { [unowned list] _ in
        read.append((list.savedPosition, list.focusedItem))
        return nil
      }
    }
    list.settle()
    #expect(read.first?.focus == ItemKey("m90", in: "s"))
    show(["a": 0..<1, "s": 0..<100])
    list.restore(read.first?.position ?? before)
    #expect(list.y("m90") == 0 && read.count == 4)
  }
}
