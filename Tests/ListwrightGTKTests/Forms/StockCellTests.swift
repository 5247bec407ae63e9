#if GTK
import CListwrightGTK
import ListwrightForms
import XCTest

@testable import ListwrightGTK

private struct Values: Equatable {
  var text = ""
  var code = "" { didSet { code = String(code.uppercased().prefix(4)) } }
  var isOn = false
  var level = 0.0
  var count = 0
  var fruit = "fig"
  var lines = Array(repeating: "", count: 40)
}

@preconcurrency @MainActor
final class StockCellTests: FormTestCase {
  private let form = ListForm(Values())

  private func show(@RowBuilder _ rows: @escaping (ListForm<Values>) -> [ListRow]) {
    form.show(in: list) { form in FormSection("s") { rows(form) } }
    subject.settle()
  }

  func testAKeyKeepsTheViewTheFocusAndTheCaretWhileTheHeaderAndAnErrorChange() throws {
    form.model.text = "ac"
    form.show(in: list) { form in
      FormSection("s", title: "\(form.model.text.count) typed") {
        if form.model.text.count < 3 { TextRow("Too short") }
        form.text("Text", \.text).length(min: 3)
      }
    }
    Desktop.move(150, 390)
    form.submit()
    eventually(labels.contains("Use at least 3 characters."))
    let field = try XCTUnwrap(focus)
    Desktop.key("End", "Left", "b")
    expect(Set(labels).subtracting([""]), becomes: ["3 typed", "Text"])
    XCTAssertEqual(focus, field)
    XCTAssertEqual(gtk_editable_get_position(field.opaque), 2)
    XCTAssertEqual(form.model.text, "abc")
  }

  func testTheCaretStaysPutWhenTheModelChangesWhatWasTyped() {
    show { $0.text("Code", \.code) }
    click(gtk_label_get_type())
    for (keys, shown) in [
      (["a", "d"], "AD"), (["Left", "b"], "ABD"), (["c"], "ABCD"), (["End", "e"], "ABCD"),
    ] {
      Desktop.xdotool(["key"] + keys)
      expect(typed, becomes: shown)
    }
    XCTAssertEqual(form.model.code, "ABCD")
  }

  func testASecretIsOneToAScreenReaderAndCanBeRevealedWhileItIsTyped() {
    show { $0.text("Text", \.text, kind: $0.model.isOn ? .text : .secure) }
    click(gtk_password_entry_get_type())
    Desktop.key("a", "c", "Left")
    XCTAssertEqual(
      accessibles("text", "password text").filter { $0.frame[2] > 0 }.map(\.role), ["password text"])
    form.model.isOn = true
    expect(descendants(of: list.widget, gtk_entry_get_type()).count, becomes: 1)
    Desktop.key("b")
    expect(form.model.text, becomes: "abc")
  }

  func testKeysTypedAheadOfTheFramesReachEachFieldOffScreen() {
    show { form in
      for index in 0..<40 { form.text("Line \(index)", \.lines[index]) }
    }
    click(gtk_entry_get_type())
    Desktop.xdotool(
      "type", "--delay", "1", (0..<39).map { "\($0)" + ($0 % 2 == 0 ? "\t" : "\r") }.joined() + "39")
    expect(form.model.lines, becomes: (0..<40).map { "\($0)" })
    subject.settle()
    subject.scroll(by: -5_000)
    eventually(labels.contains("Line 0"))
    Desktop.key("x", "shift+Tab", "y")
    expect(Array(form.model.lines.suffix(2)), becomes: ["y", "39x"])
  }

  func testAFieldThatIsDisabledOrRemovedHandsTheFocusToTheList() {
    show { form in
      if !form.model.isOn { form.text("Text", \.text) }
      form.text("Code", \.code).disabled(form.model.code == "X")
    }
    click(gtk_entry_get_type(), 1)
    Desktop.type("x")
    eventually(list.host.focus.isOnList)
    click(gtk_entry_get_type())
    eventually(!list.host.focus.isOnList)
    form.model.isOn = true
    eventually(list.host.focus.isOnList)
  }

  func testEveryControlWorksByKeyboard() {
    var presses = 0
    show { form in
      form.text("Text", \.text)
      form.toggle("Off limits", \.isOn).id(1).disabled()
      form.toggle("On", \.isOn)
      form.slider("Level", \.level, step: 0.1)
      form.stepper("Count", \.count, in: 0...2)
      form.button("Go") { presses += 1 }
    }
    click(gtk_entry_get_type())
    Desktop.key(
      "Tab", "space", "Tab", "Right", "Right", "Right", "Tab", "Up", "Up", "Up", "Left", "Tab", "Return")
    expect(presses, becomes: 1)
    expect(form.model, becomes: Values(isOn: true, level: 0.3, count: 1))
  }

  func testEveryControlWorksOnceForEachClick() {
    var presses = 0
    show { form in
      form.stepper("Count", \.count, in: 0...5)
      form.button("Go") { presses += 1 }
      form.toggle("On", \.isOn)
      form.slider("Level", \.level, step: 0.5)
      form.choice("Fruit", \.fruit, from: ["fig", "<plum>"])
    }
    click(gtk_button_get_type(), 1)
    click(gtk_button_get_type(), 2)
    click(gtk_switch_get_type())
    click(gtk_scale_get_type())
    click(gtk_scale_get_type(), button: 5)
    click(gtk_drop_down_get_type())
    eventually(labels.contains("<plum>"))
    Desktop.key("Down", "Return")
    expect(form.model, becomes: Values(isOn: true, level: 0.5, count: 1, fruit: "<plum>"))
    XCTAssertEqual(presses, 1)
  }

  func testLongTextWithMarkupShowsAsItIsAndFitsANarrowList() {
    let text = String(repeating: "<b>R&D_1</b> ", count: 4)
    form.model.fruit = text
    form.show(in: list) { form in
      FormSection("s", title: text, note: text, look: .separated) {
        TextRow(text, subtitle: text, value: text, image: .file("/no/such/file"), hasDisclosure: true)
        form.choice(text, \.fruit, from: [text])
        form.button(text) {}
      }
    }
    subject.resize(width: 220, height: 590)
    XCTAssertEqual(labels.count { $0 == text }, 8)
    XCTAssertEqual(list.host.canvas.rows.map(\.isClipped), Array(repeating: false, count: 5))
  }

  func testARecycledCellLeavesItsGroup() throws {
    func classes() -> [[String]] {
      subject.settle()
      return subject.rows.map { row in
        ["inset", "group-start", "group-end"].filter { gtk_widget_has_css_class(row.widget.widget, $0) != 0 }
      }
    }
    list.show(animated: false) { FormSection("s") { ["a", "b"].map { ListRow(TextRow($0)) } } }
    XCTAssertEqual(classes(), [["inset", "group-start"], ["inset", "group-end"]])
    let before = subject.rows.map(\.widget.widget)
    list.show(animated: false) { ListSection("t", items: [Int]()) }
    subject.settle()
    list.show(animated: false) { ListSection("t", items: [TextRow("c")]) }
    XCTAssertEqual(classes(), [[]])
    XCTAssertTrue(before.contains(try XCTUnwrap(subject.rows.first).widget.widget))
  }

  func testAFontAndAColourComeAndGo() {
    let label = LabelWidget("Text")
    let plain = label.widget.measure(GTK_ORIENTATION_VERTICAL).natural
    (label.listFont, label.listColor) = (ListFont(scale: 2), .rgb(0x102030))
    XCTAssertGreaterThan(label.widget.measure(GTK_ORIENTATION_VERTICAL).natural, plain * 3 / 2)
    let attributes = pango_attr_list_to_string(gtk_label_get_attributes(label.widget.opaque))
    defer { g_free(attributes) }
    XCTAssertEqual(attributes.map { String(cString: $0).contains("#101020203030") }, true)
    (label.listFont, label.listColor) = (nil, .accent)
    XCTAssertEqual(label.widget.measure(GTK_ORIENTATION_VERTICAL).natural, plain)
    XCTAssertNotEqual(gtk_widget_has_css_class(label.widget, "listwright-accent"), 0)
  }
}
#endif
