#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

private struct Essay { var text: String }

/// A field of one line never passes on a value that GTK has cut short.
@preconcurrency @MainActor
final class LongLineTests: FormTestCase {
  private let long = String(repeating: "é", count: 35_000)

  private func show(_ text: String, isSecret: Bool = false) -> ListForm<Essay> {
    let form = ListForm(Essay(text: text))
    list.onDiagnostic = { [unowned self] in events.append($0.cause) }
    form.show(in: list) { form in
      FormSection("s") { form.text("Text", \.text, kind: isSecret ? .secure : .text) }
    }
    begin(\Essay.text)
    return form
  }

  func testAValueThatIsTooLongIsKeptWholeUntilTheAppReplacesIt() {
    for isSecret in [false, true] {
      events = []
      let form = show(long + (isSecret ? "!" : ""), isSecret: isSecret)
      Desktop.key("End", "BackSpace", "x", "ctrl+z", "Return")
      XCTAssertTrue(form.model.text == long + (isSecret ? "!" : ""))
      XCTAssertEqual(events.map { $0.contains("65,534 bytes") }, [true])
      form.model.text = "short"
      begin(\Essay.text)
      Desktop.key("End", "BackSpace")
      expect(form.model.text, becomes: "shor")
    }
  }

  func testAPasteThatDoesNotFitIsRefusedAndOneThatJustFitsIsWhole() {
    let form = show("kept")
    gdk_clipboard_set_text(gtk_widget_get_clipboard(list.widget), long)
    Desktop.key("End", "ctrl+v")
    expect(events.map { $0.contains("70004") }, becomes: [true])
    XCTAssertEqual(form.model.text, "kept")
    paste(String(repeating: "é", count: 32_767))
    expect(form.model.text.utf8.count, becomes: 65_534)
  }

  func testAFieldWidgetGivesBackAllThatItWasGiven() {
    let field = FieldWidget("Message") { [unowned self] in events.append("sent \($0.count)") }
    field.onChange = { [unowned self] in events.append("changed \($0.count)") }
    field.text = long
    subject.content.append(field)
    Desktop.move(600, 500)
    field.grabFocus()
    Desktop.key("End", "BackSpace", "Return")
    expect(events, becomes: ["sent 35000"])
  }
}
#endif
