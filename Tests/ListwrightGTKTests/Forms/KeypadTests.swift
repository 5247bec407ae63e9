#if GTK
import CListwrightGTK
import Foundation
import HostContract
import XCTest

@testable import ListwrightGTK

private struct Order {
  var count = 5
  var size: String? = "S"
  var town: String?
  var day = Date(timeIntervalSince1970: 1_700_000_000)
}

/// The keypad's arrows do what the main ones do, and an app's shortcut does not work a control.
@preconcurrency @MainActor
final class KeypadTests: FormTestCase {
  private let form = ListForm(Order())

  private func showForm(at id: some Hashable) {
    form.show(in: list) { form in
      FormSection("s") {
        form.stepper("Count", \.count, in: 0...9)
        form.segmentedChoice("Size", \.size, from: ["S", "M", "L"])
        form.searchChoice("Town", \.town, from: ["Bath", "Bristol"])
        form.date("Day", \.day)
      }
    }
    begin(id)
  }

  private var daysLater: Int { Int((form.model.day.timeIntervalSince(Order().day) / 86_400).rounded()) }

  func testAStepper() {
    showForm(at: \Order.count)
    Desktop.key("KP_Up", "KP_Right", "KP_Add", "plus", "KP_Down", "ctrl+plus")
    expect(form.model.count, becomes: 8)
    Desktop.key("KP_Subtract", "KP_Left", "Home", "End", "Prior")
    expect(form.model.count, becomes: 6)
  }

  func testSegments() {
    showForm(at: \Order.size)
    Desktop.key("KP_Right", "KP_Right", "KP_Left", "alt+Left")
    expect(form.model.size, becomes: "M")
  }

  func testASearch() {
    showForm(at: \Order.town)
    Desktop.key("b", "KP_Down", "KP_Down", "KP_Up", "KP_Down", "KP_Enter")
    expect(form.model.town, becomes: "Bristol")
  }

  func testADateAndItsCalendar() {
    showForm(at: \Order.day)
    Desktop.key("KP_Up", "KP_Up", "KP_Down")
    expect(daysLater, becomes: 1)
    Desktop.key("space")
    eventually(!descendants(of: list.widget, gtk_popover_get_type()).isEmpty)
    Desktop.key("KP_Down", "KP_Right", "KP_Next", "KP_Enter")
    expect(daysLater, becomes: 1 + 7 + 1 + 30)
  }

  func testTheIndex() throws {
    list.show(animated: false) {
      for title in ["A", "B", "C"] { ListSection(title, items: Block.numbered(0..<10)).indexTitle(title) }
    }
    subject.settle()
    Desktop.move(600, 500)
    gtk_widget_grab_focus(try XCTUnwrap(list.host.canvas.indexStrip))
    Desktop.key("KP_End", "KP_Up")
    expect(subject.offset, becomes: 500)
  }
}
#endif
