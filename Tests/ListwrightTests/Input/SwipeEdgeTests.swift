import ListwrightTesting
import Testing

@MainActor
struct SwipeEdgeTests {
  private func inbox(allowsFullSwipe: Bool = true, isEnabled: Bool = true) -> Inbox {
    Inbox { section, inbox in
      section.leadingActions(allowsFullSwipe: allowsFullSwipe) { mail in
        RowAction(
          "Read", image: .symbol(apple: "envelope", gtk: "mail-read"), color: .accent, isEnabled: isEnabled
        ) { inbox.note("read", mail) }
        RowAction.separator
        RowAction("Remind me tomorrow") { inbox.note("remind", mail) }
      }
      .actions(allowsFullSwipe: allowsFullSwipe) { mail in
        if mail.id != "c" { RowAction("Delete", isDestructive: true) { inbox.note("delete", mail) } }
      }
    }
  }

  private func buttons(of list: HeadlessList) -> [(button: SwipeButton, frame: ListRect)] {
    list.settle()
    return list.drawnViews.compactMap { view in (view.content as? SwipeButton).map { ($0, view.frame) } }
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func aSwipeFromTheLeadingEdgeRevealsItsOwnButtons(direction: ListDirection) {
    let inbox = inbox()
    inbox.list.layoutDirection = direction
    let isMirrored = direction == .rightToLeft
    #expect(inbox.list.pan(from: point(180, 75), by: isMirrored ? -120 : 120))
    let shown = buttons(of: inbox.list)
    #expect(shown.map(\.button.title) == ["Read", "Remind me tomorrow"])
    #expect(shown.map(\.frame.x) == (isMirrored ? [295, 215] : [0, 80]))
    #expect(
      shown.first?.button.color == .accent
        && shown.first?.button.image == .symbol(apple: "envelope", gtk: "mail-read"))
    #expect(inbox.list.frame(of: "b", in: "s")?.x == (isMirrored ? -160 : 160))
    inbox.list.tap(at: point(isMirrored ? 250 : 120, 75))
    #expect(inbox.log == ["remind b"])
  }

  @Test func buttonsFitTheirTitlesInTheAppsOwnCell() {
    let inbox = inbox()
    inbox.list.register(Probe<SwipeButton>.self)
    inbox.list.measureSize(SwipeButton.self) { button, size in
      ListSize(width: Double(button.title.count) * 8, height: size.height)
    }
    inbox.list.pan(from: point(180, 75), by: 150)
    #expect(buttons(of: inbox.list).map(\.frame) == [rect(0, 50, 80, 50), rect(80, 50, 144, 50)])
    #expect(inbox.list.drawnViews.count { $0.cell is Probe<SwipeButton> } == 2)
  }

  @Test(arguments: [Double.nan, -5, .infinity])
  func aButtonThatMeasuresNonsenseStillLeavesTheRowInSight(width: Double) {
    let inbox = inbox()
    inbox.list.measureSize(SwipeButton.self) { _, size in ListSize(width: width, height: size.height) }
    inbox.list.pan(from: point(180, 75), by: -200)
    #expect(buttons(of: inbox.list).map(\.frame.width) == [width == .infinity ? 262.5 : 80])
  }

  @Test(arguments: [true, false])
  func aFullSwipePerformsTheFirstActionUnlessItIsTurnedOff(isAllowed: Bool) {
    let inbox = inbox(allowsFullSwipe: isAllowed)
    inbox.list.pan(from: point(10, 25), by: 360)
    inbox.list.settle()
    inbox.list.pan(from: point(360, 75), by: -360)
    inbox.list.settle()
    #expect(inbox.log == (isAllowed ? ["read a", "delete b"] : []))
    #expect(inbox.list.frame(of: "b", in: "s")?.x == (isAllowed ? 0 : -80))
  }

  @Test func aDisabledActionCannotBeSwipedTappedOrPerformed() {
    let inbox = inbox(isEnabled: false)
    inbox.list.pan(from: point(10, 25), by: 360)
    #expect(buttons(of: inbox.list).map(\.button.isEnabled) == [false, true])
    inbox.list.tap(at: point(40, 25))
    #expect(buttons(of: inbox.list).count == 2)
    #expect(!inbox.list.perform("Read", on: "a", in: "s"))
    #expect(inbox.list.assistiveActions(for: "a", in: "s") == ["Delete", "Remind me tomorrow"])
    #expect(inbox.log.isEmpty)
  }

  @Test func aPanWithNothingToRevealIsLeftAlone() {
    let inbox = inbox()
    #expect(!inbox.list.pan(from: point(180, 125), by: -100))
    #expect(inbox.list.pan(from: point(180, 125), by: 100))
    inbox.list.settle()
    #expect(inbox.list.pan(from: point(250, 125), by: -300), "An open row can be pushed shut.")
    #expect(buttons(of: inbox.list).isEmpty)
  }

  @Test func pushingAnOpenRowShutDoesNotFireTheOtherEdge() {
    let inbox = inbox()
    inbox.list.pan(from: point(180, 25), by: -80)
    inbox.list.settle()
    inbox.list.pan(from: point(5, 25), by: 700)
    #expect(buttons(of: inbox.list).isEmpty && inbox.log.isEmpty)
  }
}
