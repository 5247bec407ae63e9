import ListwrightForms
import ListwrightUIKit
import Testing
import UIKit

extension UIKitTests {
  @MainActor struct FormChoiceTests {
    let stage = FormStage()
    var form: ListForm<Purchase> { stage.form }

    @Test func aDateIsSetPickedAndCleared() async throws {
      let start = Date(timeIntervalSince1970: 4_000_000_000)
      form.timeZone = try #require(TimeZone(identifier: "Asia/Tokyo"))
      form.calendar = Calendar(identifier: .buddhist)
      await stage.show { form in form.date("Day", \.date, parts: .dayAndTime, in: start ... .distantFuture) }
      #expect(stage.shown(UIDatePicker.self).isEmpty)
      try await stage.press(button: "None")
      let picker = try #require(stage.shown(UIDatePicker.self).first)
      #expect(picker.date == start && picker.minimumDate == start && picker.maximumDate == nil)
      #expect(picker.timeZone == form.timeZone && picker.calendar.identifier == .buddhist)
      #expect(picker.locale?.identifier == "en_GB" && picker.datePickerMode == .dateAndTime)
      picker.date = start + 60
      picker.sendActions(for: .valueChanged)
      #expect(form.model.date == start + 60)
      form.model.date = start - 86_400
      await stage.list.settle()
      #expect(stage.shown(UIDatePicker.self).isEmpty)
      try await stage.press(button: "Clear")
      #expect(form.model.date == nil)
    }

    @Test func segmentsAndTicksWriteTheModelAndShowIt() async throws {
      await stage.show { form in
        form.segmentedChoice("Size", \.size, from: ["S", "L"])
        form.multipleChoice("Extras", \.extras, from: ["bag", "card"])
      }
      let segments = try #require(stage.shown(UISegmentedControl.self).first)
      #expect(
        segments.selectedSegmentIndex == UISegmentedControl.noSegment
          && segments.titleForSegment(at: 1) == "L")
      segments.selectedSegmentIndex = 1
      segments.sendActions(for: .valueChanged)
      for name in ["bag", "card", "bag"] { try await stage.press(button: name) }
      #expect(form.model.size == "L" && form.model.extras == ["card"])
      let ticked = stage.shown(UIButton.self).filter { $0.accessibilityTraits.contains(.selected) }
      #expect(ticked.map(\.accessibilityLabel) == ["card"])
    }

    @Test func aSearchShowsAFewMatchesAndTakesATapOrReturn() async throws {
      await stage.show { form in form.searchChoice("Size", \.size, from: (30...49).map { "EU \($0)" }) }
      await stage.focus(\Purchase.size)
      await stage.type("eu 4")
      #expect(stage.shown(UIButton.self).count == 5)
      #expect(stage.shown(UILabel.self).contains { $0.text == "6 more. Type to narrow them." })
      try await stage.press(button: "EU 42")
      #expect(stage.field?.text == "EU 42" && stage.shown(UIButton.self).isEmpty)
      await stage.type("eu 3")
      let field = try #require(stage.field)
      field.pressReturn()
      #expect(form.model.size == "EU 30")
    }

    @Test func anElementsButtonsMoveAndRemoveIt() async throws {
      await stage.show { form in
        for line in form.elements(of: \.lines) { form.elementControls("Line", for: line, minimumCount: 1) }
      }
      try await stage.press(button: "Move down")
      #expect(form.model.lines.map(\.id) == [2, 1])
      try await stage.press(button: "Remove")
      #expect(form.model.lines.count == 1 && stage.shown(UIButton.self).allSatisfy { !$0.isEnabled })
    }
  }
}
