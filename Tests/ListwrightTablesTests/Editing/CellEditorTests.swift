import Foundation
import ListwrightTesting
import Testing

@MainActor struct CellEditorTests {
  let sheet = Sheet()
  var list: HeadlessList { sheet.list }

  @Test func typingReplacesAndReturnAndTabCommitAndMoveOn() {
    sheet.click(1, "Name")
    list.pressKeys("Big Bolt")
    #expect(sheet.calls.isEmpty && list.columnTexts(of: 1, in: "t").first == "Big Bolt")
    list.press(.tab)
    list.pressKeys("1,200")
    list.press(.return)
    list.pressKeys("7")
    list.press(.tab, modifiers: .shift)
    #expect(sheet.items[1...2].map { "\($0.name) \($0.stock)" } == ["Big Bolt 1200", "a2 7"])
    #expect(sheet.calls == [1, 1, 1] && sheet.copied == "a2")
  }

  @Test(arguments: 0..<4) func theOtherWaysOpenTheEditorOnTheValue(way: Int) {
    list.actsAsFinger = way == 3
    sheet.click(12, "Stock")
    switch way {
    case 0: list.press(.return)
    case 1: list.press(.function(2))
    case 2: list.doubleClick(12, in: "t")
    default: sheet.click(12, "Stock")
    }
    #expect(list.editingItem == ItemKey(12, in: "t"))
    list.pressKeys("34")
    list.press(.backspace)
    list.press(.return)
    #expect(sheet[12]?.stock == 123 && list.editingItem == nil)
  }

  @Test func escapeAndAnUntouchedEditorChangeNothing() {
    sheet.click(1, "Name")
    list.pressKeys("x")
    list.press(.escape)
    list.press(.function(2))
    list.press(.return)
    #expect(sheet.calls.isEmpty && list.columnTexts(of: 1, in: "t").first == "a1" && sheet.copied == "a2")
  }

  @Test(arguments: [
    ("12x", "Enter a number, such as 12."), ("-1", "No debts."), ("1.5", "Enter a whole number."),
  ])
  func anErrorShowsAtTheCellAndKeepsTheText(text: String, error: String) {
    sheet.enter(text, 1, "Stock")
    sheet.click(4, "Name")
    #expect(sheet.state.cellError == error && list.snapshot.contains("[note: \(error)]"))
    #expect(list.columnTexts(of: 1, in: "t")[1] == text && sheet.calls.isEmpty)
    for _ in text { list.press(.backspace) }
    list.pressKeys("5")
    #expect(sheet.state.cellError == nil)
    sheet.click(4, "Name")
    #expect(sheet[1]?.stock == 5 && sheet.copied == "a4")
  }

  @Test func anErrorThatTheAppThrowsKeepsTheTextAndIsNoStepOfUndo() {
    struct Full: LocalizedError { var errorDescription: String? { "The disk is full." } }
    sheet.refusal = Full()
    sheet.enter("x", 1, "Name")
    #expect(sheet.state.cellError == "The disk is full.")
    sheet.refusal = nil
    list.press(.return)
    #expect(sheet[1]?.name == "x")
    sheet.state.undo()
    #expect(sheet[1]?.name == "a1" && !sheet.state.canUndo)
  }

  @Test func everyKindOfValueIsEdited() {
    sheet.enter("$1,234.50", 1, "Price")
    sheet.enter("Feb 29, 2024", 1, "Due")
    sheet.enter("caf", 1, "Aisle")
    sheet.enter("0.25", 1, "Weight")
    sheet.click(1, "Listed")
    list.press(.space)
    let due = Date(timeIntervalSince1970: 1_709_164_800 + 80_000.25)
    #expect(abs(sheet.items[1].due.timeIntervalSince(due)) < 0.001)
    #expect(
      sheet[1]
        == Article(
          id: 1, name: "a1", stock: 1, price: 1234.5, due: sheet.items[1].due, isListed: true, aisle: .café,
          weight: 0.25))
    sheet.click(1, "Weight")
    list.press(.delete)
    sheet.click(1, "Aisle")
    for key: Keystroke.Key in [.return, .up, .return] { list.press(key) }
    #expect(sheet[1]?.weight == nil && sheet[1]?.aisle == .south)
    sheet.enter("1.005", 1, "Price")
    #expect(sheet.state.cellError == "USD has only 2 decimals.")
  }

  @Test func editableColumnsSortAndShowAsTheLocaleDoes() {
    sheet.items[50].isListed = true
    sheet.state.sort(by: "Listed", order: .reverse)
    sheet.state.locale = Locale(identifier: "de_DE")
    list.settle()
    #expect(
      sheet.top(of: 50) == 32
        && list.columnTexts(of: 50, in: "t") == ["a50", "50", "1,00\u{A0}$", "14.11.2023"])
  }

  @Test func aValuesLineBreaksSurviveTheEditor() {
    sheet.items[1].name = "one\ntwo"
    sheet.click(1, "Name")
    list.press(.function(2))
    list.pressKeys("!")
    list.press(.return)
    #expect(sheet[1]?.name == "one\ntwo!")
  }

  @Test func aColumnThatOnlyShowsRefusesTyping() {
    sheet.enter("5", 1, "Id")
    #expect(sheet.calls.isEmpty && list.editingItem == nil)
  }

  @Test func theAppsKeysAreNotOfferedWhileTheEditorIsOpen() {
    var seen: [Keystroke] = []
    list.onKeystroke = {
      seen.append($0)
      return false
    }
    sheet.enter("xyz", 1, "Name")
    #expect(seen == [Keystroke("x")])
  }

  @Test func anUndoButtonTakesBackWhatIsBeingTypedAndThenTheLastEdit() {
    sheet.enter("One", 1, "Name")
    list.pressKeys("Two")
    #expect(sheet.state.canUndo && !sheet.state.canRedo)
    sheet.state.undo()
    sheet.click(5, "Name")
    #expect(sheet[1]?.name == "One" && sheet[2]?.name == "a2")
    list.press(.function(2))
    sheet.state.undo()
    #expect(sheet[1]?.name == "a1" && !sheet.state.canUndo && sheet.state.canRedo)
  }

  @Test func undoAndRedoGoByIDAndTouchOnlyTheirProperties() {
    sheet.paste("x\t50\ny\t60", 1, "Name")
    sheet.enter("z", 3, "Name")
    sheet.items.reverse()
    for index in sheet.items.indices { sheet.items[index].price = 9 }
    sheet.state.undo()
    #expect(sheet[3]?.name == "a3" && sheet[1]?.name == "x" && sheet.copied == "a3")
    list.press("z", modifiers: .control)
    #expect(
      sheet.items
        == Article.many(100).reversed().map { Article(id: $0.id, name: $0.name, stock: $0.stock, price: 9) })
    list.press("z", modifiers: [.control, .shift])
    #expect(sheet[2]?.stock == 60 && sheet[3]?.name == "a3" && sheet.state.canRedo)
    sheet.enter("w", 4, "Name")
    #expect(!sheet.state.canRedo && sheet.calls == [4, 1, 1, 4, 4, 1])
  }

  @Test func undoFindsARowWhoseIDWasEditedAndObjectsChangeOnlyInOnEdit() {
    final class Tag: @unchecked Sendable {
      var name: String
      init(_ name: String) { self.name = name }
    }
    let (list, state) = (HeadlessList(width: 400, height: 232), TableState<Tag>())
    var (tags, seen) = ([Tag("a"), Tag("b")], [String]())
    state.selectsCells = true
    func show() {
      list.show {
        ListTable("t", items: tags.map { $0 }, id: \.name, state: state) {
          ListColumn("Name", editing: \.name)
        }
        .onEdit { edits in
          seen.append(tags[0].name)
          edits.apply(to: &tags)
          show()
        }
      }
    }
    show()
    list.clickCell("a", column: "Name", in: "t")
    list.pasteIntoCells("c", in: "t")
    state.undo()
    #expect(seen == ["a", "c"] && tags.map(\.name) == ["a", "b"])
  }

  @Test func aReleasedScreenKeepsNothing() {
    weak var state: TableState<Article>?
    weak var released: HeadlessList?
    do {
      let sheet = Sheet()
      sheet.enter("x", 1, "Name")
      sheet.list.pressKeys("y")
      (state, released) = (sheet.state, sheet.list)
    }
    #expect(state == nil && released == nil)
  }
}
