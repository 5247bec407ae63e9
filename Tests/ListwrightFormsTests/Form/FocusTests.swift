import ListwrightForms
import ListwrightTesting
import Testing

@MainActor
struct FocusTests {
  /// Two parts of a form, with many screens of other rows between them.
  private func longForm() -> (form: ListForm<Draft>, list: HeadlessList) {
    showing(height: 300) { form in
      FormSection("top") {
        form.text("a", \.a)
        form.text("b", \.b).disabled()
        form.toggle("On", \.isOn)
      }
      ListSection("between", items: 0..<500)
      FormSection("end") {
        form.text("c", \.c).required()
        form.button("Send") {}
      }
    }
  }

  @Test func typingKeepsTheViewAndTheFocusWhileTheHeaderAndAnErrorChange() throws {
    let (form, list) = showing { form in
      FormSection("s", title: "\(form.model.a.count) typed") {
        if form.model.a.isEmpty { TextRow("Something is missing") }
        form.text("a", \.a).required()
      }
    }
    form.submit()
    let cell = try #require(list.cell(for: \Draft.a, in: "s"))
    #expect(list.error(under: \Draft.a, in: "s") != nil)
    list.type("x", into: \Draft.a, in: "s")
    #expect(list.fields == ["a: x"])
    #expect(list.sectionTexts == ["1 typed"] && list.visibleItems(TextRow.self).isEmpty)
    #expect(list.cell(for: \Draft.a, in: "s") === cell)
    #expect(list.editingItem == ItemKey(\Draft.a, in: "s"))
  }

  @Test func returnGoesToTheNextFieldOffScreenAndSubmitsFromTheLast() {
    let (form, list) = longForm()
    var sent: [String] = []
    form.onSubmit = { sent.append($0.c) }
    list.type("x", into: \Draft.a, in: "top")
    #expect(list.field(\Draft.a, in: "top")?.control.isLast == false)
    list.pressReturn()
    list.settle()
    #expect(list.editingItem == ItemKey(\Draft.c, in: "end"))
    #expect(list.frame(of: \Draft.c, in: "end") != nil)
    #expect(list.field(\Draft.c, in: "end")?.control.isLast == true)
    list.pressReturn()
    #expect(sent.isEmpty && list.error(under: \Draft.c, in: "end") != nil)
    list.type("y", into: \Draft.c, in: "end")
    list.pressReturn()
    #expect(sent == ["y"])
  }

  @Test func tabVisitsEveryEnabledControlBothWays() {
    let (_, list) = longForm()
    let stops = [
      ItemKey(\Draft.a, in: "top"), ItemKey(\Draft.isOn, in: "top"), ItemKey(\Draft.c, in: "end"),
      ItemKey("Send", in: "end"),
    ]
    list.tap(\Draft.a, in: "top")
    for (shift, stop) in [(false, 1), (false, 2), (false, 3), (true, 2), (true, 1), (true, 0)] {
      list.pressTab(shift: shift)
      #expect(list.editingItem == stops[stop])
    }
    list.pressTab(shift: true)
    #expect(list.editingItem == nil)
  }

  @Test func returnFindsAFieldThatTheLastKeyRevealed() throws {
    let (_, list) = showing { form in
      FormSection("s") {
        form.text("a", \.a)
        if !form.model.a.isEmpty { form.text("b", \.b) }
        form.text("c", \.c)
      }
    }
    let field = try #require(list.field(\Draft.a))
    field.control.send("x")
    field.control.pressReturn()
    #expect(list.editingItem == ItemKey(\Draft.b, in: "s"))
  }

  @Test func theFirstErrorIsShownAndFocusedOffScreen() throws {
    let (form, list) = longForm()
    form.focusFirstError()
    list.settle()
    let frame = try #require(list.frame(of: \Draft.c, in: "end"))
    #expect(frame.y >= 0 && frame.y + frame.height <= 300)
    #expect(list.editingItem == ItemKey(\Draft.c, in: "end"))
    #expect(list.error(under: \Draft.c, in: "end") == "This is required.")
  }

  @Test func aFocusedFieldIsNotRecycled() throws {
    let (_, list) = longForm()
    list.type("x", into: \Draft.a, in: "top")
    let cell = try #require(list.cell(for: \Draft.a, in: "top"))
    list.scroll(to: \Draft.c, in: "end", at: .center)
    let other = try #require(list.cell(for: \Draft.c, in: "end"))
    #expect(other !== cell)
    list.scroll(to: \Draft.a, in: "top", at: .start)
    #expect(list.cell(for: \Draft.a, in: "top") === cell)
    #expect(list.editingItem == ItemKey(\Draft.a, in: "top"))
  }
}
