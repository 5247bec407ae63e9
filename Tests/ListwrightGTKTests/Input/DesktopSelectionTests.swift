#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class DesktopSelectionTests: ListTestCase {
  private final class TextCell: LabelWidget, ListCell {
    static func make() -> TextCell {
      let cell = TextCell()
      cell.isSelectable = true
      return cell
    }

    func configure(with text: String) { self.text = text }
  }

  func testADoubleClickAndReturnActivate() {
    list.selectionMode = .single
    show(5) { $0.onActivate { [unowned self] in events.append("open \($0.id)") } }
    // A busy machine must not part the two clicks.
    let usual = listwright_get_int(list.widget.settings, "gtk-double-click-time")
    listwright_set_int(list.widget.settings, "gtk-double-click-time", 60_000)
    defer { listwright_set_int(list.widget.settings, "gtk-double-click-time", usual) }
    Desktop.click(100, 75, times: 2)
    Desktop.key("Down", "Return")
    expect(events, becomes: ["1", "open 1", "2", "open 2"])
  }

  func testControlASelectsAllAndEscapeOrEmptySpaceClears() {
    list.selectionMode = .multiple
    show(5)
    Desktop.click(100, 25)
    for clear in [{ Desktop.key("Escape") }, { Desktop.click(100, 350) }] {
      Desktop.key("ctrl+a")
      expect(list.selectionCount, becomes: 5)
      clear()
      expect(list.selectionCount, becomes: 0)
    }
  }

  func testTheAppSeesEveryKeyAndTypingSelects() {
    var strokes: [Keystroke] = []
    list.selectionMode = .single
    list.onKeystroke = {
      strokes.append($0)
      return false
    }
    show(60) { $0.typeToSelect { $0.id == "40" ? "Ñu" : $0.id } }
    Desktop.click(100, 25)
    Desktop.key("Delete", "ctrl+shift+e", "alt+F2", "N")
    expect(
      strokes,
      becomes: [
        Keystroke(.delete), Keystroke("e", modifiers: [.control, .shift]),
        Keystroke(.function(2), modifiers: .alt), Keystroke("n", modifiers: .shift),
      ])
    expect(subject.ids(\.isSelected), becomes: ["40"])
  }

  func testARubberBandIsDrawnAndScrollsAtTheEdge() {
    list.selectionMode = .multiple
    show(30)
    Desktop.drag(from: (60, 75), to: (160, 175))
    expect(subject.rows.last?.frame, becomes: ListRect(x: 60, y: 75, width: 100, height: 100))
    XCTAssertEqual(subject.ids(\.isSelected), ["1", "2", "3"])
    Desktop.move(160, 420)
    expect(list.selectedRanges(in: "s"), becomes: [1..<30])
    Desktop.release()
    expect(subject.rows.allSatisfy { $0.frame.width == 300 }, becomes: true)
    XCTAssertEqual(events, [])
  }

  func testHoverFollowsThePointerOutOfTheList() {
    show(5)
    Desktop.move(100, 125)
    expect(subject.ids(\.isHovered), becomes: ["2"])
    Desktop.move(500, 125)
    expect(subject.ids(\.isHovered), becomes: [])
  }

  func testEditModeNarrowsTheCellsAndItsMarksAndHandlesWork() {
    var blocks = Block.numbered(0..<5)
    list.show { ListSection("s", items: blocks).onMove { $0.apply(to: &blocks) } }
    list.isEditing = true
    subject.settle()
    XCTAssertEqual(
      subject.rows.map { gtk_widget_get_width($0.widget.cell.widget) }, [220, 220, 220, 220, 220])
    made.dragFinger(from: (20, 75), to: (20, 175))
    made.liftAtRest(20, 175)
    expect(subject.ids(\.isSelected), becomes: ["1", "2", "3"])
    XCTAssertEqual(
      accessibles("list item").map { $0.states.contains("selected") }, [false, true, true, true, false])
    made.dragFinger(from: (280, 25), to: (280, 140))
    made.liftAtRest(280, 140)
    expect(blocks.map(\.id), becomes: ["1", "2", "0", "3", "4"])
  }

  func testSelectableTextLeavesItsRowsClickAndMenuWorking() throws {
    list.show {
      ListSection("s", items: ["Some words to select", "More words"], cell: TextCell.self).layout(
        .list(height: .fixed(50))
      )
      .onSelect { [unowned self] in events.append($0) }.menu { _ in RowAction("Row's own") {} }
    }
    subject.settle()
    Desktop.click(40, 75)
    expect(events, becomes: ["More words"])
    Desktop.click(40, 75, button: 3)
    expect(accessibles("menu item").map(\.name), becomes: ["Row's own"])
    Desktop.key("Escape")
    eventually(!list.host.menu.isOpen)
    Desktop.drag(from: (5, 25), to: (90, 25))
    Desktop.release()
    let label = try XCTUnwrap(list.cell(for: "Some words to select", in: "s") as? TextCell)
    XCTAssertEqual(gtk_label_get_selection_bounds(label.widget.opaque, nil, nil), 1)
    XCTAssertEqual(events, ["More words"])
  }

  func testAMenuHasChecksSubmenusAndDisabledEntriesAndMarksItsRow() {
    show(5) {
      $0.menu { [unowned self] blocks in
        RowAction("Flag", isChecked: true) { self.events.append("flag \(blocks[0].id)") }
        RowAction("Never", isEnabled: false) { self.events.append("never") }
        RowAction.separator
        RowAction.submenu("Move_to") { RowAction("<b>Work") { self.events.append("work \(blocks[0].id)") } }
      }
    }
    Desktop.click(100, 125, button: 3)
    expect(accessibles("menu item", "check menu item").map(\.name), becomes: ["Flag", "Never", "Move_to"])
    XCTAssertEqual(
      accessibles("menu item", "check menu item").map { $0.states.contains("checked") }, [true, false, false])
    XCTAssertEqual(subject.ids(\.isMenuTarget), ["2"])
    Desktop.click(140, 145)
    expect(events, becomes: ["flag 2"])
    expect(subject.ids(\.isMenuTarget), becomes: [])
    XCTAssertFalse(list.host.menu.isOpen)
    accessibles("list item")[1].perform("row.Move_to: <b>Work", in: WidgetSubject.title)
    expect(events.last, becomes: "work 1")
  }

  func testSwipeButtonsOnTheLeadingEdgeFitTheirTitles() {
    show(5) {
      $0.leadingActions { _ in
        RowAction("Ok", image: .symbol(apple: "flag", gtk: "starred-symbolic"), color: .rgb(0xFFD000)) {}
        RowAction("Remind me later") {}
      }
    }
    made.dragFinger(from: (20, 75), to: (220, 75))
    made.liftAtRest(220, 75)
    subject.settle()
    let buttons = subject.rows.filter { $0.widget.cell is SwipeButtonCell }.map(\.frame)
    XCTAssertEqual(buttons.map(\.x), [0, 80])
    XCTAssertGreaterThan(buttons.last?.width ?? 0, 100)
    XCTAssertEqual(subject.frame("1")?.x, buttons.last?.maxX)
  }

  func testALookIsSetAsClassesOnTheRows() {
    show(3) { $0.look(.insetGrouped) }
    for (name, expected) in [("inset", [1, 1, 1]), ("group-start", [1, 0, 0]), ("group-end", [0, 0, 1])] {
      XCTAssertEqual(subject.rows.map { Int(gtk_widget_has_css_class($0.widget.widget, name)) }, expected)
    }
    show(3)
    XCTAssertEqual(subject.rows.map { gtk_widget_has_css_class($0.widget.widget, "inset") }, [0, 0, 0])
  }
}
#endif
