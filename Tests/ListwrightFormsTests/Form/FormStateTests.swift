import Foundation
import ListwrightForms
import ListwrightTesting
import Observation
import Testing

@MainActor
struct FormStateTests {
  @Test func aFormIsDirtyWhileItDiffersOrHoldsUnreadableText() {
    let (form, list) = showing(Order()) { form in
      FormSection("s", title: form.isDirty ? "Edited" : "Saved") {
        form.text("Name", \.lines[0].name)
        form.currency("Limit", \.limit, code: "USD")
      }
    }
    func check(_ isDirty: Bool, line: Int = #line) {
      #expect(form.isDirty == isDirty && list.sectionTexts == [isDirty ? "Edited" : "Saved"], "line \(line)")
    }
    check(false)
    list.type("x", into: \Order.lines[0].name, in: "s")
    check(true)
    list.type("", into: \Order.lines[0].name, in: "s")
    check(false)
    list.type("x", into: \Order.limit, in: "s")
    check(true)
    form.reset(to: form.model)
    check(false)
    form.model.lines.swapAt(1, 2)
    check(true)
  }

  @Test func aModelWithNaNOrWithoutEqualityStartsClean() {
    enum Mode {
      case plain
      case custom(Order)
      case fast
    }
    struct Mixed {
      var draft = Draft(weight: .nan)
      var mode = Mode.plain
      var orders = ["a": Order(), "b": Order()]
      var action = {}
    }
    let changes: [(inout Mixed) -> Void] = [
      { $0.draft.weight = 1 }, { $0.draft.a = "x" }, { $0.mode = .fast }, { $0.mode = .custom(Order()) },
      { $0.orders["b"]?.tip = 1 },
    ]
    for change in changes {
      let form = ListForm(Mixed())
      #expect(!form.isDirty)
      change(&form.model)
      #expect(form.isDirty)
    }
  }

  @Observable final class Person {
    var name = "Ada"
    var lines = [Line(id: 1), Line(id: 2)]
  }

  @Test func aClassIsDirtyWhileItsRowsDiffer() {
    let person = Person()
    let (form, list) = showing(person) { form in
      FormSection("s") {
        form.text("Name", \.name)
        for line in form.elements(of: \.lines) { form.elementControls("Line", for: line) }
      }
    }
    #expect(!form.isDirty)
    list.type("Grace", into: \Person.name, in: "s")
    #expect(form.isDirty)
    person.name = "Ada"
    #expect(!form.isDirty)
    list.moveElement(1, by: 1, in: "s")
    #expect(form.isDirty)
    form.reset(to: person)
    #expect(!form.isDirty)
  }

  @Test func onChangeHearsOfEachEditThatReachesTheModel() {
    var seen: [Int] = []
    let (form, list) = showing { form in
      FormSection("s") {
        form.number("Count", \.count)
        form.button("Nothing") {}
      }
    }
    form.onChange = { seen.append($0.count) }
    list.type("12x", into: \Draft.count, in: "s")
    list.pressButton("Nothing", in: "s")
    form.model.count = 5
    #expect(seen == [1, 12])
  }

  @Test func escapeCancelsFromAFieldAndFromTheList() throws {
    var count = 0
    let (form, list) = showing { form in
      FormSection("s") {
        form.text("a", \.a)
        form.toggle("On", \.isOn)
      }
    }
    list.type("x", into: \Draft.a, in: "s")
    #expect(try !#require(list.field(\Draft.a)).control.pressEscape())
    form.onCancel = { count += 1 }
    list.pressEscape()
    list.leaveField()
    list.tap(\Draft.isOn, in: "s")
    #expect(list.press(.escape))
    #expect(count == 2 && form.model.a == "x")
  }

  @Test(arguments: [false, true]) func aKeyDescribesTheFormOnce(asksItself: Bool) {
    var runs = 0
    func countRun() -> String {
      runs += 1
      return "Title"
    }
    let (form, list) = showing(Draft(a: "x", b: "x")) { form in
      FormSection("s", title: countRun()) {
        form.text("a", \.a).required()
        form.button("Send") {}.disabled(asksItself && !form.isValid)
      }
    }
    list.type("x", into: \Draft.a, in: "s")
    list.settle()
    runs = 0
    for text in ["xy", "xyz"] {
      list.field(\Draft.a)?.control.send(text)
      #expect(form.isValid && form.errors.isEmpty && form.isDirty)
      list.settle()
      #expect(form.isValid)
    }
    #expect(runs == 2)
  }

  @Test func aStoredAnswerIsStillObservedAndRulesRunAfresh() async {
    var isAllowed = true
    let (form, _) = showing { form in FormSection("s") { form.text("a", \.a).check("No.") { _ in isAllowed } }
    }
    isAllowed = false
    #expect(!form.isValid)
    await confirmation { changed in
      withObservationTracking {
        _ = form.isValid
      } onChange: {
        changed()
      }
      form.model.a = "x"
    }
  }

  @Test func aDescriptionIsToldOnlyOfErrorsThatFitItsValidity() {
    let (form, list) = showing { form in
      FormSection("s", title: form.isValid ? "Fine" : form.errors[0].title) {
        form.text("a", \.a).required().check("Never.") { _ in form.errors.count < 9 }
        form.text("b", \.b).required()
      }
    }
    #expect(list.sectionTexts == ["a"])
    form.model.a = "x"
    #expect(list.sectionTexts == ["b"])
    form.model.b = "x"
    #expect(list.sectionTexts == ["Fine"])
  }
}
