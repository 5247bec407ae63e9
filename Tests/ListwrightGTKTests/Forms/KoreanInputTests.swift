#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

private struct Entry {
  var name = ""
  var note = ""
  var word: String?
}

/// A real input method gets its keys first, and what it is composing arrives exactly once.
@preconcurrency @MainActor
final class KoreanInputTests: FormTestCase {
  private static var input: KoreanInput?
  private let form = ListForm(Entry())

  private func type(_ keys: String = "gksrmf") throws {
    Self.input = try Self.input ?? KoreanInput()
    Self.input?.take(try XCTUnwrap(focus))
    Desktop.type(keys)
    Self.input?.drain()
  }

  private func press(_ key: String) {
    Desktop.key(key)
    Self.input?.drain()
    subject.settle()
  }

  private func showFields() {
    form.onSubmit = { [unowned self] in events.append($0.name + "/" + $0.note) }
    form.show(in: list) { form in
      FormSection("s") {
        form.text("Name", \.name)
        form.textArea("Note", \.note, placeholder: "Write here")
        form.button("Send") { form.submit() }
      }
    }
  }

  private func showSearch() throws {
    form.onCancel = { [unowned self] in events.append("cancel") }
    form.show(in: list) { form in
      FormSection("s") { form.searchChoice("Word", \.word, from: ["한국", "한글", "한글날"]) }
    }
    begin(\Entry.word)
    try type()
    XCTAssertEqual(typed, "한")
  }

  private var highlighted: [String] {
    descendants(of: list.widget, gtk_button_get_type()).filter {
      gtk_widget_has_css_class($0, "highlighted") != 0
    }
    .map { String(cString: gtk_label_get_text(gtk_button_get_child($0.cast()).opaque)) }
  }

  func testTabReturnAndControlReturnTakeTheLastSyllable() throws {
    showFields()
    for key in ["Tab", "Return"] {
      form.reset(to: Entry())
      begin(\Entry.name)
      try type()
      press(key)
      XCTAssertEqual([form.model.name, form.model.note], ["한글", ""], key)
    }
    try type()
    press("ctrl+Return")
    XCTAssertEqual(events, ["한글/한글"])
    XCTAssertEqual(form.model.note, "한글")
  }

  func testAClickOnSendAndASubmissionFromCodeTakeTheLastSyllable() throws {
    showFields()
    begin(\Entry.name)
    try type()
    click(gtk_button_get_type())
    expect(events, becomes: ["한글/"])
    Desktop.type("skf")
    Self.input?.drain()
    form.submit()
    Self.input?.drain()
    XCTAssertEqual(events, ["한글/", "한글날/"])
    XCTAssertEqual(typed, "한글날")
  }

  func testReturnInAFieldSendsTheLastSyllableAndLeavesNothing() throws {
    let field = FieldWidget("Message")
    field.onSubmit = { [unowned self, unowned field] in
      events.append($0)
      field.text = ""
    }
    subject.content.append(field)
    Desktop.move(600, 500)
    field.grabFocus()
    try type()
    press("Return")
    XCTAssertEqual(events, ["한글"])
    XCTAssertEqual(field.text, "")
  }

  func testDownInASearchHighlightsAMatchOfTheWholeWordAndReturnChoosesThat() throws {
    try showSearch()
    press("Down")
    XCTAssertEqual(typed, "한글")
    XCTAssertEqual(highlighted, ["한글"])
    press("Down")
    XCTAssertEqual(highlighted, ["한글날"])
    press("Return")
    XCTAssertEqual(form.model.word, "한글날")
  }

  func testTheArrowsAndEscapeWorkTheInputMethodsCandidatesAndNotTheSearch() throws {
    try showSearch()
    for key in ["F9", "Down", "Up", "Escape"] {
      press(key)
      XCTAssertEqual(highlighted, [], key)
      XCTAssertEqual(typed, "한", key)
    }
    XCTAssertTrue(labels.contains("한국"))
    XCTAssertEqual(events, [])
  }

  func testATextAreasPlaceholderHidesWhileTextIsComposed() throws {
    showFields()
    begin(\Entry.note)
    try type("gk")
    XCTAssertEqual(form.model.note, "")
    XCTAssertFalse(labels.contains("Write here"))
    Desktop.key("BackSpace", "BackSpace")
    eventually(labels.contains("Write here"))
  }

  func testUpdatesAndScrollingLeaveTheCompositionAlone() throws {
    form.show(in: list) { form in
      FormSection("s") { form.text("Name", \.name) }
      FormSection("rest") { for number in 0..<100 { TextRow("\(form.model.note) \(number)") } }
    }
    begin(\Entry.name)
    try type("gksrm")
    form.model.note = "changed"
    subject.scroll(by: 2_000)
    subject.settle()
    Desktop.type("f ")
    expect(form.model.name, becomes: "한글 ")
  }
}
#endif
