#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class KeyboardTests: ListTestCase {
  private var focus: WidgetPointer? { gtk_window_get_focus(subject.window.widget.cast()) }

  /// The row that has both GTK's focus and the ring.
  private var ringed: [String] {
    subject.rows.filter { $0.widget.widget == focus && gtk_widget_has_css_class(focus, "focused") != 0 }
      .compactMap { ($0.widget.cell as? BlockWidgetCell)?.record.block?.id }
  }

  func testKeysMoveAVisibleFocusThatScrollsIntoView() {
    show(300) { $0.layout(.grid(columns: 3)) }
    Desktop.click(50, 25)
    Desktop.key("Down", "Right")
    expect(ringed, becomes: ["4"])
    Desktop.key("End")
    expect(ringed, becomes: ["299"])
    expect(subject.frame("299")?.maxY, becomes: 400)
    Desktop.key("Up", "Left", "Return", "Home", "space")
    expect(events, becomes: ["0", "295", "0"])
    subject.settle()
    Desktop.key("Next", "Next")
    expect(ringed, becomes: ["42"])
  }

  func testKeysStillWorkAfterTheFocusedRowHasScrolledAwayOrGone() {
    show(300)
    Desktop.click(100, 75)
    subject.scroll(by: 5_000)
    subject.settle()
    Desktop.key("Down")
    expect(ringed, becomes: ["2"])
    show(2)
    Desktop.key("Home")
    expect(ringed, becomes: ["0"])
  }

  func testTabPassesThroughTheListInOneStepEachWay() {
    let next = ButtonWidget("Next")
    subject.content.append(next)
    show(30)
    Desktop.click(100, 75)
    Desktop.key("Tab")
    expect(focus, becomes: next.widget)
    Desktop.key("shift+Tab")
    expect(ringed, becomes: ["1"])
    Desktop.key("shift+Tab")
    expect(focus, becomes: next.widget)
  }

  func testGrabbingTheFocusReturnsTheKeyboardToTheFocusedRow() {
    let next = ButtonWidget("Next")
    subject.content.append(next)
    show(30)
    Desktop.click(100, 75)
    next.grabFocus()
    list.grabFocus()
    Desktop.key("Down")
    expect(ringed, becomes: ["2"])
  }

  func testAFieldInACellKeepsItsKeysItsTextAndItsFocusOffScreen() {
    var fields: [String: SearchWidget] = [:]
    list.show {
      ListSection("s", items: (0..<200).map(String.init), cell: ControlCell.self)
        .layout(.list(height: .fixed(50)))
        .configure { cell, id in fields[id] = cell.field }
        .onSelect { [unowned self] in events.append($0) }
    }
    subject.settle()
    Desktop.click(60, 75)
    Desktop.type("a b")
    subject.scroll(by: 5_000)
    subject.settle()
    Desktop.key("Home", "x", "Return")
    expect(fields["1"]?.text, becomes: "xa b")
    XCTAssertEqual(events, [])
  }

  func testTabScrollsTheNextControlIntoView() {
    list.show {
      ListSection("s", items: (0..<40).map(String.init), cell: ControlCell.self).layout(
        .list(height: .fixed(50)))
    }
    subject.settle()
    Desktop.click(60, 375)
    for row in 1...6 {
      Desktop.key("Tab", "Tab")
      expect(subject.offset, becomes: Double(row) * 50)
      subject.settle()
    }
  }

  func testTheMenuKeyOpensTheFocusedRowsActions() {
    showWithActions()
    Desktop.click(100, 25)
    // Weston refuses a menu whose key is up again by the time that a busy program asks for it.
    Desktop.xdotool("key", "Down", "keydown", "shift+F10")
    eventually(list.host.menu.isOpen)
    Desktop.deliverInput()
    Desktop.xdotool("keyup", "shift+F10")
    expect(accessibles("menu item").count, becomes: 2)
    Desktop.key("Down", "Return")
    expect(events, becomes: ["0", "delete 1"])
    eventually(!list.host.menu.isOpen)
    Desktop.key("Down")
    expect(subject.ids(\.isFocused), becomes: ["2"])
  }
}
#endif
