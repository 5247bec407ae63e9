import ListwrightTesting
import Testing

/// Headers that collapse, and badges that stick beside runs of rows.
@MainActor
struct StickingTests {
  let list = HeadlessList.sample()

  func showUnderCollapsingHeader(_ items: [Message] = messages(0..<100), collapsed: Double = 60) {
    list.show(animated: false) {
      ListHeader(Title("top"), height: 200, collapsingTo: collapsed)
      ListSection("s", items: items).header(Title("s"), height: .fixed(40), pinned: true)
    }
  }

  var headerState: CellState? { list.drawnViews.first { $0.content as? Title == Title("top") }?.state }

  @Test func theHeaderShrinksAndThenStaysAboveTheSectionsHeaders() {
    showUnderCollapsingHeader()
    list.scroll(by: 70)
    #expect(list.frame(showing: Title("top")) == rect(0, 0, 375, 130) && list.y("m0") == 170)
    #expect(headerState?.collapsedFraction == 0.5 && headerState?.isStuck == false)
    list.scroll(by: 1_000)
    #expect(list.frame(showing: Title("top"))?.height == 60 && list.frame(showing: Title("s"))?.y == 60)
    #expect(headerState?.collapsedFraction == 1 && headerState?.isStuck == true)
    list.scroll(to: "m50", in: "s", at: .start)
    #expect(list.y("m50") == 100)
    showUnderCollapsingHeader(messages(200..<210) + messages(0..<100))
    #expect(list.y("m50") == 100)
  }

  @Test func theHeaderStretchesUnderAPull() {
    showUnderCollapsingHeader()
    list.pull(by: 50)
    #expect(
      list.frame(showing: Title("top")) == rect(0, 0, 375, 250) && headerState?.stretch == 50
        && list.offset == -50)
    list.isDragging = false
    #expect(list.frame(showing: Title("top"))?.height == 200 && headerState?.stretch == 0)
  }

  @Test func aCollapsedHeightAboveTheFullOneIsReported() {
    showUnderCollapsingHeader(collapsed: 300)
    list.scroll(by: 1_000)
    #expect(list.frame(showing: Title("top"))?.height == 200 && list.diagnostics.count == 1)
  }

  func showRuns(_ numbers: Range<Int>) {
    list.show(animated: false) {
      ListSection("s", items: numbers).layout(.list(height: .fixed(50), insets: ListInsets(leading: 48)))
        .header(Title("day"), height: .fixed(40), pinned: true)
        .stickyBadge(size: ListSize(width: 32, height: 32), inset: 8, runsBy: { $0 / 100 }) {
          ListRow(Title("run \($0 / 100)"))
        }
    }
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func aBadgeSticksUnderTheHeaderUntilItsRunPushesItOff(direction: ListDirection) {
    list.layoutDirection = direction
    showRuns(0..<300)
    list.scroll(by: 3_000)
    #expect(list.frame(showing: Title("run 0")) == rect(direction == .leftToRight ? 8 : 335, 40, 32, 32))
    list.scroll(by: 1_980)
    #expect(list.frame(showing: Title("run 0"))?.y == 28 && list.frame(showing: Title("run 1"))?.y == 60)
    let depths = ["run 0", "day"].map { title in
      list.drawnViews.first { $0.content as? Title == Title(title) }?.placement.depth ?? 0
    }
    #expect(depths[0] < depths[1] && list.frame(showing: Title("day"))?.y == 0)
  }

  @Test func aRunThatGainsAFirstItemKeepsOneBadge() {
    showRuns(50..<300)
    list.scroll(by: 1_000)
    showRuns(0..<300)
    #expect(list.drawnViews.filter { $0.identity?.kind == .stickyBadge }.map(\.frame.y) == [40])
    #expect(list.frame(of: 70, in: "s")?.y == 40)
  }

  @Test(arguments: [(0, 2), (2, 0)]) func aHeaderThatSticksOrComesLooseInAnAnimatedUpdateDoesNotFly(
    from: Int, to: Int
  ) {
    func show(_ count: Int, animated: Bool) {
      list.show(animated: animated) {
        ListSection("s", items: messages(0..<count)).header(Title("s"), height: .fixed(40), pinned: true)
      }
    }
    show(100, animated: false)
    list.scroll(to: "m\(from)", in: "s", at: .start)
    #expect(list.offset == Double(from * 50))
    show(101, animated: true)
    list.scroll(to: "m\(to)", in: "s", at: .start)
    #expect(list.offset == Double(to * 50) && list.frame(showing: Title("s"))?.y == 0)
  }
}
