#if GTK
import CListwrightGTK
import Observation
import XCTest

@testable import ListwrightGTK

/// Editing a table's cells with the real pointer and keys. The header and each row are 32 or more points tall.
@preconcurrency @MainActor
final class TableEditingTests: FormTestCase {
  struct Entry: Identifiable, Equatable {
    let id: Int
    var name: String
    var count = 0
    var size = "S"
  }

  @MainActor @Observable final class Model {
    var entries = (0..<200).map { Entry(id: $0, name: "e\($0)") }
  }

  private lazy var model = Model()
  private lazy var table = TableState<Entry>()
  private var names: [String] { model.entries.prefix(4).map(\.name) }

  private func show(_ direction: GtkTextDirection = GTK_TEXT_DIR_LTR) {
    gtk_widget_set_direction(list.widget, direction)
    table.selectsCells = true
    list.observe(animated: false) { [model, table] in
      ListTable("t", items: model.entries, state: table, rowHeight: 40) {
        ListColumn("Name", editing: \.name).width(100).frozen()
        ListColumn("Count", editing: \.count).width(100)
        ListColumn("Size", editing: \.size, as: .choice(["S", "M", "L"])).width(100)
      }
      .onEdit { $0.apply(to: &model.entries) }
    }
    expect(gtk_accessible_get_accessible_role(list.widget.opaque), becomes: GTK_ACCESSIBLE_ROLE_TABLE)
    subject.settle()
  }

  func testKeysThatComeFasterThanFramesAllReachTheirCells() {
    show()
    Desktop.click(50, 55)
    Desktop.xdotool("type", "--delay", "0", "Ab c\rD\r\t")
    Desktop.key("Escape")
    expect(names, becomes: ["Ab c", "D", "e2", "e3"])
    Desktop.xdotool("type", "--delay", "0", (1...40).map { "\($0)\r" }.joined())
    expect(model.entries[2...41].map(\.count), becomes: Array(1...40))
    expect(descendants(of: list.widget, gtk_entry_get_type()).count, becomes: 0)
    XCTAssertTrue(list.host.focus.isOnList)
  }

  func testADeadKeyStartsTheEditor() {
    show()
    Desktop.click(50, 55)
    Desktop.key("shift")
    Desktop.run("setxkbmap", ["-layout", "de"])
    defer {
      Desktop.run("setxkbmap", ["-layout", "us"])
      Desktop.deliverInput()
    }
    Desktop.deliverInput()
    // These are the codes of the acute accent, of E and of Return.
    Desktop.key("21", "26", "36")
    expect(names[0], becomes: "é")
  }

  func testThePointerSelectsARangeAndOpensAnEditorInBothDirections() {
    for direction in [GTK_TEXT_DIR_LTR, GTK_TEXT_DIR_RTL] {
      func x(_ distance: Int) -> Int { direction == GTK_TEXT_DIR_RTL ? 300 - distance : distance }
      show(direction)
      Desktop.drag(from: (x(150), 95), to: (x(250), 135))
      Desktop.release()
      Desktop.key("ctrl+c")
      var copied: String?
      list.engine.readClipboard { copied = $0 }
      expect(copied, becomes: "0\tS\n0\tS")
      Desktop.click(x(50), 55, times: 2)
      expect(typed, becomes: "e0")
      Desktop.key("Escape")
      expect(typed, becomes: nil)
    }
  }

  func testAnErrorShowsUnderTheCellAndAClickElsewhereDoesNotLoseTheText() throws {
    show()
    Desktop.click(150, 55)
    Desktop.type("1x\r")
    expect(labels.contains("Enter a number, such as 12."), becomes: true)
    let note = try XCTUnwrap(descendants(of: list.widget, gtk_label_get_type()).last?.frame(in: list.widget))
    let entry = try XCTUnwrap(
      descendants(of: list.widget, gtk_entry_get_type()).first?.frame(in: list.widget))
    XCTAssertTrue(note.y >= entry.maxY && note.y < entry.maxY + 12 && note.maxX <= 300, "\(note) \(entry)")
    Desktop.click(50, 215)
    expect(typed, becomes: "1x")
    Desktop.key("BackSpace")
    Desktop.click(50, 215)
    expect(model.entries[0].count, becomes: 1)
    expect(typed, becomes: nil)
  }

  func testTheEditorKeepsItsKeyboardAndCaretThroughAReSortARemovalAndAScroll() {
    show()
    Desktop.click(50, 95)
    Desktop.key("a", "c", "Left")
    expect(typed, becomes: "ac")
    let (all, top) = (model.entries, list.frame(of: 1, in: "t")?.y)
    for entries in [all.reversed(), all.filter { $0.id != 1 }, all.sorted { $0.name < $1.name }] {
      model.entries = entries
      subject.settle()
      XCTAssertEqual(list.frame(of: 1, in: "t")?.y, top)
    }
    subject.scroll(by: 3000)
    subject.settle()
    Desktop.key("b", "Return")
    expect(model.entries.filter { $0.name != "e\($0.id)" }, becomes: [Entry(id: 1, name: "abc")])
  }

  func testAChoiceIsPickedFromItsMenu() {
    show()
    Desktop.click(230, 55, times: 2)
    expect(typed, becomes: "S")
    Desktop.click(284, 55)
    expect(list.host.menu.isOpen, becomes: true)
    Desktop.key("Up", "Return")
    expect(model.entries[0].size, becomes: "L")
    expect(list.host.focus.isOnList, becomes: true)
  }

  func testLosingTheKeyboardCommits() {
    show()
    Desktop.click(50, 55)
    Desktop.type("new")
    expect(typed, becomes: "new")
    gtk_root_set_focus(subject.window.widget.opaque, nil)
    expect(names[0], becomes: "new")
  }
}
#endif
