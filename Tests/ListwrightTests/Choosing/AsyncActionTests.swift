import ListwrightTesting
import Testing
import Waiting

@MainActor
final class AsyncActionTests {
  private let inbox = Inbox()
  private var mayReturn = false
  private var list: HeadlessList { inbox.list }

  init() {
    inbox.describe = { [unowned self] section, inbox in
      section.onSelect { inbox.note("tap", $0) }.actions { mail in
        RowAction("Boost", systemImage: "star") { await self.work("boost", [mail]) }
        RowAction("Flag") { inbox.note("flag", mail) }
      }
    }
  }

  private func work(_ name: String, _ mails: [Message]) async {
    inbox.note(name, mails)
    _ = await eventually { mayReturn }
    inbox.note(Task.isCancelled ? "cancelled" : "done", mails)
  }

  private func x(_ id: String) -> Double? {
    list.settle()
    return list.frame(of: id, in: "s")?.x
  }

  private var buttons: [SwipeButton] {
    list.settle()
    return list.drawnViews.compactMap { $0.content as? SwipeButton }
  }

  private func startBySwipe() async {
    list.pan(from: point(300, 75), by: -170)
    list.settle()
    list.tap(at: point(350, 75))
    await wait { inbox.log == ["boost b"] }
  }

  private func finish(leaving log: [String]) async {
    mayReturn = true
    await wait { inbox.log.count >= log.count }
    #expect(inbox.log == log)
  }

  @Test(arguments: [false, true]) func theRowStaysOpenUntilTheActionReturns(isFullSwipe: Bool) async {
    if isFullSwipe { list.pan(from: point(360, 75), by: -350) } else { await startBySwipe() }
    await wait { inbox.log == ["boost b"] }
    #expect(x("b") == -160 && buttons.map(\.isEnabled) == [false, true])
    #expect(buttons.first?.image == .symbol(apple: "star", gtk: "star"))
    await finish(leaving: ["boost b", "done b"])
    await wait { x("b") == 0 }
  }

  @Test func theRestOfTheListGoesOnWorking() async {
    inbox.items = messages("abcdefghijklmnop")
    await startBySwipe()
    list.tap("d", in: "s")
    list.scroll(by: 20)
    inbox.items = messages("axbcdefghijklmnop")
    #expect(x("b") == -160 && x("x") == 0)
    await finish(leaving: ["boost b", "tap d", "done b"])
  }

  @Test func noWayStartsItTwiceForOneRow() async {
    await startBySwipe()
    list.tap(at: point(350, 75))
    list.pan(from: point(200, 75), by: -190)
    list.press(.escape)
    inbox.items = [Message("b", "changed")] + messages("acd")
    #expect(x("b") == 0 && list.assistiveActions(for: "b", in: "s") == ["Flag"])
    list.pan(from: point(360, 25), by: -350)
    list.settle()
    list.perform("Boost", on: "b", in: "s")
    list.perform("Flag", on: "b", in: "s")
    list.perform("Boost", on: "c", in: "s")
    await wait { inbox.log.count == 3 }
    #expect(inbox.log == ["boost b", "flag b", "boost c"])
    mayReturn = true
    await wait { list.assistiveActions(for: "b", in: "s") == ["Boost", "Flag"] }
  }

  @Test func twoChoicesInOneTurnStartItOnce() async {
    for _ in 0..<2 { list.perform("Boost", on: "b", in: "s") }
    await finish(leaving: ["boost b", "done b"])
  }

  @Test func aMenusActionIsDisabledForAnySelectionThatHasABusyRow() async {
    inbox.describe = { [unowned self] section, _ in
      section.menu { mails in RowAction("Send") { await self.work("send", mails) } }
    }
    inbox.select("ab")
    list.perform("Send", on: "a", in: "s")
    for ids in ["bc", "cd"] {
      inbox.select(ids)
      list.perform("Send", on: "c", in: "s")
    }
    await wait { inbox.log.count == 2 }
    #expect(inbox.log == ["send ab", "send cd"])
    mayReturn = true
    await wait { inbox.log.count == 4 }
  }

  @Test func aHeadersActionIsNotStartedTwice() async {
    list.show { [self] in
      for id in ["one", "two"] {
        ListSection(id, items: messages("a")).header(id).headerMenu {
          RowAction("Sync") { await self.work(id, []) }
        }
      }
    }
    for id in ["one", "one", "two"] { list.perform("Sync", onHeaderOf: id) }
    await wait { inbox.log.count == 2 }
    #expect(inbox.log == ["one ", "two "])
    mayReturn = true
    await wait { inbox.log.count == 4 }
  }

  @Test func itOutlastsItsRowAndNoOtherRowIsLeftOpen() async {
    await startBySwipe()
    inbox.items = messages("acd")
    #expect(x("c") == 0 && buttons.isEmpty)
    await finish(leaving: ["boost b", "done b"])
  }

  @Test func itsReturnDoesNotCloseAnotherRow() async {
    await startBySwipe()
    list.pan(from: point(300, 175), by: -170)
    #expect(x("b") == 0 && x("d") == -160 && buttons.map(\.isEnabled) == [true, true])
    await finish(leaving: ["boost b", "done b"])
    #expect(x("d") == -160)
  }

  @Test func aDeletionThatAsksFirstHoldsItsRowAndIgnoresTheKey() async {
    inbox.describe = { [unowned self] section, _ in section.onDelete { await self.work("ask", $0) } }
    inbox.select("b")
    list.pan(from: point(360, 75), by: -350)
    await wait { inbox.log == ["ask b"] }
    list.press(Keystroke(.delete))
    #expect(x("b") == -80)
    await finish(leaving: ["ask b", "done b"])
    await wait { x("b") == 0 }
  }
}
