import ListwrightForms
import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  @MainActor struct FormCellTests {
    struct Details {
      var texts = Array(repeating: "", count: 40)
      var (isOn, volume, seats, size) = (false, 20.0, 1, "S")
    }

    let form = ListForm(Details())
    let list = ListFixture()
    let other = PresenterFixture()

    var focusedField: UITextField? {
      (list.stage.firstResponder ?? other.stage.firstResponder) as? UITextField
    }

    func show(_ route: Route, @RowBuilder rows: @escaping (ListForm<Details>) -> [ListRow]) async -> UIView {
      let presenting: any ListPresenting = route == .engine ? list.view : other.presenter
      // Only the key window has the keyboard.
      (route == .engine ? list.stage : other.stage).window.makeKeyAndVisible()
      form.show(in: presenting) { form in FormSection("s", title: "Title", note: "Note") { rows(form) } }
      await list.settle()
      return route == .engine ? list.view : other.view
    }

    func type(_ text: String) async {
      focusedField?.text = text
      focusedField?.sendActions(for: .editingChanged)
      await list.settle()
    }

    @Test(arguments: Route.allCases) func everyControlWritesTheModelAndShowsIt(route: Route) async throws {
      var presses = 0
      let view = await show(route) { form in
        form.button("Send") { presses += 1 }
        form.toggle("On", \.isOn)
        form.slider("Volume", \.volume, in: 10...50, step: 5) { "\(Int($0)) dB" }
        form.stepper("Seats", \.seats, in: 1...2) { "\($0) seats" }
        form.choice("Size", \.size, from: ["S", "L"])
      }
      let (toggle, slider) = try (
        #require(view.all(UISwitch.self).first), #require(view.all(UISlider.self).first)
      )
      let (stepper, menu) = try (
        #require(view.all(UIStepper.self).first), #require(view.all(UIButton.self).first { $0.menu != nil })
      )
      #expect(slider.value == 0.25 && stepper.value == 0 && toggle.accessibilityLabel == "On")
      (toggle.isOn, slider.value, stepper.value) = (true, 0.52, 1)
      for control in [toggle, slider, stepper] { control.sendActions(for: .valueChanged) }
      (menu.menu?.children.last as? UIAction)?.performAsUser()
      let send = try #require(view.descendants.first { $0.accessibilityLabel == "Send" })
      if route == .engine { list.stage.press(100, view.place(of: send).midY)([]) } else { other.tap(0, 0) }
      await list.settle()
      let model = form.model
      #expect((model.isOn, model.volume, model.seats, model.size, presses) == (true, 30, 2, "L", 1))
      #expect(slider.value == 0.5 && stepper.value == 2 && menu.currentTitle == "L")
      #expect(Set(view.all(UILabel.self).map(\.text)).isSuperset(of: ["Title", "30 dB", "2 seats", "Note"]))
      form.isEnabled = false
      await list.settle()
      #expect(view.all(UIControl.self).allSatisfy { !$0.isEnabled })
    }

    @Test(arguments: Route.allCases) func typingKeepsTheFieldAndAnErrorComesAndGoes(route: Route) async throws
    {
      let view = await show(route) { form in form.text("Name", \.texts[0]).required("Enter a name.") }
      let height = (view as? UIScrollView)?.contentSize.height ?? 0
      form.submit()
      await list.settle()
      let field = try #require(focusedField)
      #expect(view.all(UILabel.self).contains { $0.text == "Enter a name." })
      await list.stage.wait { (view as? UIScrollView)?.contentSize.height ?? 0 > height }
      #if os(Linux)
      #expect((view as? UIScrollView)?.contentSize.height == height + 24)
      let writes = field.writes
      defer { #expect(field.writes == writes + 1) }
      #endif
      await type("<b>R&D</b>")
      #expect(form.model.texts[0] == "<b>R&D</b>" && field.isFirstResponder)
      await list.stage.wait { (view as? UIScrollView)?.contentSize.height == height }
    }

    @Test(arguments: Route.allCases) func returnAndTabReachFieldsOffScreen(route: Route) async throws {
      let view = await show(route) { form in
        form.text("First", \.texts[0])
        for index in 0..<30 { TextRow("Row \(index)") }
        form.text("Last", \.texts[1], kind: .secure)
      }
      var field: UITextField? { focusedField }
      func pressReturn() async {
        field?.pressReturn()
        await list.settle()
      }
      view.all(UITextField.self).first?.becomeFirstResponder()
      #expect(field?.returnKeyType == .next)
      await pressReturn()
      #expect(field?.accessibilityLabel == "Last" && field?.isSecureTextEntry == true)
      let back = try #require(field?.keyCommands?.first { $0.modifierFlags == .shift })
      field?.receive(back)
      await list.settle()
      #expect(field?.accessibilityLabel == "First" && field?.isSecureTextEntry == false)
      await pressReturn()
      await pressReturn()
      #expect(field == nil)
    }

    @Test func aTitleAndItsAccessoryStandInAColumnAtTheLargestTextSizes() async throws {
      let view = await show(.engine) { form in form.toggle("On", \.isOn) }
      let line = try #require(view.all(UISwitch.self).first?.superview as? UIStackView)
      for (size, axis): (UIContentSizeCategory, NSLayoutConstraint.Axis) in [
        (.accessibilityExtraLarge, .vertical), (.large, .horizontal),
      ] {
        view.traitOverrides.preferredContentSizeCategory = size
        view.window?.layoutIfNeeded()
        #expect(line.axis == axis)
      }
    }

    @Test func aFocusedFieldIsNotRecycled() async throws {
      let view = await show(.engine) { form in
        for index in 0..<40 { form.text("Field \(index)", \.texts[index]) }
      }
      let field = try #require(view.all(UITextField.self).first { $0.accessibilityLabel == "Field 0" })
      field.becomeFirstResponder()
      list.view.scroll(toEdge: .end)
      await list.settle()
      #expect(field.isFirstResponder && field.accessibilityLabel == "Field 0")
    }

    @Test func rowsDrawTheirPartOfAGroup() async {
      _ = await show(.engine) { _ in
        for title in ["a", "b", "c"] { TextRow(title) }
      }
      let rows = ["a", "b", "c"].map { title in
        list.view.all(UIStackView.self).compactMap(\.superview).first { $0.accessibilityLabel == title }?
          .superview
      }
      #expect(rows.map { $0?.layer.maskedCorners.rawValue } == [3, 0, 12])
      #expect(rows.map { $0?.separatorFrame != nil } == [true, true, false])
    }

    @Test func aPresenterDividesAGroupAtASpacerAsThatComesAndGoes() async {
      let other = PresenterFixture()
      func corners(hasSpacer: Bool) async -> [UInt?] {
        await other.show {
          FormSection("s") {
            TextRow("a")
            if hasSpacer { SpacerRow() }
            for title in ["b", "c"] { TextRow(title) }
          }
        }
        return ["a", "b", "c"].map { title in
          let row = other.view.all(UIStackView.self).compactMap(\.superview).first {
            $0.accessibilityLabel == title
          }
          return row?.superview.flatMap { $0.layer.cornerRadius > 0 ? $0.layer.maskedCorners.rawValue : nil }
        }
      }
      #expect(await corners(hasSpacer: true) == [15, 3, 12])
      // One group is one of UIKit's own lists, which draws its corners itself.
      #expect(await corners(hasSpacer: false) == [nil, nil, nil])
      #expect(await corners(hasSpacer: true) == [15, 3, 12] && other.diagnostics == [])
    }
  }
}

/// The two ways to show a description.
enum Route: CaseIterable { case engine, presenter }

struct AppearanceTests {
  @Test func portableValuesBecomeUIKits() {
    #expect(ListColor.rgb(0xAAFF_0033).uiColor == .init(red: 1, green: 0, blue: 0.2, alpha: 1))
    let font = ListFont(scale: 2, isItalic: true, isMonospaced: true).uiFont
    #expect(font.pointSize == 34 && font.fontDescriptor.symbolicTraits.contains(.traitItalic))
  }
}
