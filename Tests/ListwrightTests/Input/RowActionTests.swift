import ListwrightTesting
import Testing

@MainActor
final class RowActionTests {
  let list = HeadlessList.sample()
  var done: [String] = []

  func show(_ items: [Message]) {
    list.show {
      ListSection("s", items: items)
        .onSelect { [unowned self] in done.append("tap \($0.id)") }
        .actions { [unowned self] message in
          message.id == "z"
            ? []
            : ["Delete", "Flag"].map { title in
              RowAction(title) { self.done.append("\(title) \(message.id)\(message.text)") }
            }
        }
    }
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func aSwipeRevealsButtonsAtTheTrailingEdge(direction: ListDirection) {
    let sign = direction == .leftToRight ? 1.0 : -1
    list.layoutDirection = direction
    show(messages("ab"))
    list.pan(from: point(200, 75), by: -100 * sign)
    list.settle()
    #expect(list.frame(of: "b", in: "s")?.x == -160 * sign)
    show([Message("b", "'")])
    list.settle()
    list.tap(at: point(187.5 + 60 * sign, 25))
    list.settle()
    #expect(done == ["Flag b'"] && list.snapshot == "s b (0, 0, 375, 50)")
  }

  @Test func aShortSwipeClosesAndOneRightAcrossPerformsTheFirstAction() {
    show(messages("az"))
    #expect(!list.pan(from: point(200, 75), by: -100))
    list.pan(from: point(200, 25), by: -30)
    list.settle()
    #expect(list.frame(of: "a", in: "s")?.x == 0)
    list.pan(from: point(360, 25), by: -340)
    #expect(done == ["Delete a"])
  }

  @Test func aTapElsewhereAScrollOrEscapeOnlyClosesTheRow() {
    show(messages(0..<30))
    for close in [
      { self.list.tap(at: point(50, 200)) }, { self.list.scroll(by: 1) }, { self.list.press(.escape) },
    ] {
      list.pan(from: point(200, 25), by: -150)
      list.settle()
      #expect(list.snapshot.contains("[action] Delete"))
      close()
      list.settle()
      #expect(!list.snapshot.contains("[action]"))
    }
    #expect(done.isEmpty)
  }

  @Test func aMenusActionFindsItsRowByIDWhenItIsChosen() throws {
    show(messages("ab"))
    #expect(list.actions(for: "b", in: "s") == ["Delete", "Flag"])
    let menu = list.engine.input.menuEntries(for: try #require(list.drawnViews.last).placement.view)
    show([Message("b", "'")])
    list.settle()
    menu[1].perform()
    show(messages("a"))
    list.settle()
    menu[0].perform()
    #expect(list.perform("Flag", on: "a", in: "s") && !list.perform("Other", on: "a", in: "s"))
    #expect(done == ["Flag b'", "Flag a"])
  }
}
