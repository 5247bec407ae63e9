import ListwrightTesting
import Testing

@MainActor
struct DeletingTests {
  let inbox = Inbox { section, inbox in
    section.actions { mail in RowAction("Flag") { inbox.note("flag", mail) } }
      .onDelete(
        allowing: { $0.id != "c" },
        perform: { mails in
          inbox.note("delete", mails)
          inbox.items.removeAll(where: mails.contains)
        })
  }
  var list: HeadlessList { inbox.list }

  private var buttons: [String] {
    list.settle()
    return list.drawnViews.compactMap { ($0.content as? SwipeButton)?.title }
  }

  private func edit() {
    list.isEditing = true
    list.settle()
  }

  @Test func deleteIsTheOutermostButtonOfTheRowsThatAllowIt() {
    list.strings.delete = "Löschen"
    list.pan(from: point(300, 125), by: -100)
    #expect(buttons == ["Flag"] && list.actions(for: "c", in: "s") == ["Flag"])
    list.press(.escape)
    list.pan(from: point(300, 75), by: -170)
    #expect(buttons == ["Löschen", "Flag"] && list.assistiveActions(for: "b", in: "s") == buttons)
    list.tap(at: point(350, 75))
    list.settle()
    list.pan(from: point(360, 25), by: -350)
    #expect(inbox.log == ["delete b", "delete a"] && inbox.order == "cdef")
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func theControlOfEditModeShowsTheButtonWhichDeletes(direction: ListDirection) {
    func x(_ leading: Double) -> Double { direction == .leftToRight ? leading : 375 - leading }
    list.layoutDirection = direction
    edit()
    #expect(
      list.snapshot.split(separator: "\n").map { $0.contains(" delete mark") } == [
        true, true, false, true, true, true,
      ])
    #expect(["b", "c"].map { list.state(of: $0, in: "s")?.targetSize.width } == [295, 335])
    list.tap(at: point(x(60), 25))
    list.tap(at: point(x(20), 75))
    #expect(buttons == ["Delete"] && inbox.log.isEmpty && inbox.selected == "a")
    inbox.items = messages("xabcdef")
    list.settle()
    list.tap(at: point(x(350), 125))
    #expect(inbox.log == ["delete b"] && inbox.selected == "a" && buttons.isEmpty)
  }

  @Test(arguments: 0..<3) func theButtonGoesWhenTheUserTurnsToSomethingElse(way: Int) {
    edit()
    list.tap(at: point(20, 75))
    #expect(buttons == ["Delete"])
    switch way {
    case 0: list.tap(at: point(200, 175))
    case 1: list.press(.escape)
    default: list.isEditing = false
    }
    #expect(buttons.isEmpty && inbox.selected.isEmpty && list.frame(of: "b", in: "s")?.x == 0)
  }

  @Test func aTileHasNoControlButHasTheMenuAndTheKey() {
    let earlier = inbox.describe
    inbox.describe = { earlier($0, $1).layout(.grid(columns: 3)) }
    edit()
    #expect(!list.snapshot.contains("delete") && list.actions(for: "a", in: "s") == ["Delete", "Flag"])
    list.tap("b", in: "s")
    #expect(list.press(Keystroke(.delete)) && inbox.log == ["delete b"])
  }

  @Test func theKeyDeletesTheSelectedRowsThatAllowItInOneCall() {
    inbox.select("ecb")
    #expect(!list.press(Keystroke(.backspace)) && !list.press(Keystroke(.delete, modifiers: .shift)))
    #expect(list.press(Keystroke(.delete)) && inbox.log == ["delete be"])
  }

  @Test func withNoSelectionTheKeyDeletesOnlyARowThatIsSeenToHaveTheFocus() {
    list.selectionMode = .none
    list.tap("a", in: "s")
    #expect(!list.press(Keystroke(.delete)))
    list.press(.down)
    #expect(list.press(Keystroke(.delete)) && inbox.log == ["delete b"])
  }

  @Test func theKeyGetsTheRowsAsAnUpdateThatIsDueLeavesThem() {
    var texts: [String] = []
    inbox.describe = { section, _ in section.onDelete { texts = $0.map { $0.id + $0.text } } }
    inbox.select("abd")
    list.settle()
    inbox.items = [Message("x"), Message("d", "!"), Message("a")]
    list.press(Keystroke(.delete))
    list.settle()
    #expect(texts == ["d!", "a"])
  }

  @Test func eachSectionIsGivenItsOwnRows() {
    list.show {
      ListSection("one", items: messages("ab")).onDelete { inbox.note("one", $0) }
      ListSection("kept", items: messages("cd"))
      ListSection("two", items: messages("ef")).onDelete { inbox.note("two", $0) }
    }
    list.selection = [ItemKey("c", in: "kept")]
    #expect(!list.press(Keystroke(.delete)))
    list.selectAll()
    list.press(Keystroke(.delete))
    #expect(inbox.log == ["one ab", "two ef"])
  }

  @Test(arguments: [false, true]) func theKeyDeletesAllOfAPagedSelectionOrNone(fails: Bool) async {
    let fixture = PagedFixture(count: 10_000)
    var (deleted, failures) = ([[String]](), 0)
    fixture.list.onActionFailure = { _ in failures += 1 }
    fixture.list.selectionMode = .multiple
    fixture.list.show { fixture.section.onDelete { deleted.append($0.map(\.id)) } }
    await fixture.visit(0)
    fixture.list.selectAll()
    fixture.fails = fails
    fixture.list.press(Keystroke(.delete))
    await fixture.run { deleted.count + failures > 0 }
    #expect(deleted == (fails ? [] : [(0..<10_000).map { "m\($0)" }]) && failures == (fails ? 1 : 0))
  }
}
