import ListwrightTesting
import Testing

/// Which element is the anchor: the gravity edge, what the user attends to, and what the user reads.
@MainActor
struct AttentionTests {
  let list = HeadlessList.sample()

  func show(_ items: [Message], _ layout: SectionLayout = .list(height: .estimated(50))) {
    list.show(animated: false) { ListSection("s", items: items).layout(layout) }
    list.settle()
  }

  /// The rows 0 to 99, with three more before the row `index`.
  func inserting(before index: Int) -> [Message] {
    messages(0..<index) + messages(500..<503) + messages(index..<100)
  }

  @Test func theRowThatEndHasFocusedFromFarAwayHoldsStill() {
    show(messages(0..<100))
    list.press(.end)
    let before = list.y("m99")
    show(inserting(before: 98))
    #expect(before != nil && list.y("m99") == before)
  }

  @Test(arguments: 0..<4)
  func theRowThatWasPressedFocusedEditedOrRequestedHoldsStill(way: Int) {
    show(messages(0..<100))
    list.scroll(by: way == 3 ? 0 : 1_000)
    switch way {
    case 0: list.tap(at: point(100, 260))
    case 1: for _ in 0..<6 { list.press(.down) }
    case 2: list.beginEditing("m25", in: "s")
    default: list.scroll(to: "m25", in: "s", at: .center)
    }
    let before = list.y("m25")
    show(inserting(before: 23))
    #expect(before == (way == 3 ? 225 : 250) && list.y("m25") == before)
  }

  @Test func theFocusOfARemovedRowDoesNotPassToTheRowThatGetsItsCell() {
    show(messages(0..<5))
    list.beginEditing("m2", in: "s")
    #expect(list.editingItem == ItemKey("m2", in: "s"))
    show(messages(0..<2) + messages(3..<6))
    #expect(list.editingItem == nil)
  }

  @Test func scrollingEndsTheAttention() {
    show(messages(0..<100))
    list.scroll(by: 1_000)
    list.tap("m25", in: "s")
    list.scroll(by: 5)
    show(inserting(before: 23))
    #expect(list.y("m20") == -5 && list.y("m25") == 395)
  }

  @Test(arguments: [false, true])
  func theRowBeingReadTakesOverWhenTheAttendedRowGoesOrMoves(moves: Bool) {
    show(messages(0..<100))
    list.scroll(by: 1_000)
    list.tap("m25", in: "s")
    show(messages(0..<25) + messages(26..<100) + (moves ? messages(25..<26) : []))
    #expect(list.y("m20") == 0)
  }

  @Test func aFolderThatAKeyOpensHoldsStill() {
    struct Folder: Identifiable, Equatable {
      var id: Int
      var children: [Folder] = []
    }
    let folders = (0..<60).map { id in
      Folder(id: id, children: (1...30).map { Folder(id: 100 * (id + 1) + $0) })
    }
    let outline = Outline(folders, children: \.children)
    list.observe {
      ListSection("s", items: outline.rows).layout(.list(height: .fixed(50))).onKey(outline.handleKey)
    }
    for key in Array(repeating: Keystroke.Key.down, count: 25) + [.up, .up] { list.press(key) }
    list.press(.right)
    list.settle()
    #expect(list.frame(of: 22, in: "s")?.y == 350 && list.frame(of: 2_301, in: "s")?.y == 400)
  }

  @Test(arguments: [(ScrollAlignment.start, 60.0), (.center, 180), (.end, 300), (.nearest, 300)])
  func aRequestKeepsItsAlignmentThroughLateInsetsAndSizes(alignment: ScrollAlignment, y: Double) {
    show(messages(0..<100))
    list.scroll(to: "m50", in: "s", at: alignment)
    list.settle()
    list.safeAreaInsets = ListInsets(top: 60, bottom: 80)
    show(messages(0..<50) + [Message("m50", height: 120)] + messages(51..<100))
    #expect(list.y("m50") == y)
  }

  @Test func aPinnedHeaderHoldsStillOnlyWhenItsRowsGo() {
    func show(_ first: [Message]) {
      list.show(animated: false) {
        ListSection("a", items: messages(200..<220))
        ListSection("s", items: first).header(Title("s"), height: .fixed(40), pinned: true)
        ListSection("z", items: messages(300..<400))
      }
    }
    show(messages(0..<100))
    list.scroll(to: "m50", in: "s", at: .start)
    list.tap(at: point(100, 20))
    show(messages(10..<100))
    #expect(list.y("m50") == 40)
    show([])
    #expect(list.frame(showing: Title("s"))?.y == 0 && list.y("m300", in: "z") == 40)
  }

  @Test(arguments: [(12.0, "m20"), (13, "m21")])
  func theRowBeingReadIsTheFirstThatShowsThreeQuartersOfItself(hidden: Double, anchor: String) {
    show(messages(0..<100))
    list.scroll(by: 1_000 + hidden)
    let before = list.y(anchor)
    show(inserting(before: 21))
    #expect(list.y(anchor) == before)
  }

  @Test func aLongRowThatFillsMostOfTheViewHoldsStillAsItGrows() {
    func show(height: Double) {
      self.show(messages(0..<5) + [Message("long", height: height)] + messages(5..<50))
    }
    show(height: 1_000)
    list.scroll(by: 200)
    for _ in 0..<3 { list.scroll(by: 250) }
    show(height: 1_000)
    list.scroll(by: -10)
    show(height: 1_400)
    #expect(list.y("long") == -690)
  }

  @Test func aTileStaysTheAnchorAsOthersAreInsertedBeforeIt() {
    let grid = SectionLayout.grid(columns: 3, height: .fixed(100))
    show(messages(0..<300), grid)
    list.scroll(by: 1_000)
    for count in 1...7 {
      show(messages(0..<30) + messages(500..<500 + count) + messages(30..<300), grid)
      #expect(list.y("m30") == 0)
    }
  }

  @Test func aHeldPressStopsAChatAndItsTapGoesToThePressedRow() {
    var tapped: [String] = []
    func show(_ count: Int) {
      list.show(animated: false) {
        ListSection("s", items: messages(0..<count)).onSelect { tapped.append($0.id) }
      }
    }
    list.gravity = .end
    show(20)
    list.press(at: point(100, 425))
    show(23)
    #expect(list.y("m18") == 400)
    list.scroll(toEdge: .end)
    list.release(at: point(100, 425))
    #expect(tapped == ["m18"] && list.y("m18") == 250)
  }

  @Test func aDragThatIsReleasedAtTheEndFollowsItAgain() {
    list.gravity = .end
    show(messages(0..<40))
    list.scroll(by: -600)
    list.isDragging = true
    list.scroll(by: 600)
    show(messages(0..<45))
    #expect(list.y("m39") == 450)
    list.isDragging = false
    #expect(list.y("m44") == 450)
    show(messages(0..<46))
    #expect(list.y("m45") == 450)
  }

  @Test func anEditedRowIsKeptClearOfTheKeyboardAndOutranksAChatsLastRow() {
    list.gravity = .end
    show(messages(0..<100))
    list.scroll(by: -1_000)
    list.beginEditing("m72", in: "s")
    list.safeAreaInsets.bottom = 200
    #expect(list.y("m72") == 100)
    list.safeAreaInsets.bottom = 380
    #expect(list.y("m72") == 70)
  }
}
