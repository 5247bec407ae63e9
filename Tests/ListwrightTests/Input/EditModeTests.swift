import ListwrightTesting
import Testing

@MainActor
struct EditModeTests {
  private func editing(_ items: [Message] = messages("abcdef")) -> Inbox {
    let inbox = Inbox(items) { section, inbox in
      section.onSelect { inbox.note("select", $0) }.onActivate { inbox.note("open", $0) }.selectable {
        $0.id != "d"
      }
      .actions { _ in RowAction("Delete") {} }
      .onMove(allowing: { $0.item.id != AnyHashable("f") }, perform: { $0.apply(to: &inbox.items) })
    }
    inbox.list.selectionMode = .none
    inbox.list.isEditing = true
    inbox.list.settle()
    return inbox
  }

  private func trim(_ id: String, in list: HeadlessList) -> RowTrim? {
    list.drawnViews.first { $0.identity?.item == AnyHashable(id) }?.placement.trim
  }

  @Test(arguments: [false, true])
  func everyTapTogglesAndNothingElseHappens(actsAsFinger: Bool) {
    let inbox = editing()
    inbox.list.actsAsFinger = actsAsFinger
    for id in ["a", "c", "d", "e", "a"] { inbox.list.tap(id, in: "s") }
    inbox.list.doubleClick("b", in: "s")
    inbox.list.tap(at: point(100, 450))
    #expect(inbox.selected == "ce" && inbox.log.isEmpty)
    #expect(!inbox.list.pan(from: point(100, 25), by: -100))
    #expect(inbox.list.selectionMode == .none)
    inbox.list.isEditing = false
    inbox.list.tap("a", in: "s")
    #expect(inbox.selected == "" && inbox.log.first == "select a")
  }

  @Test func arrowsLeaveTheMarksAloneAndReturnToggles() {
    let inbox = editing()
    inbox.list.tap("a", in: "s")
    for key: Keystroke.Key in [.down, .down, .return] { inbox.list.press(key) }
    #expect(inbox.selected == "ac" && inbox.log.isEmpty)
  }

  @Test func marksAndHandlesSlideInBesideTheCells() {
    let inbox = editing()
    #expect(inbox.ids(\.isEditing) == "abcdef")
    #expect(
      inbox.list.snapshot.split(separator: "\n").map { $0.split(separator: ")").dropFirst().joined() } == [
        " mark handle", " mark handle", " mark handle", " handle", " mark handle", " mark",
      ])
    let frames = trim("a", in: inbox.list)?.frames(in: ListSize(width: 375, height: 50))
    #expect(
      frames?.cell == rect(40, 0, 295, 50) && frames?.mark == rect(0, 0, 40, 50)
        && frames?.handle == rect(335, 0, 40, 50))
    #expect(inbox.list.state(of: "a", in: "s")?.targetSize.width == 295)

    inbox.list.isEditing = false
    var progress: [Double] = []
    for _ in 0..<40 {
      inbox.list.advance(by: 1 / 60)
      progress.append(trim("a", in: inbox.list)?.progress ?? 0)
    }
    #expect(progress == progress.sorted(by: >) && progress[0] < 1 && progress[0] > 0.5)
    #expect(trim("a", in: inbox.list) == nil)
  }

  @Test func narrowedRowsAreMeasuredAgainAndTheReaderStaysPut() {
    let inbox = Inbox(messages(0..<200))
    inbox.list.measure(Message.self) { _, width in width < 375 ? 70 : 50 }
    inbox.list.scroll(to: "m100", in: "s", at: .start)
    inbox.list.scroll(by: 10)
    let before = inbox.list.y("m100")
    for isEditing in [true, false] {
      inbox.list.isEditing = isEditing
      inbox.list.settle()
      #expect(inbox.list.frame(of: "m100", in: "s") == rect(0, before ?? .nan, 375, isEditing ? 70 : 50))
    }
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func aDragAcrossTheMarksSelectsARunAndOneFromACheckedMarkClearsIt(direction: ListDirection) {
    let inbox = editing()
    inbox.list.layoutDirection = direction
    inbox.list.actsAsFinger = true
    let x: Double = direction == .leftToRight ? 20 : 355
    inbox.list.drag(from: point(x, 75), to: point(200, 290))
    #expect(inbox.selected == "bcef")
    inbox.list.drag(from: point(x, 225), to: point(x, 125))
    #expect(inbox.selected == "bf")
    inbox.list.drag(from: point(200, 25), to: point(200, 225))
    #expect(inbox.selected == "bf", "Away from the marks a finger scrolls.")
  }

  @Test func aRunThatTurnsBackRestoresWhatItHadPassed() {
    let inbox = editing()
    inbox.select("c")
    inbox.list.settle()
    #expect(inbox.list.begin(GestureStart(.grab, at: point(20, 25), by: .finger)))
    inbox.list.drag(to: point(20, 275))
    #expect(inbox.selected == "abcef")
    inbox.list.drag(to: point(20, 30))
    #expect(inbox.selected == "ac")
  }

  @Test func aHandleLiftsItsRowWithNoLongPress() {
    let inbox = editing()
    inbox.list.actsAsFinger = true
    inbox.list.drag(from: point(355, 25), to: point(355, 140))
    #expect(inbox.order == "bcadef")
  }

  @Test func inAGridTheMarkLiesOverTheCorner() {
    let inbox = Inbox { section, _ in section.layout(.grid(columns: 3, height: .fixed(100))) }
    inbox.list.isEditing = true
    inbox.list.settle()
    let frames = trim("b", in: inbox.list)?.frames(in: ListSize(width: 125, height: 100))
    #expect(
      frames?.cell == rect(0, 0, 125, 100) && frames?.mark == rect(0, 0, 40, 40) && frames?.handle == nil)
    inbox.list.drag(from: point(140, 20), to: point(180, 150))
    #expect(inbox.selected == "bcde")
  }
}
