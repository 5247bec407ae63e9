import ListwrightTesting
import Testing

/// What each kind of change does to the position.
@MainActor
struct AnchorChangeTests {
  let list = HeadlessList.sample()

  func show(_ items: [Message], _ layout: SectionLayout = .list(height: .estimated(50))) {
    list.show(animated: false) { ListSection("s", items: items).layout(layout) }
    list.settle()
  }

  @Test(arguments: [130.0, 5_000, 24_400], [false, true])
  func aResortKeepsTheIndexAndTheDistance(offset: Double, isReversal: Bool) {
    let items = messages(0..<500)
    show(items)
    list.scroll(by: offset)
    list.tap(at: point(100, 300))
    show(isReversal ? items.reversed() : items.indices.map { items[$0 * 7 % 500] })
    #expect(list.offset == offset)
  }

  @Test func sectionsOfOneRowAreResortedLikeRows() {
    func show(_ ids: [Int]) {
      list.show(animated: false) {
        for id in ids { ListSection(id, items: [id]).layout(.list(height: .fixed(50))) }
      }
    }
    show(Array(0..<200))
    list.scroll(by: 1_020)
    show((0..<200).reversed())
    #expect(list.offset == 1_020)
  }

  @Test(arguments: [false, true])
  func aPositionThatAnEndHasClampedAwayIsForgotten(byInset: Bool) {
    list.safeAreaInsets.bottom = byInset ? 250 : 0
    show(messages(0..<(byInset ? 95 : 100)))
    list.scroll(by: 1e9)
    list.safeAreaInsets = .zero
    show(messages(0..<95))
    show(messages(0..<150))
    #expect(list.y("m94") == 450)
  }

  @Test func aRowThatStartsAboveTheEdgeKeepsItsFractionThroughResizesAndBack() {
    list.measure(Message.self) { message, width in message.height * 375 / width }
    show(messages(0..<3) + [Message("article", height: 2_000)] + messages(3..<50))
    for _ in 0..<11 { list.scroll(by: 150) }
    list.resize(width: 750, height: 300)
    #expect(list.y("article") == -750)
    list.resize(width: 1_500, height: 5_000)
    #expect(list.offset == 0)
    list.resize(width: 375, height: 500)
    #expect(list.y("article") == -1_500)
  }

  @Test func aLayoutThatIsChosenByAClosureIsNoSwitchWhileItsAnswerIsTheSame() {
    func show(height: Double) {
      self.show(
        [Message("long", height: height)] + messages(0..<50), .adaptive { _ in .list(height: .estimated(50)) }
      )
    }
    show(height: 1_000)
    list.scroll(by: 400)
    show(height: 2_000)
    #expect(list.y("long") == -400)
  }

  @Test func anInsetAtTheStartCoversTheRowBeingReadAndDoesNotPushIt() {
    show(messages(0..<100))
    list.scroll(by: 1_000)
    list.safeAreaInsets.top = 20
    #expect(list.y("m20") == 0)
  }

  @Test(arguments: [1.0, 620], ListAxis.both)
  func aChatRisesWithTheKeyboardWhereverItIs(gap: Double, axis: ListAxis) throws {
    (list.gravity, list.axis) = (.end, axis)
    show(messages(0..<100))
    list.scroll(by: -gap)
    list.tap(at: point(60, 60))
    let last = try #require(list.visibleIDs.last)
    func position() -> Double? { list.frame(of: last, in: "s").map { axis == .vertical ? $0.y : $0.x } }
    let before = try #require(position())
    list.safeAreaInsets = axis == .vertical ? ListInsets(bottom: 200) : ListInsets(trailing: 200)
    #expect(position() == before - 200)
    list.safeAreaInsets = .zero
    #expect(position() == before)
  }

  @Test func scrollingPastATallRowOntoUnmeasuredViewsMovesItByExactlyTheDistance() {
    list.measure(Title.self) { _, _ in 130 }
    list.show {
      ListSection("s", items: [Message("tall", height: 800)]).footer(Title("footer"))
      ListSection("t", items: messages(0..<50)).header(Title("header"))
    }
    list.scroll(by: 470)
    #expect(list.y("tall") == -470)
  }

  @Test(arguments: [1, 2, 4])
  func aPageThatComesInAfterLeadingRowsLeavesTheLargerSideStill(leading: Int) async {
    var (first, loads) = (200, 0)
    func show() {
      list.show(animated: false) { ListSection("s", items: messages(-leading..<0) + messages(first..<230)) }
    }
    list.gravity = .end
    show()
    list.scroll(by: -1e6)
    let loader = PageLoader {
      (first, loads) = (first - 40, loads + 1)
      show()
      return true
    }
    list.startLoader = loader
    await list.run { loads == 1 && loader.isResting }
    #expect(list.y("m200") == Double(leading) * 50 && loader.isResting)
  }

  @Test func anotherUpdateWhileAPageIsAwaitedIsNotTreatedAsThePage() async {
    var hasStarted = false
    show(messages(0..<100))
    list.scroll(by: 100)
    list.startLoader = PageLoader {
      hasStarted = true
      for await _ in AsyncStream<Void>(Void.self, { _ in }) {}
      return true
    }
    await list.run { hasStarted }
    show(messages(0..<4) + messages(500..<503) + messages(4..<100))
    #expect(list.y("m2") == 0)
  }

  @Test func oneAnimatedJumpToTheEndCausesOneLoad() async {
    var (count, loads) = (60, 0)
    let loader = PageLoader {
      (count, loads) = (count + 60, loads + 1)
      list.show { ListSection("s", items: messages(0..<count)).layout(.list(height: .fixed(50))) }
      return true
    }
    show(messages(0..<60), .list(height: .fixed(50)))
    list.endLoader = loader
    list.scroll(toEdge: .end, animated: true)
    await list.run {
      if loader.isResting && loads == 0 { list.advance(by: 1.0 / 60) }
      return loads == 1 && loader.isResting
    }
    #expect(list.offset < 2_500, "The page must arrive while the scroll is under way.")
    list.settle()
    #expect(list.y("m59") == 450 && loader.isResting)
  }
}

extension ListAxis {
  fileprivate static let both: [ListAxis] = [.vertical, .horizontal]
}
