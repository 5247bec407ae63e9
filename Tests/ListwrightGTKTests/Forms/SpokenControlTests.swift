#if GTK
import CListwrightGTK
import Foundation
import XCTest

@testable import ListwrightGTK

private struct Answers {
  struct Line: Identifiable { let id: Int }

  var text = "Ada"
  var secret = "hidden"
  var area = "Long"
  var number = 42
  var isOn = true
  var count = 3
  var volume = 0.5
  var menu = "Two"
  var segment: String? = "M"
  var town: String? = "Bath"
  var colors: Set<String> = ["Red"]
  var day = Date(timeIntervalSince1970: 1_700_000_000)
  var lines = [Line(id: 1)]
}

/// What a screen reader is told of every stock control.
@preconcurrency @MainActor
final class SpokenControlTests: FormTestCase {
  private let form = ListForm(Answers())

  private func showForm() {
    subject.resize(width: 400, height: 1_000)
    form.show(in: list) { form in
      FormSection("s") {
        form.text("Text", \.text).check("Bad Text") { _ in false }
        form.text("Secret", \.secret, kind: .secure).check("Bad Secret") { _ in false }
        form.textArea("Area", \.area).check("Bad Area") { _ in false }
        form.number("Number", \.number).check("Bad Number") { _ in false }
        form.toggle("Toggle", \.isOn).check("Bad Toggle") { _ in false }
        form.stepper("Stepper", \.count, in: 0...9).check("Bad Stepper") { _ in false }
        form.slider("Slider", \.volume, in: 0...1).check("Bad Slider") { _ in false }
        form.choice("Menu", \.menu, from: ["One", "Two"]).check("Bad Menu") { _ in false }
        form.segmentedChoice("Segments", \.segment, from: ["S", "M"]).check("Bad Segments") { _ in false }
        form.searchChoice("Search", \.town, from: ["Bath"]).check("Bad Search") { _ in false }
        form.multipleChoice("Checks", \.colors, from: ["Red", "Blue"]).check("Bad Checks") { _ in false }
        form.date("Date", \.day).check("Bad Date") { _ in false }
        for line in form.elements(of: \.lines) { form.elementControls("Line", for: line) }
      }
    }
    subject.settle()
  }

  private func controls() -> [String: Accessible] {
    let inRows = accessibles("list item").flatMap { $0.children.flatMap(\.children).flatMap(\.flattened) }
    return Dictionary(inRows.filter { $0.role != "label" }.map { ($0.name, $0) }) { first, _ in first }
  }

  func testEveryControlHasItsNameItsValueAndItsError() {
    showForm()
    form.submit()
    let all = controls()
    let titles = [
      "Text", "Secret", "Area", "Number", "Toggle", "Stepper", "Slider", "Menu", "Segments", "Search",
      "Checks", "Date",
    ]
    XCTAssertEqual(titles.map { all[$0]?.description }, titles.map { "Bad \($0)" })
    XCTAssertEqual(titles.filter { all[$0]?.states.contains { $0.hasPrefix("invalid") } != true }, [])
    XCTAssertEqual(
      ["Text", "Area", "Number", "Search"].map { all[$0]?.text }, ["Ada", "Long", "42", "Bath"])
    XCTAssertEqual(all["Secret"]?.role, "password text")
    XCTAssertEqual(all["Stepper"]?.role, "spin button")
    XCTAssertEqual(["Stepper", "Slider"].map { all[$0]?.value }, [[0, 3, 9], [0, 0.5, 1]])
    let chosen = ["Toggle", "S", "M", "Red", "Blue"].map {
      all[$0].map { !Set($0.states).isDisjoint(with: ["checked", "pressed"]) }
    }
    XCTAssertEqual(chosen, [true, false, true, true, false])
    XCTAssertEqual(all["Menu"]?.flattened.contains { $0.name == "Two" }, true)
    XCTAssertEqual(all["Date"]?.flattened.contains { $0.name.contains("2023") && $0.role != "label" }, true)
    XCTAssertEqual(all["Line"]?.children.map(\.name), ["Move up", "Move down", "Remove"])
  }

  func testAnAssistiveTechnologySetsAStepper() throws {
    showForm()
    try XCTUnwrap(controls()["Stepper"]).setValue(7, in: WidgetSubject.title)
    expect(form.model.count, becomes: 7)
    expect(accessibles("list item").map(\.name).filter { $0.hasPrefix("Stepper") }, becomes: ["Stepper, 7"])
  }

  func testAPictureOrAnIconIsAnImageWithItsNameAndAnIconWithoutOneIsSilent() {
    let (picture, icon, plain) = (
      PictureWidget(width: 20, height: 20), IconWidget("folder"), IconWidget("folder")
    )
    [picture, icon, plain].forEach(subject.content.append)
    (picture.accessibleName, icon.accessibleName) = ("Harbour", "Folder")
    for isVisible in [false, true] { plain.isVisible = isVisible }
    XCTAssertEqual(accessibles("image").map(\.name), ["Harbour", "Folder"])
    (icon.accessibleName, plain.accessibleName) = (nil, "Other")
    XCTAssertEqual(accessibles("image").map(\.name), ["Harbour", "Other"])
  }
}
#endif
