import ListwrightTesting
import Testing

@MainActor
struct TransitionTests {
  let list = HeadlessList.sample()

  init() {
    list.animation = ListAnimation(duration: 1, curve: .linear)
  }

  func start(_ old: [Message], _ new: [Message]) {
    list.show(old)
    list.settle()
    list.show(new)
  }

  @Test func removedRowsFadeInsertedOnesAppearAndTheRestSlide() {
    start(messages("abc"), messages("acd"))
    list.advance(by: 0.5)
    #expect(
      list.snapshot == """
        s a (0, 0, 375, 50)
        s c (0, 75, 375, 50)
        s d (0, 100, 375, 50) opacity 0.5
        s b (0, 50, 375, 50) opacity 0.5 removed
        """)
    #expect(list.visibleIDs == ["a", "c", "d"])
  }

  @Test func aSizeChangeAnimatesAndTheCellIsToldItsTarget() {
    start(messages("ab"), [Message("a", height: 150), Message("b")])
    list.advance(by: 0.25)
    #expect(list.frame(of: "a", in: "s")?.height == 75 && list.y("b") == 75)
    #expect(list.state(of: "a", in: "s")?.targetSize == ListSize(width: 375, height: 150))
  }

  @Test func interruptedUpdatesEndRightAndCallEachCompletionOnceWhenItsAnimationEnds() {
    var completed: [String] = []
    list.show(messages("abc")) { completed.append("abc") }
    list.settle()
    for ids in ["ac", "cd", "d"] {
      list.show(messages(ids)) { completed.append(ids) }
      list.advance(by: 0.4)
    }
    #expect(completed == ["abc", "ac"])
    list.settle()
    #expect(completed == ["abc", "ac", "cd", "d"])
    #expect(list.snapshot == "s d (0, 0, 375, 50)")
  }

  @Test(arguments: [ListAnimation.Curve.spring, .bouncy, .easeInOut, .linear], 0..<25)
  func noVisibleFrameJumpsWhenAnAnimationIsInterrupted(curve: ListAnimation.Curve, tick: Int) {
    let all = messages(0..<40)
    let interruptions: [(HeadlessList) -> Void] = [
      { $0.show(all) },
      { $0.show(all.reversed()) },
      { $0.show([]) },
      { list in list.show { ListSection("s", items: all).layout(.grid(columns: 3, height: .fixed(80))) } },
      { $0.resize(width: 375, height: 520) },
    ]
    for interrupt in interruptions {
      let list = HeadlessList.sample()
      list.animation.curve = curve
      list.show(all)
      list.scroll(by: 200)
      list.show(Array(all[..<5] + [all[30], Message("x")] + all[8..<12].reversed() + all[15..<30]))
      list.advance(by: Double(tick) / 60)
      let before = list.drawnViews.filter { $0.isVisible && $0.placement.opacity > 0 }
      interrupt(list)
      let after = list.drawnViews
      for view in before {
        let same = after.first { $0.cell === view.cell }
        #expect(
          abs((same?.frame.y ?? .nan) - view.frame.y) < 1e-6
            && same?.content as? Message == view.content as? Message)
        #expect(abs((same?.placement.opacity ?? .nan) - view.placement.opacity) < 1e-6)
      }
      for view in after
      where view.isVisible && view.frame.y < 500 && !before.contains(where: { $0.cell === view.cell }) {
        #expect(view.placement.opacity < 1e-6, "\(view.content) popped in")
      }
    }
  }

  @Test func scrollingDuringAnAnimationMovesEverythingByTheSameDistance() {
    start(messages(0..<40), messages(0..<3) + messages(100..<108) + messages(4..<40))
    list.advance(by: 0.3)
    let before = list.drawnViews.filter(\.isVisible)
    list.scroll(by: 30)
    let after = list.drawnViews
    for view in before { #expect(after.first { $0.cell === view.cell }?.frame.y == view.frame.y - 30) }
  }

  @Test func rowsThatWereFarAwaySlideInFromJustOutsideAndKeepTheirDistances() throws {
    start(messages(0..<1_000), messages(0..<2) + messages(900..<1_000))
    #expect(list.y("m900") == nil)
    list.advance(by: 0.5)
    let top = try #require(list.y("m900"))
    #expect((300...400).contains(top) && list.y("m901") == top + 50)
    #expect(list.opacity(of: "m900", in: "s") == 1)
  }

  @Test func rowsThatArePushedFarAwaySlideOutAtAnEvenPace() throws {
    start(messages(0..<10), messages(0..<2) + messages(100..<1_000) + messages(2..<10))
    list.advance(by: 0.5)
    let top = try #require(list.y("m2"))
    #expect((300...400).contains(top) && list.y("m3") == top + 50)
    list.settle()
    #expect(list.probe("m2") == nil)
  }

  @Test func aRowThatComesBackWhileFadingGetsItsViewBack() {
    list.show(messages("ab"))
    let cell = list.probe("b")
    list.show(messages("a"))
    list.advance(by: 0.5)
    list.show(messages("ab"))
    #expect(list.probe("b") === cell && list.opacity(of: "b", in: "s") == 0.5)
    #expect(list.counts.cellsMade == 2)
  }

  @Test(arguments: [
    (RowTransition.fade, rect(0, 50, 375, 50)), (.slide, rect(0, 25, 375, 50)),
    (.slideAcross, rect(187.5, 50, 375, 50)), (.unfold, rect(0, 50, 375, 25)),
  ])
  func theAppChoosesHowRowsEnterAndLeave(transition: RowTransition, halfway: ListRect) {
    for ids in ["a", "ab", "a"] {
      let isFirst = list.counts.cellsMade == 0
      list.show { ListSection("s", items: messages(ids)).transition(transition) }
      list.advance(by: 0.5)
      if !isFirst {
        #expect(list.frame(of: "b", in: "s") == halfway)
        #expect(list.drawnViews.last?.placement.layoutSize.height == 50)
      }
      list.settle()
    }
  }

  @Test func anUpdateThatIsNotAnimatedEndsRunningAnimationsOnlyIfItMovesItems() {
    var completions = 0
    list.show(messages("abc"))
    list.settle()
    list.show(messages("ac")) { completions += 1 }
    list.advance(by: 0.5)
    list.show([Message("a", "new"), Message("c")], animated: false)
    #expect(list.y("c") == 75 && completions == 0)
    list.show(messages("acd"), animated: false)
    #expect(list.y("c") == 50 && list.y("b") == nil && completions == 1)
  }

  @Test func anUpdateThatIsNotAnimatedPutsBackRowsThatWereLeavingAtOnce() {
    start(messages(0..<10), messages(1..<2) + messages(100..<200) + messages(2..<10))
    list.advance(by: 0.5)
    list.show(messages(0..<10), animated: false)
    let atOnce = list.snapshot
    list.settle()
    #expect(atOnce == list.snapshot && list.visibleIDs.count == 10)
  }

  @Test(arguments: [0, -1, Double.nan, 1])
  func nothingAnimatesWithReducedMotionOrNoDuration(duration: Double) {
    list.reducesMotion = duration == 1
    list.animation.duration = duration
    start(messages("abc"), messages("c"))
    #expect(list.snapshot == "s c (0, 0, 375, 50)")
  }

  @Test func leavingTheScreenEndsAnimationsAndCallsTheirCompletions() {
    var completions = 0
    list.show(messages("abc"))
    list.settle()
    list.show(messages("c")) { completions += 1 }
    list.advance(by: 0.2)
    list.isOnScreen = false
    #expect(completions == 1)
    list.isOnScreen = true
    #expect(list.snapshot == "s c (0, 0, 375, 50)")
  }
}
