import ListwrightForms
import ListwrightTesting
import Testing

@MainActor
struct ControlTests {
  @Test func aChoiceCanBeMadeAndTakenBack() {
    let (form, list) = showing { form in
      FormSection("s") {
        form.choice("Fruit", \.fruit, from: ["fig", "plum"]) { $0.uppercased() }.required()
      }
    }
    list.choose("PLUM", for: \Draft.fruit, in: "s")
    #expect(form.model.fruit == "plum")
    list.choose("None", for: \Draft.fruit, in: "s")
    #expect(list.visibleItems(ChoiceRow.self).map(\.description) == ["Fruit: None (This is required.)"])
  }

  @Test func aValueThatIsNotOnOfferIsKept() {
    let (form, list) = showing(Draft(fruit: "kiwi")) { form in
      FormSection("s") {
        form.choice("Fruit", \.fruit, from: ["fig"])
        form.choice("Count", \.count, from: [Int](), placeholder: "Choose")
      }
    }
    let rows = list.visibleItems(ChoiceRow.self)
    #expect(rows.map(\.options) == [["kiwi", "None", "fig"], ["Choose"]])
    for row in rows {
      for index in [-1, 0, 3] { row.control.send(index) }
    }
    #expect(form.model == Draft(fruit: "kiwi"))
  }

  @Test(arguments: [(0.31, 0.3), (-5, 0), (9, 1.04), (1.03, 1.04), (.nan, 0)] as [(Double, Double)])
  func aSliderStopsAtStepsAndEnds(sent: Double, stored: Double) {
    let (form, list) = showing(Draft(weight: 0.5)) { form in
      FormSection("s") { form.slider("Weight", \.weight, in: 0...1.04, step: 0.1) }
    }
    list.slide(\Draft.weight, to: sent, in: "s")
    #expect(form.model.weight == stored)
  }

  @Test func aFreeSliderShowsFewDigitsAndLeavesTheModelAlone() {
    let (form, list) = showing(Draft(weight: 0.12345), locale: "fr_FR") { form in
      FormSection("s") { form.slider("Weight", \.weight) }
    }
    #expect(list.visibleItems(SliderRow.self).map(\.label) == ["0,12"])
    form.model.weight = 4
    #expect(list.visibleItems(SliderRow.self).map(\.control.value) == [1])
    #expect(form.model.weight == 4)
  }

  @Test func aStepperStaysInRangeAndNeverOverflows() {
    let (form, list) = showing { form in
      FormSection("s") { form.stepper("Count", \.count, in: -4...Int.max, step: 3) }
    }
    for (steps, value) in [(1, 3), (-9, -4), (.max, .max), (1, .max), (.min, -4)] {
      list.step(\Draft.count, by: steps, in: "s")
      #expect(form.model.count == value)
    }
  }

  @Test func impossibleRangesAndStepsFallBackWithADiagnostic() {
    let (form, list) = showing { form in
      FormSection("s") {
        form.slider("Endless", \.weight, in: 0...Double.infinity).id(1)
        form.slider("Stepless", \.weight, step: .nan).id(2)
        form.stepper("Still", \.count, in: 0...5, step: 0)
      }
    }
    #expect(list.diagnostics.map(\.item) == ["Endless", "Stepless", "Still"])
    list.slide(1, to: 7, in: "s")
    list.step(\Draft.count, by: 1, in: "s")
    #expect(form.model == Draft(count: 1, weight: 1))
  }

  final class Probe<Content>: ListCell {
    var content: Content?
    static func make() -> Probe { Probe() }
    func configure(with content: Content) { self.content = content }
  }

  @Test func theAppsOwnCellsGetTheValueAndTheError() throws {
    let (form, list) = showing { form in
      FormSection("s") {
        form.toggle("On", \.isOn).cell(Probe<ToggleRow>.self)
        form.custom("Lines", \.lines, cell: Probe<FormControl<[String]>>.self).check("One.") { $0.count < 2 }
      }
    }
    #expect(list.cell(for: \Draft.isOn, in: "s") is Probe<ToggleRow>)
    let cell = try #require(list.cell(for: \Draft.lines, in: "s") as? Probe<FormControl<[String]>>)
    cell.content?.send(["x", "y"])
    list.settle()
    #expect(form.model.lines == ["x", "y"])
    #expect(cell.content?.error == "One.")
  }

  private final class PlainCell: ListCell {
    static func make() -> PlainCell { PlainCell() }
    func configure(with row: FieldRow) {}
  }

  @Test func anyCellIsGroupedAsItsNeighboursComeAndGo() {
    let (form, list) = showing { form in
      FormSection("s") {
        form.text("a", \.a).cell(PlainCell.self)
        if form.model.isOn { SpacerRow() }
        form.text("b", \.b).cell(PlainCell.self)
        TextRow("End")
      }
    }
    var edges: [[Bool?]] {
      [\Draft.a, \Draft.b].map { id in
        list.drawnViews.first { $0.identity?.item == AnyHashable(id) }?.placement.trim
      }
      .map { [$0?.isFirst, $0?.isLast] }
    }
    #expect(edges == [[true, false], [false, false]])
    form.model.isOn = true
    #expect(edges == [[true, true], [true, false]])
  }

  @Test func aSwitchAndAButtonWorkWithoutAForm() {
    var events: [String] = []
    let list = HeadlessList(width: 375, height: 600, scale: 2)
    list.show {
      FormSection("s") {
        ToggleRow("Wi-Fi", isOn: true) { events.append("\($0)") }
        ButtonRow("Go") { events.append("go") }
        ButtonRow("Stop", isEnabled: false) { events.append("stop") }
      }
    }
    list.toggle("Wi-Fi", in: "s")
    for id in ["Go", "Stop"] { list.tap(id, in: "s") }
    #expect(events == ["false", "go"])
  }

  @Test func aTestThatActsOnTheWrongThingIsTold() {
    let (form, list) = showing { form in FormSection("s") { form.choice("Fruit", \.fruit, from: ["fig"]) } }
    list.pressReturn()
    list.type("x", into: \Draft.fruit, in: "s")
    list.choose("kiwi", for: \Draft.fruit, in: "s")
    list.toggle("missing", in: "s")
    for start in ["No field has", "The row is a ChoiceRow", "The menu has no \"kiwi\""] {
      #expect(list.diagnostics.contains { $0.cause.hasPrefix(start) }, "\(start)")
    }
    #expect(list.diagnostics.contains { $0.item == "missing" })
    #expect(form.model == Draft())
  }
}
