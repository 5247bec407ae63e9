import ListwrightTesting
import Testing

@MainActor
struct KeyboardTests {
  let list = HeadlessList.sample()

  func path(_ keys: Keystroke.Key...) -> String {
    keys.map { key in
      list.press(key)
      return list.focusedItem?.id.description ?? "-"
    }.joined(separator: " ")
  }

  func showGrid() {
    list.show {
      ListSection("s", items: 0..<8).layout(.grid(columns: 3, height: .fixed(50), spacing: 6))
      ListSection("t", items: 10..<12).header(Title("T"))
    }
  }

  @Test func arrowsFollowAGridAndCrossSections() {
    showGrid()
    #expect(
      path(.down, .right, .right, .down, .down, .down, .down, .right, .up, .up) == "0 1 2 5 7 10 11 11 10 7")
    #expect(path(.left, .left, .right) == "6 5 6")
  }

  @Test func arrowsAreMirroredRightToLeft() {
    list.layoutDirection = .rightToLeft
    showGrid()
    #expect(path(.down, .left, .down, .right) == "0 1 4 3")
  }

  @Test func arrowsTurnWithAHorizontalList() {
    list.axis = .horizontal
    showGrid()
    #expect(path(.right, .down, .right, .up) == "0 1 4 3")
  }

  @Test func arrowsStayInAWaterfallsColumn() {
    let heights: [Double] = [100, 40, 40, 90, 50, 50]
    list.show {
      ListSection("s", items: 0..<6).layout(.waterfall(columns: 2)).itemHeight { .fixed(heights[$0]) }
    }
    #expect(path(.down, .down, .down, .right, .up, .up) == "0 4 5 3 2 1")
  }

  @Test func theFocusScrollsIntoViewInACarouselToo() {
    list.show { ListSection("s", items: 0..<50).layout(.carousel(width: .absolute(100), height: .fixed(80))) }
    for _ in 0..<11 { list.press(.right) }
    #expect(list.focusedItem == ItemKey(10, in: "s") && list.frame(of: 10, in: "s")?.maxX == 375)
  }

  @Test func pageKeysHomeAndEndMoveAVisibleFocus() {
    list.show {
      ListSection("s", items: messages(0..<1_000)).layout(.list(height: .fixed(50))).header(
        Title("top"), height: .fixed(50), pinned: true)
    }
    #expect(path(.down, .pageDown, .pageDown, .pageUp) == "m0 m8 m16 m8")
    #expect(list.y("m8") == 50)
    #expect(path(.end, .pageDown, .down) == "m999 m999 m999")
    #expect(list.snapshot.hasSuffix("s m999 (0, 450, 375, 50) focused"))
    #expect(path(.home) == "m0" && list.offset == 0)
  }

  @Test func returnRunsTheActionAndSpaceTogglesTheSelection() {
    var taps = ""
    list.selectionMode = .multiple
    list.show { ListSection("s", items: messages("abcd")).onSelect { taps += $0.id } }
    list.press(.down)
    list.press(.down, modifiers: .shift)
    list.press(.down, modifiers: .control)
    list.press(.down, modifiers: .control)
    list.press(.space)
    list.press(.return)
    #expect(list.selection == Set(["a", "b", "d"].map { ItemKey($0, in: "s") }) && taps == "d")
  }

  @Test func anArrowThatCannotMoveRevealsAFocusThatIsOutOfView() {
    list.show(messages(0..<100))
    list.focusedItem = ItemKey("m99", in: "s")
    #expect(path(.down) == "m99" && list.y("m99") == 450)
  }

  @Test func comingIntoTheListFocusesWhatIsInView() {
    list.show(messages(0..<100))
    list.tap(at: point(9, 9))
    list.scroll(to: "m50", in: "s", at: .start)
    list.settle()
    list.engine.input.setHasKeyboardFocus(true)
    #expect(list.snapshot.hasPrefix("s m50 (0, 0, 375, 50) focused"))
  }

  @Test func theListDoesNotFollowARowThatReturnMoves() {
    list.show {
      ListSection("s", items: messages(0..<100)).onSelect { [unowned list] in
        list.show(messages(1..<100) + [$0])
      }
    }
    list.press(.down)
    list.press(.return)
    list.settle()
    #expect(list.y("m1") == 0)
  }

  @Test func keysThatDoNothingAreLeftToTheAppAndASectionMayTakeOne() {
    list.show { ListSection("s", items: messages("ab")).onKey { $0.id == "a" && $1 == .down } }
    #expect(path(.down, .down) == "a a")
    #expect(!list.press(.left) && !list.press(.escape))
  }
}
