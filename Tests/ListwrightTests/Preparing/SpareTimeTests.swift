import SeededRandom
import Testing

@testable import ListwrightTesting

@MainActor
struct SpareTimeTests {
  @Test func theNearestCellsComeFirstAndOnlyInTheTimeThatIsLeft() {
    let screen = CostlyScreen(.grid)
    screen.drawFrame()
    let shown = screen.shownCount
    #expect(screen.measured == Array(0..<shown))
    screen.drawFrame()
    #expect(screen.measured == Array(0..<shown + 2))
    screen.spend(0.004)
    screen.drawFrame()
    #expect(screen.measured == Array(0..<shown + 3))
    for _ in 0..<10 {
      screen.spend(0.006)
      screen.drawFrame()
    }
    #expect(screen.measured.count == shown + 3)
  }

  @Test func whatShowsIsMadeEvenWithNoTimeAtAll() {
    let (screen, free) = (CostlyScreen(.grid), CostlyScreen(.grid) { _ in 0 })
    for _ in 0..<20 {
      screen.spend(1)
      for each in [screen, free] { each.scroll(speed: 9_000, seconds: 0.01) }
      #expect(screen.list.picture == free.list.picture)
    }
  }

  @Test func aListThatSpendsNothingFillsItsWindowAtOnce() {
    let screen = CostlyScreen(.rows) { _ in 0 }
    #expect(screen.list.drawnViews.contains { $0.placement.isNearby } && !screen.list.host.needsIdleTime)
  }

  @Test(arguments: CostlyScreen.Kind.allCases) func aListAtRestAsksForNothing(kind: CostlyScreen.Kind) {
    let screen = CostlyScreen(kind)
    screen.scroll(speed: 2_000, seconds: 0.2)
    screen.rest()
    let host = screen.list.host
    #expect(
      !host.needsPass && !host.needsIdleTime && !host.scene.needsFrame && !screen.list.hasCellsToPrepare)
    let frames = screen.list.drawnViews.map(\.frame)
    #expect(frames.contains { $0.y <= -200 } && frames.contains { $0.maxY >= 990 }, "The window is full.")
  }

  @Test(arguments: [(0.007, 0.002), (0.02, 0.005), (0.003, 0.02)])
  func aListComesToRestThoughNoFrameHasRoomForACell(cell: Double, drawing: Double) {
    let screen = CostlyScreen(.grid) { _ in cell }
    screen.drawFrame()
    for _ in 0..<200 {
      let before = screen.measured.count
      screen.spend(drawing)
      screen.drawFrame()
      #expect(screen.measured.count <= before + 1)
    }
    #expect(!screen.list.hasCellsToPrepare && screen.measured.count > screen.shownCount)
  }

  @Test(arguments: [10.0, 90]) func readyRowsLieBesideTheViewportAtTheirOwnHeights(estimate: Double) {
    let list = HeadlessList.sample()
    list.show { ListSection("s", items: messages(0..<900)).layout(.list(height: .estimated(estimate))) }
    list.scroll(to: "m400", in: "s", at: .start)
    let frames = list.drawnViews.map(\.frame)
    #expect(frames == frames.indices.map { rect(0, frames[0].y + Double($0) * 50, 375, 50) })
    #expect(frames[0].y <= -100 && frames.count >= 14)
  }

  @Test func anUpdateAResizeAndAJumpDoFirstOnlyWhatShows() {
    let screen = CostlyScreen(.rows)
    let changes: [() -> Void] = [
      { screen.list.scroll(to: 9_000, in: "s", at: .center) },
      { screen.list.resize(width: 300, height: 800) },
      { screen.list.scroll(by: 50_000) },
      { screen.list.show(animated: false) { ListSection("s", items: 20_000..<40_000) } },
    ]
    for change in changes {
      screen.rest()
      change()
      let shown = screen.list.visibleItems(Int.self)
      #expect(screen.measured.sorted() == shown)
      screen.list.settle()
      #expect(Set(screen.measured).isStrictSuperset(of: shown))
    }
  }

  @Test func aCellThatIsOutOfDateLeavesTheSceneUntilItIsConfigured() {
    let list = HeadlessList.sample()
    list.measure(Message.self) { _, _ in
      list.spend(0.004)
      return 50
    }
    list.show(messages(0..<50))
    list.settle()
    let cell = list.probe("m10")
    list.show((0..<50).map { Message("m\($0)", "new") })
    #expect(cell != nil && list.probe("m10") == nil && list.probe("m9")?.content?.text == "new")
    list.settle()
    #expect(list.probe("m10") === cell && cell?.content?.text == "new")
  }

  @Test func theRowsAroundAFocusedFieldDoNotWait() {
    let screen = CostlyScreen(.rows)
    screen.list.beginEditing(3, in: "s")
    let next = screen.shownCount
    #expect(screen.list.editingItem == ItemKey(3, in: "s") && screen.list.content(of: next, in: "s") != nil)
  }

  @Test func theWindowLeansFurtherTheFasterTheListMoves() {
    func ahead(speed: Double) -> Int {
      let screen = CostlyScreen(.grid) { _ in 0.001 }
      screen.list.scroll(to: 8_000, in: "s", at: .start)
      screen.rest()
      screen.scroll(speed: speed, seconds: 1)
      let shown = screen.list.visibleItems(Int.self)
      return speed > 0
        ? (screen.measured.max() ?? 0) - shown[shown.count - 1] : shown[0] - (screen.measured.min() ?? 0)
    }
    #expect(ahead(speed: 200) <= 12 && ahead(speed: 2_000) >= 16 && ahead(speed: -2_000) >= 16)
  }

  @Test func whereARequestWillLandIsMadeOnTheWay() {
    let screen = CostlyScreen(.rows) { _ in 0.0005 }
    screen.rest()
    screen.list.scroll(to: 15_000, in: "s", at: .start, animated: true)
    for _ in 0..<5 { screen.drawFrame() }
    #expect(screen.list.frame(of: 15_000, in: "s") == nil && screen.measured.contains(15_000))
    screen.list.settle()
    #expect(screen.list.frame(of: 15_000, in: "s")?.y == 0 && screen.measured.count { $0 == 15_000 } == 1)
  }

  @Test func aShelfIsReadyBeforeItComesIntoView() {
    let screen = CostlyScreen(.shelves)
    screen.rest()
    for _ in 0..<100 {
      let before = screen.measured.count
      screen.list.scroll(by: 20)
      #expect(screen.shownCount > 0 && screen.measured.count == before)
      screen.drawFrame()
    }
    #expect(screen.measured.allSatisfy { $0 % 100 < 4 } && screen.measured.count > 30)
  }

  @Test func aScrollAfterARestMakesNoNewCell() {
    let screen = CostlyScreen(.grid)
    screen.rest()
    let made = screen.list.counts.cellsMade
    screen.scroll(speed: 2_500, seconds: 1)
    #expect(screen.list.counts.cellsMade == made)
  }

  @Test func aListThatHardlyScrollsGetsNoSpareCells() {
    let screen = CostlyScreen(.rows)
    screen.list.show { ListSection("s", items: 0..<4) }
    screen.rest()
    #expect(screen.list.counts.cellsMade == 4)
  }

  @Test func theListCountsItsLatenessAsTheTestDoes() {
    let screen = CostlyScreen(.grid) { _ in 0.007 }
    screen.scroll(speed: 9_000, seconds: 0.2)
    #expect(screen.late > 0.1 && abs(screen.list.lateTime - screen.late) < 1e-9)
  }

  @Test(arguments: [-1, .nan, .infinity] as [Double]) func aBadTimeOrRateIsReportedAndLeftOut(number: Double)
  {
    let list = HeadlessList.sample()
    list.spend(number)
    list.frameRate = number
    list.advance(by: 1)
    #expect(list.frameRate == 60 && list.lateTime == 0 && list.diagnostics.count == 2)
  }

  @Test func aRowThatScrollsInDuringAnAnimationKeepsItsDistance() throws {
    let list = HeadlessList.sample()
    list.animation.duration = 10
    list.show(messages(0..<100))
    list.settle()
    list.show(messages(0..<3) + messages(4..<100))
    for _ in 0..<20 {
      list.advance(by: 0.01)
      list.scroll(by: 30)
      let frames = list.visibleIDs.suffix(5).compactMap { list.frame(of: $0, in: "s") }
      #expect(zip(frames, frames.dropFirst()).allSatisfy { abs($0.maxY - $1.y) < 0.01 })
      #expect(try #require(frames.last).maxY >= 500)
    }
  }

  @Test(arguments: [true, false]) func rowsThatSlideInOrOutKeepTheirSpacing(inserts: Bool) {
    let list = HeadlessList.sample()
    func show(_ items: [Message]) {
      list.show { ListSection("s", items: items).layout(.list(spacing: 20)) }
    }
    let (all, fewer) = (messages(0..<100), messages(0..<2) + messages(4..<100))
    show(inserts ? fewer : all)
    list.settle()
    show(inserts ? all : fewer)
    for _ in 0..<20 {
      list.advance(by: 0.02)
      let frames = list.visibleIDs.suffix(3).compactMap { list.frame(of: $0, in: "s") }
      #expect(zip(frames, frames.dropFirst()).allSatisfy { abs($1.y - $0.maxY - 20) < 0.01 })
    }
  }

  /// The model test has neither waterfalls, flows nor learned estimates, in all of which one measurement moves other rows.
  @Test(arguments: [0, 1, 2, 3, 21, 24, 29]) func costsChangeNoPictureInAnyLayout(seed: Int) {
    let layouts: [SectionLayout] = [
      .list(), .grid(columns: 3), .waterfall(columns: 3), .flow(measuring: .size),
      .carousel(width: .absolute(120)),
    ]
    func play(isCostly: Bool) -> [String] {
      var (random, costs) = (SeededRandom(seed: seed), SeededRandom(seed: ~seed))
      let list = HeadlessList(width: 375, height: 500)
      list.axis = seed % 4 == 3 ? .horizontal : .vertical
      list.measureSize(Int.self) { item, _ in
        if isCostly { list.spend(.random(in: 0...0.01, using: &costs)) }
        return ListSize(width: Double(40 + item * 31 % 120), height: Double(30 + item * 73 % 170))
      }
      var sections = (0..<6).map { (items: Array($0 * 100..<$0 * 100 + 60), layout: layouts.pick(&random)) }
      func show(animated: Bool) {
        list.show(animated: animated) {
          for (id, section) in sections.enumerated() {
            ListSection(id, items: section.items).header(-1 - id, pinned: id % 2 == 0).layout(section.layout)
          }
        }
      }
      show(animated: false)
      return (0..<80).map { step in
        let section = Int.random(in: 0..<6, using: &random)
        switch Int.random(in: 0..<10, using: &random) {
        case 0: list.scroll(by: .random(in: -3_000...3_000, using: &random))
        case 1:
          list.scroll(
            to: sections[section].items.pick(&random), in: section, at: .center,
            animated: .random(using: &random))
        case 2:
          for index in sections.indices {
            sections[index].items.remove(at: .random(in: 0..<40, using: &random))
            sections[index].items.insert(1_000 + step * 6 + index, at: .random(in: 0..<40, using: &random))
          }
          show(animated: .random(using: &random))
        case 3: list.resize(width: [320, 375].pick(&random), height: [400, 500].pick(&random))
        case 4: list.settle()
        case 5: list.pan(from: point(200, 200), by: -150, velocity: -900)
        default: list.scroll(by: .random(in: -150...250, using: &random))
        }
        list.advance(by: 1.0 / 30)
        return list.picture
      }
    }
    let difference = zip(play(isCostly: false), play(isCostly: true)).first { $0 != $1 }
    let lines = difference.map {
      Set($0.split(separator: "\n")).symmetricDifference($1.split(separator: "\n"))
    }
    #expect(lines == nil)
  }
}
