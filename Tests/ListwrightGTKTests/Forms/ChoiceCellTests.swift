#if GTK
import CListwrightGTK
import Foundation
import ListwrightForms
import XCTest

@testable import ListwrightGTK

private struct Picks {
  struct Line: Identifiable {
    let id: Int
    var name = ""
  }

  var name = ""
  var size: String?
  var extras: Set<String> = []
  var town: String?
  var date: Date?
  var lines = [Line(id: 1, name: "a")]
}

/// The cells that choose options and dates, and those of a repeating group.
@preconcurrency @MainActor
final class ChoiceCellTests: FormTestCase {
  private let form = ListForm(Picks(), locale: Locale(identifier: "en_GB"))

  private func show(@RowBuilder _ rows: @escaping (ListForm<Picks>) -> [ListRow]) {
    form.timeZone = .gmt
    form.show(in: list) { form in FormSection("s") { rows(form) } }
  }

  private func showSegmentsAndTicks() {
    show { form in
      form.segmentedChoice("Size", \.size, from: ["S", "M", "<L>"])
      form.multipleChoice("Extras", \.extras, from: ["a", "b", "c"])
      form.text("Name", \.name)
    }
  }

  func testSegmentsAndTicksWorkByKeyboardInBothDirections() {
    showSegmentsAndTicks()
    begin(\Picks.size)
    Desktop.key("Right", "Right", "Right", "Right", "Tab", "space", "Tab", "Tab", "Tab", "x")
    expect(form.model.name, becomes: "x")
    XCTAssertEqual(form.model.size, "<L>")
    Desktop.key("shift+Tab", "space", "shift+Tab", "shift+Tab", "shift+Tab", "Left")
    expect(form.model.size, becomes: "M")
    XCTAssertEqual(form.model.extras, ["a", "c"])
  }

  func testAChosenSegmentStaysChosenWhenItIsClickedAgain() {
    showSegmentsAndTicks()
    begin(\Picks.name)
    for _ in 0..<2 { click(gtk_toggle_button_get_type(), 1) }
    XCTAssertEqual(typed, "", "The field has lost the focus.")
    click(gtk_check_button_get_type(), 1)
    expect(form.model.extras, becomes: ["b"])
    XCTAssertEqual(form.model.size, "M")
    XCTAssertEqual(
      descendants(of: list.widget, gtk_toggle_button_get_type()).map {
        gtk_toggle_button_get_active($0.cast())
      },
      [0, 1, 0])
  }

  func testASearchTakesArrowsAClickAndEscape() {
    form.onCancel = { [unowned self] in events.append("cancel") }
    show { form in
      form.searchChoice("Town", \.town, from: (1...8).map { "Town \($0)" } + ["Zürich"])
      form.text("Name", \.name)
    }
    begin(\Picks.town)
    Desktop.type("tow")
    eventually(labels.contains("3 more. Type to narrow them."))
    Desktop.key("Escape")
    eventually(!labels.contains("Town 1"))
    XCTAssertEqual(events, [])
    Desktop.xdotool(["key"] + Array(repeating: "Down", count: 7) + ["Return", "x"])
    expect(form.model.name, becomes: "x")
    XCTAssertEqual(form.model.town, "Town 7")
    Desktop.key("shift+Tab")
    Desktop.type("zur")
    click(gtk_button_get_type())
    expect(typed, becomes: "Zürich")
    XCTAssertEqual(form.model.town, "Zürich")
  }

  func testADateIsChosenWithinItsRangeAndClearedByKeyboard() throws {
    let (first, last) = try (
      Date("2001-02-10T00:00:00Z", strategy: .iso8601), Date("2001-03-20T00:00:00Z", strategy: .iso8601)
    )
    var chosen: String? { form.model.date?.formatted(.iso8601) }
    form.model.date = first
    form.onCancel = { [unowned self] in events.append("cancel") }
    show { $0.date("Day", \.date, parts: .dayAndTime, in: first...last) }
    begin(\Picks.date)
    Desktop.key("Down", "Up")
    expect(chosen, becomes: "2001-02-11T00:00:00Z")
    Desktop.key("space")
    eventually(labels.contains("February 2001"))
    Desktop.key("Page_Down", "Page_Down")
    eventually(labels.contains("March 2001"))
    Desktop.key("Up", "Left", "Return")
    expect(chosen, becomes: "2001-03-12T00:00:00Z")
    Desktop.key("space")
    eventually(labels.contains("March 2001"))
    Desktop.key("Right", "Escape")
    eventually(!labels.contains("March 2001"))
    Desktop.key("Tab", "space")
    eventually(labels.contains("02"))
    Desktop.key("Down", "Down", "Return")
    expect(chosen, becomes: "2001-03-12T02:00:00Z")
    Desktop.key("Tab", "Tab", "space")
    expect(chosen, becomes: nil)
    Desktop.key("Up")
    expect(form.model.date, becomes: last)
    XCTAssertEqual(events, [])
  }

  func testTabArrivesAtTheDayOfARowThatHasJustGainedATime() {
    show { form in
      form.text("Name", \.name)
      form.date("Day", \.date, parts: form.model.name.isEmpty ? .day : .dayAndTime)
    }
    begin(\Picks.name)
    Desktop.xdotool("key", "--delay", "0", "x", "Tab", "Up")
    eventually(form.model.date != nil)
  }

  func testAnElementIsAddedMovedAndRemovedByKeyboard() {
    show { form in
      for line in form.elements(of: \.lines) {
        form.elementControls("Line \(line.id)", for: line, minimumCount: 1)
        form.text("Name", line.path(\.name))
      }
      form.addButton("Add", to: \.lines) { Picks.Line(id: form.model.lines.count + 1) }
    }
    begin("Add")
    Desktop.type(" b\t c")
    expect(form.model.lines.map(\.name), becomes: ["a", "b", "c"])
    // The last element cannot move down, so its stops are Move up and Remove.
    Desktop.key("shift+Tab", "shift+Tab", "space", "space")
    expect(form.model.lines.map(\.name), becomes: ["c", "a", "b"])
    Desktop.key("Tab", "space")
    expect(form.model.lines.map(\.name), becomes: ["a", "b"])
    Desktop.key("Tab", "Tab", "End", "x")
    expect(form.model.lines.map(\.name), becomes: ["ax", "b"])
  }
}
#endif
