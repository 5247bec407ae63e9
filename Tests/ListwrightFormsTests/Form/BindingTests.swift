import ListwrightForms
import ListwrightTesting
import Observation
import Testing

@MainActor
struct BindingTests {
  @Test func aRowKeepsItsPlaceAndItsValueWhileItComesAndGoes() {
    let (form, list) = showing { form in
      FormSection("s") {
        form.text("a", \.a)
        if form.model.isOn { form.text("b", \.b) }
        form.text("c", \.c)
        form.toggle("Show b", \.isOn)
      }
    }
    #expect(list.fields == ["a", "c"])
    list.toggle(\Draft.isOn, in: "s")
    list.type("kept", into: \Draft.b, in: "s")
    list.toggle(\Draft.isOn, in: "s")
    #expect(list.fields == ["a", "c"])
    list.toggle(\Draft.isOn, in: "s")
    #expect(list.fields == ["a", "b: kept", "c"])
    #expect(form.model.b == "kept")
    #expect(list.diagnostics.isEmpty)
  }

  @Test func aRevealedRowPushesTheNextOneGradually() throws {
    let (form, list) = showing { form in
      FormSection("s") {
        if form.model.isOn { form.text("a", \.a) }
        form.text("b", \.b)
      }
    }
    func top() throws -> Double { try #require(list.frame(of: \Draft.b, in: "s")).y }
    let before = try top()
    form.model.isOn = true
    list.advance(by: 0.05)
    let between = try top()
    list.settle()
    let after = try top()
    #expect(before < between && between < after)
  }

  @Test func markupStaysText() {
    let (form, list) = showing { form in FormSection("s") { form.text("a", \.a) } }
    list.type("<b>R&D_1</b>", into: \Draft.a, in: "s")
    #expect(form.model.a == "<b>R&D_1</b>")
    #expect(list.fields == ["a: <b>R&D_1</b>"])
  }

  @Test func aSecretStaysOutOfItsRowsDescription() {
    let (form, list) = showing { form in FormSection("s") { form.text("a", \.a, kind: .secure) } }
    list.type("hunter2", into: \Draft.a, in: "s")
    #expect(form.model.a == "hunter2")
    #expect(list.fields == ["a: •••••••"])
  }

  @Test func optionalTextIsNilWhileItIsEmpty() {
    let (form, list) = showing { form in FormSection("s") { form.text("Nickname", \.nickname) } }
    list.type("Al", into: \Draft.nickname, in: "s")
    #expect(form.model.nickname == "Al")
    list.type("", into: \Draft.nickname, in: "s")
    #expect(form.model.nickname == nil)
  }

  @Observable final class Person {
    var name = ""
  }

  @Test func anObservableClassIsEditedAndFollowed() {
    let person = Person()
    let (_, list) = showing(person) { form in FormSection("s") { form.text("Name", \.name) } }
    list.type("Ada", into: \Person.name, in: "s")
    #expect(person.name == "Ada")
    person.name = "Grace"
    #expect(list.fields == ["Name: Grace"])
    #expect(list.snapshot == "s Name (20, 10, 335, 44) grouped first last")
  }

  final class Code {
    var text = "" { didSet { text = String(text.uppercased().prefix(3)) } }
    var size = 0 { didSet { size = min(size, 10) } }
  }

  @Test func aFieldShowsWhatTheModelMadeOfAnEdit() {
    let (_, list) = showing(Code()) { form in
      FormSection("s") {
        form.text("Code", \.text)
        form.number("Size", \.size)
      }
    }
    list.type("abcde", into: \Code.text, in: "s")
    list.type("99", into: \Code.size, in: "s")
    #expect(list.fields == ["Code: ABC", "Size: 10"])
  }

  @Test func anEditFromARowThatHasGoneIsIgnored() throws {
    let (form, list) = showing(Draft(lines: ["x", "y"])) { form in
      FormSection("s") {
        for index in form.model.lines.indices { form.text("Line", \.lines[index]) }
      }
    }
    let second = try #require(list.field(\Draft.lines[1]))
    form.model.lines.removeLast()
    second.control.send("late")
    #expect(form.model.lines == ["x"])
  }

  @Test func aDisabledRowOrFormTakesNoInput() throws {
    let (form, list) = showing { form in
      FormSection("s") {
        form.text("a", \.a).disabled()
        form.toggle("On", \.isOn)
      }
    }
    try #require(list.field(\Draft.a)).control.send("x")
    let toggle = try #require(list.content(of: \Draft.isOn, in: "s") as? ToggleRow)
    form.isEnabled = false
    toggle.control.send(true)
    list.tap(\Draft.isOn, in: "s")
    #expect(form.model == Draft())
    #expect(!form.submit())
  }

  @Test func aFormGoesWithItsList() {
    weak var released: ListForm<Draft>?
    do {
      let (form, list) = showing { form in FormSection("s") { form.number("Age", \.age).required() } }
      list.type("1", into: \Draft.age, in: "s")
      #expect(form.isValid)
      released = form
    }
    #expect(released == nil)
  }
}
