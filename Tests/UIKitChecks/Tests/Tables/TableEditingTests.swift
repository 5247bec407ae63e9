#if os(Linux)
import ListwrightSwiftUI
import Testing
@testable import SwiftUI
@testable import UIKit

@testable import ListwrightUIKit

extension UIKitTests {
  @MainActor struct TableEditingTests {
    struct Entry: Identifiable, Equatable {
      let id: Int
      var name: String
      var count = 0
      var size = "S"
    }

    let list = ListFixture()
    let stored = Stored((0..<50).map { Entry(id: $0, name: "e\($0)") })
    let state = TableState<Entry>()

    var editor: ColumnEditorCell? { list.view.showing(ColumnEditorCell.self).first }

    func table(onEdit: @escaping () -> Void = {}) -> ListTable<Entry> {
      state.selectsCells = true
      return ListTable("t", items: stored.value, state: state, rowHeight: .fixed(40)) {
        ListColumn("Name", editing: \.name).width(100)
        ListColumn("Count", editing: \.count).width(100)
        ListColumn("Size", editing: \.size, as: .choice(["S", "M", "L"])).width(100)
      }
      .onEdit { [stored] edits in
        edits.apply(to: &stored.value)
        onEdit()
      }
    }

    func show() {
      list.view.show(animated: false) { table(onEdit: show) }
    }

    func tap(x: CGFloat, row: Int, times: Int = 1) async throws {
      for _ in 0..<times {
        await list.settle()
        let lift = list.stage.press(x, CGFloat(try #require(list.view.frame(of: row, in: "t")).y) + 20)
        await list.settle()
        lift([])
        await list.settle()
      }
    }

    func type(_ text: String, _ modifiers: UIKeyModifierFlags = []) async {
      let key = UIKey(.keyboardA, modifiers)
      (key.characters, key.charactersIgnoringModifiers) = (text, text.lowercased())
      Keyboard.press(key)
      await list.settle()
    }

    @Test func aTapFocusesACellForVoiceOverTooAndASecondOneEditsIt() async throws {
      show()
      try await tap(x: 150, row: 1)
      let cell = try #require(UIAccessibility.lastArgument as? ColumnTextCell)
      #expect(
        cell.accessibilityLabel == "Count" && cell.accessibilityTraits.contains(.selected) && editor == nil)
      try await tap(x: 150, row: 1)
      let field = try #require(editor?.field)
      #expect(field.isFirstResponder && field.text == "0" && field.keyboardType == .numbersAndPunctuation)
      field.insertText("x")
      field.pressReturn()
      await list.settle()
      #expect(
        field.isFirstResponder && UIAccessibility.lastArgument as? String == "Enter a number, such as 12.")
      #expect(
        list.view.showing(OverlayCell.self).map { list.view.place(of: $0).minY } == [
          list.view.place(of: field).maxY
        ])
      field.text = "4"
      field.insertText("2")
      field.pressReturn()
      await list.settle()
      #expect(
        stored.value[1].count == 42 && editor == nil && list.view.isFirstResponder && list.diagnostics == [])
    }

    @Test func hardwareKeysTypeMovePasteAndUndo() async throws {
      show()
      try await tap(x: 50, row: 0)
      await type("B", .shift)
      try #require(editor).field.insertText("olt")
      await list.type(.keyboardTab)
      UIPasteboard.general.string = "5\tM\r\n6\tL\r\n"
      await type("v", .command)
      #expect(
        stored.value.prefix(2) == [
          Entry(id: 0, name: "Bolt", count: 5, size: "M"), Entry(id: 1, name: "e1", count: 6, size: "L"),
        ])
      await type("z", .command)
      await list.type(.keyboardTab, .shift)
      await list.type(.keyboardRightArrow, .shift)
      await type("c", .command)
      #expect(UIPasteboard.general.string == "Bolt\t0")
      await type("x")
      await list.type(.keyboardEscape)
      #expect(editor == nil && stored.value[0].name == "Bolt")
    }

    @Test func aChoiceHasAMenuAndDismissingTheKeyboardCommits() async throws {
      show()
      try await tap(x: 230, row: 0, times: 2)
      try #require(editor?.menuButton.menu?.children.last as? UIAction).performAsUser()
      try await tap(x: 50, row: 1, times: 2)
      editor?.field.insertText("!")
      editor?.field.resignFirstResponder()
      await list.settle()
      #expect(
        stored.value.prefix(2) == [Entry(id: 0, name: "e0", size: "L"), Entry(id: 1, name: "e1!")]
          && editor == nil)
    }

    @Test func swiftUIKeepsTheEditorThroughARunOfTheBody() async throws {
      let (screen, proxy) = (SwiftUIStage(), ListProxy())
      await screen.show(ListwrightView(proxy) { table() })
      for _ in 0..<2 {
        proxy.engine.input.press(at: ListPoint(x: 50, y: 60))
        proxy.engine.input.release(at: ListPoint(x: 50, y: 60), modifiers: .touch)
        await screen.stage.settle()
      }
      let field = try #require(proxy.scrollView.showing(ColumnEditorCell.self).first?.field)
      field.insertText("!")
      stored.value.reverse()
      await screen.show(ListwrightView(proxy) { table() })
      #expect(field.isFirstResponder && field.text == "e0!")
      field.pressReturn()
      #expect(stored.value.last?.name == "e0!")
    }

    @Test func aPresenterSaysThatItHasNoEditing() async {
      let presenter = PresenterFixture()
      await presenter.show { table() }
      #expect(presenter.diagnostics.contains { $0.cause.contains("no selecting or editing of cells") })
    }
  }
}
#endif
