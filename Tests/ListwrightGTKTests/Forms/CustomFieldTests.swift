#if GTK
import CListwrightGTK
import ListwrightForms
import ListwrightGTK
import XCTest

final class CodeCell: BoxWidget, ListCell {
  private let entry = BaseWidget(gtk_entry_new())
  private let message = LabelWidget(wraps: true)
  private lazy var keys = FormKeys(for: self)
  private var control: FormControl<String>?

  private var text: String { String(cString: gtk_editable_get_text(OpaquePointer(entry.widget))) }

  static func make() -> CodeCell { CodeCell() }

  init() {
    super.init(.vertical, [entry, message])
    entry.onSignal("activate") { [unowned self] in keys.pressReturn() }
    entry.onSignal("changed") { [unowned self] in control?.send(text) }
  }

  func configure(with newControl: FormControl<String>) {
    // Without a control, the cell's own write is not sent back as the user's.
    control = nil
    if text != newControl.value { gtk_editable_set_text(OpaquePointer(entry.widget), newControl.value) }
    control = newControl
    keys.follow(newControl)
    entry.accessibleName = newControl.title
    message.text = newControl.error
  }
}

struct Login {
  var user = ""
  var code = ""
}

@MainActor func showLogin(_ form: ListForm<Login>, in list: ListWidget) {
  form.show(in: list) { form in
    FormSection("login") {
      form.text("User", \.user)
      form.custom("Code", \.code, cell: CodeCell.self).takesTyping().contentType(.oneTimeCode).length(min: 6)
    }
  }
}

/// A cell with two entries, as the month and the year of a card have.
private final class PairCell: BoxWidget, ListCell {
  let entries = [BaseWidget(gtk_entry_new()), BaseWidget(gtk_entry_new())]
  private lazy var keys = FormKeys(for: self)

  static func make() -> PairCell { PairCell() }

  init() { super.init(.vertical, entries) }

  func configure(with control: FormControl<String>) { keys.follow(control) }
}

/// An app's own fields, the first of which is the sample of docs/form-cells.md.
@preconcurrency @MainActor
final class CustomFieldTests: FormTestCase {
  private let form = ListForm(Login())

  func testReturnReachesItAndItsErrorWaitsUntilItIsLeft() {
    form.onSubmit = { [unowned self] in events.append($0.code) }
    showLogin(form, in: list)
    begin(\Login.user, in: "login")
    Desktop.type("ada\r123")
    expect(form.model.code, becomes: "123")
    XCTAssertEqual(
      focus.map { gtk_text_get_input_purpose(UnsafeMutablePointer(OpaquePointer($0))) },
      GTK_INPUT_PURPOSE_DIGITS)
    XCTAssertFalse(labels.contains("Use at least 6 characters."))
    Desktop.key("shift+Tab")
    eventually(labels.contains("Use at least 6 characters."))
    Desktop.type("\t123456\r")
    expect(events, becomes: ["123456"])
  }

  func testUndoDoesNotCrossAReset() {
    showLogin(form, in: list)
    begin(\Login.code, in: "login")
    Desktop.type("123")
    form.reset(to: Login(code: "9"))
    subject.settle()
    Desktop.key("ctrl+z", "ctrl+z", "End", "8")
    expect(form.model.code, becomes: "98")
  }

  func testTabVisitsEachOfItsControls() throws {
    form.show(in: list) { form in
      FormSection("s") {
        form.custom("Code", \.code, cell: PairCell.self).takesTyping()
        form.text("User", \.user)
      }
    }
    begin(\Login.code)
    Desktop.type("1\t2\tada")
    Desktop.key("shift+Tab", "3", "shift+Tab", "4")
    let cell = try XCTUnwrap(list.cell(for: \Login.code, in: "s") as? PairCell)
    expect(
      cell.entries.map { String(cString: gtk_editable_get_text(OpaquePointer($0.widget))) },
      becomes: ["4", "3"])
    XCTAssertEqual(form.model.user, "ada")
  }
}
#endif
