#if GTK
import CListwrightGTK
import Observation
import XCTest

@testable import ListwrightGTK

/// A table leaves the keyboard with the field that has it.
@preconcurrency @MainActor
final class TableFocusTests: FormTestCase {
  @MainActor @Observable final class Search { var query = "" }

  private let notes = (0..<30).map { Note(id: $0, text: "value \($0)") }
  private lazy var table = TableState<Note>()
  private var role: GtkAccessibleRole { gtk_accessible_get_accessible_role(list.widget.opaque) }
  private var fieldCount: Int { descendants(of: list.widget, gtk_entry_get_type()).count }

  private var results: ListTable<Note> {
    ListTable("t", items: notes, state: table) { ListColumn("Text", \.text) }
  }

  /// Selects a row, and types in its field. `events` gets the keys that reach the list.
  private func typeInAWideTable() {
    list.selectionMode = .single
    list.onKeystroke = { [unowned self] in
      events.append("\($0)")
      return true
    }
    list.observe(animated: false) { [table, notes] in
      ListTable("t", items: notes, state: table, rowHeight: 40) {
        ListColumn("Note", cell: NoteCell.self, \.self).width(200)
        for number in 0..<8 { ListColumn("Id \(number)", \.id).width(100) }
      }
    }
    expect(role, becomes: GTK_ACCESSIBLE_ROLE_TABLE)
    subject.settle()
    Desktop.click(250, 55)
    click(gtk_entry_get_type())
    Desktop.key("Home", "a")
    expect(typed, becomes: "avalue 0")
  }

  private func activateWindow(_ title: String) {
    Desktop.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")
  }

  func testThePartOfAFieldThatShowsTakesClicksAndThePartUnderAFrozenColumnDoesNot() {
    list.selectionMode = .single
    for (isFrozen, direction) in [
      (false, GTK_TEXT_DIR_LTR), (true, GTK_TEXT_DIR_LTR), (true, GTK_TEXT_DIR_RTL),
    ] {
      func click(_ x: Int) { Desktop.click(direction == GTK_TEXT_DIR_RTL ? 300 - x : x, 55) }
      gtk_widget_set_direction(list.widget, direction)
      list.show(animated: false) { [table, notes] in
        ListTable("t", items: notes, state: table, rowHeight: 40) {
          if isFrozen { ListColumn("First", \.id).width(80).frozen() }
          ListColumn("Note", cell: NoteCell.self, \.self).width(250)
          ListColumn("Id", \.id).width(400)
        }
      }
      expect(role, becomes: GTK_ACCESSIBLE_ROLE_TABLE)
      list.sidewaysOffset = 70
      list.selection = []
      subject.settle()
      click(120)
      expect(typed, becomes: "value 0")
      XCTAssertEqual(list.selection, [])
      click(isFrozen ? 50 : 250)
      expect(list.selection, becomes: [ItemKey(0, in: "t")])
      XCTAssertNil(typed)
    }
  }

  func testAFieldKeepsTheKeyboardWhileItsColumnIsOutOfView() {
    typeInAWideTable()
    list.sidewaysOffset = 500
    expect(fieldCount, becomes: 1)
    Desktop.key("Delete", "b")
    expect(typed, becomes: "abalue 0")
    XCTAssertEqual(events, [])
    Desktop.click(150, 135)
    list.sidewaysOffset = 510
    expect(fieldCount, becomes: 0)
  }

  func testAFieldKeepsTheKeyboardThroughAScrollWhileItsWindowIsInTheBackground() {
    typeInAWideTable()
    let other = WindowWidget("Other", width: 50, height: 50, content: LabelWidget())
    other.present()
    activateWindow("Other")
    expect(gtk_window_is_active(subject.window.widget.cast()), becomes: 0)
    list.sidewaysOffset = 500
    subject.scroll(by: 700)
    subject.settle()
    activateWindow(WidgetSubject.title)
    other.close()
    Desktop.key("Delete")
    expect(typed, becomes: "aalue 0")
    XCTAssertEqual(events, [])
  }

  func testATableThatAppearsLeavesTheKeyboardWithAFieldAndTakesItsRoleLater() {
    let search = Search()
    list.observe(animated: false) { [unowned self] in
      ListSection("s", items: [Note(id: 0, text: "")], cell: NoteCell.self).configure { cell, _ in
        cell.onChange = { search.query = $0 }
      }
      if !search.query.isEmpty { results }
    }
    click(gtk_entry_get_type())
    for key in ["v", "a", "l", "u", "e"] { Desktop.key(key) }
    expect(search.query, becomes: "value")
    Desktop.click(100, 200)
    expect(role, becomes: GTK_ACCESSIBLE_ROLE_TABLE)
    XCTAssertTrue(list.host.focus.isOnList)
  }

  func testScrollingToATableAndBackLeavesTheListInItsWindow() {
    list.observe(animated: false) { [unowned self] in
      ListSection("s", items: (0..<100).map { "Row \($0)" }, cell: NameCell.self)
      results
    }
    expect(role, becomes: GTK_ACCESSIBLE_ROLE_TABLE)
    var unmappings = 0
    list.onSignal("unmap") { unmappings += 1 }
    for distance in [100_000.0, -100_000] {
      subject.scroll(by: distance)
      subject.settle()
      XCTAssertEqual(subject.rows.contains(where: \.widget.isTableLine), distance > 0)
    }
    XCTAssertEqual(unmappings, 0)
  }

  func testATableThatAppearsDuringAPressWaitsForTheClick() {
    let rows = ListSection("s", items: ["Row"], cell: NameCell.self).onSelect { [unowned self] in
      events.append($0)
    }
    list.show(animated: false) { rows }
    subject.settle()
    Desktop.move(100, 8)
    Desktop.press()
    list.show(animated: false) {
      rows
      results
    }
    subject.settle()
    Desktop.release()
    expect(events, becomes: ["Row"])
    expect(role, becomes: GTK_ACCESSIBLE_ROLE_TABLE)
  }
}
#endif
