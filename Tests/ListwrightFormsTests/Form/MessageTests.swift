import ListwrightForms
import ListwrightTesting
import Testing

@MainActor
struct MessageTests {
  @Test func theMessagesAreReplacedInOnePlace() {
    let (form, list) = showing(Draft(b: "x", count: 9), locale: "de_DE") { form in
      FormSection("s") {
        form.text("a", \.a).required()
        form.text("b", \.b).length(min: 2)
        form.text("c", \.c).required("Eigen.")
        form.number("Count", \.count).range(max: 5)
        form.number("Age", \.age)
        form.choice("Fruit", \.fruit, from: ["fig"])
      }
    }
    form.messages.required = "Nötig."
    form.messages.length = { min, _ in "Ab \(min ?? 0) Zeichen." }
    form.messages.numberRange = { _, max in "Bis \(max ?? "")." }
    form.messages.notANumber = { "Etwa \($0)." }
    form.messages.noValue = "Keine"
    list.type("x", into: \Draft.age, in: "s")
    #expect(form.errors.map(\.message) == ["Nötig.", "Ab 2 Zeichen.", "Eigen.", "Bis 5.", "Etwa 12."])
    #expect(list.visibleItems(ChoiceRow.self).map(\.options) == [["Keine", "fig"]])
  }
}
