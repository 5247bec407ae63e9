#if GTK
import CListwrightGTK
import Foundation
import ListwrightForms
import XCTest

@testable import ListwrightGTK

private struct Texts {
  var name = ""
  var note = ""
  var count: Int?
  var tip: Decimal?
}

@preconcurrency @MainActor
final class TypingCellTests: FormTestCase {
  private let form = ListForm(Texts(), locale: Locale(identifier: "en_US"))

  private func show(@RowBuilder _ rows: @escaping (ListForm<Texts>) -> [ListRow]) {
    form.show(in: list) { form in FormSection("s") { rows(form) } }
  }

  /// Whether the caret of the focused text view lies within both that view and the list.
  private var isCaretInView: Bool {
    guard let view = focus else { return false }
    var (caret, bounds) = (GdkRectangle(), graphene_rect_t())
    gtk_text_view_get_cursor_locations(view.cast(), nil, &caret, nil)
    var top: Int32 = 0
    gtk_text_view_buffer_to_window_coords(view.cast(), GTK_TEXT_WINDOW_WIDGET, caret.x, caret.y, nil, &top)
    _ = gtk_widget_compute_bounds(view, list.widget, &bounds)
    let bottom = top + caret.height
    return top >= 0 && bottom <= gtk_widget_get_height(view)
      && Int32(bounds.origin.y) + bottom <= gtk_widget_get_height(list.widget)
  }

  func testATextAreaAtTheListsEdgeGrowsBetweenItsBoundsAndKeepsItsCaretInView() throws {
    show { form in
      for index in 0..<10 { TextRow("Row \(index)") }
      form.textArea("Note", \.note, lines: 2...4)
      form.text("Name", \.name)
    }
    begin(\Texts.note)
    var heights: [Int32] = []
    for text in ["1", "\r2", "\r3", "\r4", "\r5\r6\r7"] {
      Desktop.type(text)
      subject.settle()
      eventually(isCaretInView)
      heights.append(gtk_widget_get_height(try XCTUnwrap(focus)))
    }
    XCTAssertGreaterThan(heights[0], 0)
    XCTAssertEqual(heights, [2, 2, 3, 4, 4].map { $0 * heights[0] / 2 })
    Desktop.key("ctrl+Return", "x", "shift+Tab", "Tab", "End", "y")
    expect(form.model.name, becomes: "xy")
    XCTAssertEqual(form.model.note, "1\n2\n3\n4\n5\n6\n7")
  }

  func testUndoWorksUntilAResetAndNeverCrossesIt() {
    show { form in
      form.text("Name", \.name)
      form.textArea("Note", \.note)
    }
    for path in [\Texts.name, \Texts.note] {
      begin(path)
      Desktop.type("old")
      Desktop.key("ctrl+a", "BackSpace", "ctrl+z")
      expect(form.model[keyPath: path], becomes: "old")
      // The text is the same on both sides of the reset, so only the history differs.
      Desktop.key("ctrl+a", "BackSpace")
      form.reset(to: Texts())
      subject.settle()
      Desktop.key("ctrl+z", "End", "n")
      expect(form.model[keyPath: path], becomes: "n")
    }
  }

  func testAPastedAmountIsReadAndTwoPastedNumbersAreNot() {
    show { form in
      form.currency("Tip", \.tip, code: "USD")
      form.number("Count", \.count)
    }
    begin(\Texts.tip)
    paste("USD 1\u{A0}234.50\n")
    expect(form.model.tip, becomes: 1_234.5)
    XCTAssertTrue(labels.contains("$"))
    for text in ["12\n345", "12\t345"] {
      begin(\Texts.count)
      paste(text)
      expect(typed, becomes: text)
      XCTAssertEqual(form.errors.map(\.message), ["Enter only one number."])
    }
  }

  func testAFailedCheckIsTriedAgainFromItsButton() {
    struct Offline: Error {}
    var waiting: [CheckedContinuation<Bool, any Error>] = []
    show { form in
      form.text("Name", \.name).verify("Taken.", after: .zero) { _ in
        try await withCheckedThrowingContinuation { waiting.append($0) }
      }
    }
    begin(\Texts.name)
    Desktop.key("a")
    eventually(labels.contains("Checking…") && waiting.count == 1)
    waiting.popLast()?.resume(throwing: Offline())
    eventually(labels.contains("Try again"))
    Desktop.key("Tab", "space")
    eventually(labels.contains("Checking…") && waiting.count == 1)
    waiting.popLast()?.resume(returning: false)
    eventually(labels.contains("Taken.") && !labels.contains("Try again"))
    XCTAssertEqual(typed, "a")
  }

  func testEscapeCancelsAndTabLeavesTheLastField() {
    let outside = ButtonWidget("Outside")
    subject.content.append(outside)
    form.onCancel = { [unowned self] in events.append("cancel") }
    show { $0.text("Name", \.name, kind: .email) }
    begin(\Texts.name)
    XCTAssertEqual(focus.map { gtk_text_get_input_purpose($0.cast()) }, GTK_INPUT_PURPOSE_EMAIL)
    Desktop.key("Escape", "Tab")
    expect(focus, becomes: outside.widget)
    XCTAssertEqual(events, ["cancel"])
  }

  func testTheWheelOverATextAreaScrollsTheListUnlessTheTextOverflows() throws {
    struct Letter { var body = String(repeating: "line\n", count: 40) }
    let form = ListForm(Letter())
    form.show(in: list) { form in
      FormSection("s") {
        form.textArea("Body", \.body)
        for number in 0..<30 { TextRow("\(number)") }
      }
    }
    let view = { try XCTUnwrap(self.descendants(of: self.list.widget, gtk_text_view_get_type()).first) }
    click(gtk_text_view_get_type(), button: 5)
    let text = gtk_scrollable_get_vadjustment(try view().opaque)
    eventually(gtk_adjustment_get_value(text) > 0)
    XCTAssertEqual(subject.offset, 0)
    form.model.body = "short"
    click(gtk_text_view_get_type(), button: 5)
    eventually(subject.offset > 0)
  }
}
#endif
