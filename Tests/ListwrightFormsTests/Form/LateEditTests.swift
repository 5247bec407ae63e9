import ListwrightForms
import ListwrightTesting
import SeededRandom
import Testing

/// A cell may send after the model has changed, and before it has been configured again.
@MainActor
struct LateEditTests {
  private func indexedLines() -> (form: ListForm<Order>, list: HeadlessList) {
    showing(Order(), height: 2_000) { form in
      for (index, line) in form.model.lines.enumerated() {
        FormSection(line.id) {
          form.text("Name", \.lines[index].name).id("name")
          form.number("Number", \.lines[index].quantity).id("number")
          form.stepper("Stepper", \.lines[index].quantity, in: 0...999).id("stepper")
          form.choice("Menu", \.lines[index].name, from: ["tea"]).id("menu")
          form.button("Double") { form.model.lines[index].quantity *= 2 }
        }
      }
    }
  }

  @Test(arguments: 0..<20) func anEditReachesItsOwnRowOrNothing(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let (form, list) = indexedLines()
    let id = Int.random(in: 1...3, using: &random)
    func row<Row>(_ name: String, _: Row.Type) throws -> Row {
      try #require(list.content(of: name, in: id) as? Row)
    }
    let (name, number) = (try row("name", FieldRow.self), try row("number", FieldRow.self))
    let (stepper, menu) = try (row("stepper", StepperRow.self), row("menu", ChoiceRow.self))
    let button = try row("Double", ButtonRow.self)
    let edits: [(send: () -> Void, expected: (inout Line) -> Void)] = [
      ({ name.control.send("x") }, { $0.name = "x" }), ({ number.control.send("7") }, { $0.quantity = 7 }),
      ({ stepper.step(by: 1) }, { $0.quantity += 1 }), ({ menu.control.send(1) }, { $0.name = "tea" }),
      ({ button.control.send(()) }, { $0.quantity *= 2 }),
    ]
    for edit in edits {
      var lines = form.model.lines.shuffled(using: &random)
      if Int.random(in: 0..<4, using: &random) == 0 { _ = lines.popLast() }
      form.model.lines = lines
      edit.send()
      if let index = lines.firstIndex(where: { $0.id == id }) { edit.expected(&lines[index]) }
      #expect(form.model.lines == lines)
    }
  }

  final class Basket {
    var names = ["a", "b", "c"]
  }

  @Test func anArrayInAnObjectMayShrinkUnobserved() throws {
    let basket = Basket()
    let (form, list) = showing(basket) { form in
      FormSection("s") {
        for (index, name) in basket.names.enumerated() {
          form.text("Name", \.names[index]).id(name).required()
        }
      }
    }
    let last = try #require(list.field("c"))
    basket.names.removeFirst()
    last.control.send("z")
    #expect(basket.names == ["b", "z"] && form.isValid)
    basket.names[0] = ""
    #expect(!form.isValid)
  }

  @Test func draftsAndErrorsBelongToASectionAndAnId() {
    let (form, list) = indexedLines()
    list.type("abc", into: "number", in: 1)
    list.leaveField()
    #expect(list.fields.filter { $0.hasPrefix("Number") }.dropFirst() == ["Number: 1", "Number: 1"])
    #expect(form.errors.map(\.section) == [1])
    form.model.lines.reverse()
    #expect(list.fields.last == "Number: abc (Enter a number, such as 12.)")
  }

  @Test func rowsThatShareAnIdKeepTheirOwnActions() {
    var pressed: [Int] = []
    let (form, list) = showing { form in
      FormSection("s") {
        for index in 0..<2 { form.button("Same") { pressed.append(index) } }
      }
    }
    let buttons = list.visibleItems(ButtonRow.self)
    form.model.count += 1
    for button in buttons.reversed() { button.control.send(()) }
    #expect(pressed == [1, 0])
  }

  @Test func textFromBeforeAResetStaysOutOfTheNewRecord() throws {
    let (form, list) = showing(Draft(a: "old")) { form in FormSection("s") { form.text("a", \.a) } }
    list.type("older", into: \Draft.a, in: "s")
    let field = try #require(list.field(\Draft.a))
    form.model.b = "x"
    #expect(list.field(\Draft.a)?.control.undoScope == field.control.undoScope)
    form.reset(to: Draft(a: "new"))
    field.control.send("older!")
    #expect(list.fields == ["a: new"])
    #expect(list.field(\Draft.a)?.control.undoScope != field.control.undoScope)
  }
}
