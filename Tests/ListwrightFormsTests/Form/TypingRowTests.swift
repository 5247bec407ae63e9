import ListwrightForms
import ListwrightTesting
import Testing

@MainActor
struct TypingRowTests {
  @Test func aCustomCellTakesTypingAsAStockFieldDoes() {
    var sent = 0
    let (form, list) = showing { form in
      FormSection("s") {
        form.text("a", \.a)
        form.custom("b", \.b).takesTyping().length(min: 3)
      }
    }
    form.onSubmit = { _ in sent += 1 }
    list.type("x", into: \Draft.a, in: "s")
    list.pressReturn()
    #expect(list.editingItem == ItemKey(\Draft.b, in: "s"))
    list.type("xy", into: \Draft.b, in: "s")
    #expect(list.error(under: \Draft.b, in: "s") == nil)
    list.pressTab(shift: true)
    #expect(list.error(under: \Draft.b, in: "s") == "Use at least 3 characters.")
    list.type("xyz", into: \Draft.b, in: "s")
    list.pressReturn()
    #expect(sent == 1 && list.diagnostics.isEmpty)
  }

  @Test func returnStartsALineInATextAreaAndTabLeavesIt() {
    let (form, list) = showing { form in
      FormSection("s") {
        form.textArea("Note", \.nickname).length(max: 3)
        form.text("a", \.a)
      }
    }
    list.type("one", into: \Draft.nickname, in: "s")
    list.pressReturn()
    #expect(form.model.nickname == "one\n" && list.error(under: \Draft.nickname, in: "s") == nil)
    list.pressTab()
    #expect(list.editingItem == ItemKey(\Draft.a, in: "s"))
    #expect(list.error(under: \Draft.nickname, in: "s") == "Use at most 3 characters.")
  }

  @Test func aTextAreaGrowsBetweenItsBoundsAndStaysInView() throws {
    let (_, list) = showing(height: 200) { form in
      FormSection("s") {
        for title in ["x", "y", "z"] { TextRow(title) }
        form.textArea("a", \.a, lines: 2...4)
      }
    }
    list.measure(TextAreaRow.self) { row, _ in
      row.height(forTextHeight: Double(row.control.value.count(where: \.isNewline) + 1) * 20, lineHeight: 20)
    }
    for (breaks, height) in [(0, 40.0), (2, 60), (9, 80)] {
      list.type(String(repeating: "\n", count: breaks), into: \Draft.a, in: "s")
      list.settle()
      let frame = try #require(list.frame(of: \Draft.a, in: "s"))
      #expect(frame.height == height && frame.maxY <= 200)
    }
  }

  @Test func impossibleLinesFallBackWithADiagnostic() {
    let (_, list) = showing { form in FormSection("s") { form.textArea("a", \.a, lines: -2...Int.max) } }
    #expect(list.visibleItems(TextAreaRow.self).map(\.lines) == [1...100])
    #expect(list.diagnostics.map(\.item) == ["a"])
  }

  @Test func aContentTypeOnARowThatTakesNoTypingIsReported() {
    let (_, list) = showing { form in
      FormSection("s") {
        form.toggle("On", \.isOn).contentType(.name)
        form.custom("b", \.b).contentType(.name).takesTyping()
      }
    }
    #expect(list.diagnostics.map(\.item) == ["On"])
  }

  @Test func eachKindHasAContentTypeThatCanBeChanged() {
    let (_, list) = showing { form in
      FormSection("s") {
        for kind: FieldRow.Kind in [.text, .email, .url, .phone, .secure] {
          form.text("a", \.a, kind: kind).id(kind)
        }
        form.text("b", \.b, kind: .secure).contentType(.newPassword)
        form.text("c", \.c, kind: .email).contentType(nil)
      }
    }
    #expect(
      list.visibleItems(FieldRow.self).map(\.control.contentType)
        == [nil, .email, .url, .phone, .password, .newPassword, nil])
  }
}
