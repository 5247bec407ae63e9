import ListwrightForms
import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  @MainActor struct FormTypingTests {
    let stage = FormStage()
    var form: ListForm<Purchase> { stage.form }

    @Test func aKeypadGetsNextAndThenDone() async throws {
      var sent = 0
      form.onSubmit = { _ in sent += 1 }
      await stage.show { form in
        form.text("Phone", \.phone, kind: .phone)
        form.text("Name", \.note).contentType(.familyName).id(1)
        form.text("Code", \.note).contentType(.oneTimeCode).id(2)
      }
      await stage.focus(\Purchase.phone)
      #expect(stage.field?.textContentType == .telephoneNumber)
      try await stage.press(bar: stage.field?.inputAccessoryView, expecting: "Next")
      #expect(stage.field?.textContentType == .familyName && stage.field?.inputAccessoryView == nil)
      #expect(stage.field?.autocapitalizationType == .words)
      try await stage.press(key: "\t")
      #expect(stage.field?.keyboardType == .numberPad)
      try await stage.press(bar: stage.field?.inputAccessoryView, expecting: "Done")
      #expect(sent == 1 && stage.field == nil)
    }

    @Test func tabLeavesTheLastFieldAndEscapeIsTakenOnlyToCancel() async throws {
      var cancels = 0
      await stage.show { form in form.text("Note", \.note) }
      await stage.focus(\Purchase.note)
      #expect(stage.field?.keyCommands?.map(\.input) == ["\t", "\t"])
      form.onCancel = { cancels += 1 }
      try await stage.press(key: UIKeyCommand.inputEscape)
      try await stage.press(key: "\t")
      #expect(cancels == 1 && stage.firstResponder == nil)
    }

    #if os(Linux)
    @Test func undoEndsAtAResetAndNotBefore() async throws {
      await stage.show { form in form.text("Note", \.note) }
      await stage.focus(\Purchase.note)
      let history = try #require(stage.field?.undoManager)
      history.actionCount = 1
      await stage.type("x")
      #expect(history.canUndo)
      form.reset(to: Purchase())
      await stage.list.settle()
      #expect(!history.canUndo && stage.field?.text == "")
    }
    #endif

    @Test(arguments: [("£1,200\n", true), ("12\n345", false), ("12\t345", false)])
    func twoPastedAmountsAreAnError(text: String, isValid: Bool) async {
      await stage.show { form in form.currency("Amount", \.amount, code: "GBP") }
      await stage.focus(\Purchase.amount)
      stage.field?.text = ""
      UIPasteboard.general.string = text
      stage.field?.paste(nil)
      // UIKit pastes on a later turn.
      await stage.list.stage.wait { form.isValid == isValid && form.model.amount == (isValid ? 1200 : 0) }
      #expect(stage.shown(UILabel.self).contains { $0.text == "£" })
    }

    #if os(Linux)
    @Test func aTextAreaGrowsBetweenItsBoundsAndShowsItsCaret() async throws {
      await stage.show { form in form.textArea("Note", \.note, lines: 2...4) }
      await stage.focus(\Purchase.note)
      let view = try #require(stage.firstResponder as? UITextView)
      let height = try #require(stage.list.view.frame(of: \Purchase.note, in: "s")).height
      for (text, growth) in [("a\nb", 0.0), ("a\nb\n", 20), (String(repeating: "word ", count: 200), 40)] {
        view.text = text
        let writes = view.writes
        view.delegate?.textViewDidChange(view)
        await stage.list.settle()
        #expect(form.model.note == text && view.writes == writes)
        #expect(stage.list.view.frame(of: \Purchase.note, in: "s")?.height == height + growth)
      }
      view.selectedRange = NSRange(location: 1_000, length: 0)
      view.bounds.size.height += 20
      view.layoutIfNeeded()
      #expect(view.revealedRange == view.selectedRange)
      try await stage.press(bar: view.inputAccessoryView, expecting: "Done")
      #expect(stage.firstResponder == nil)
    }
    #endif

    @Test func aFailedCheckOffersAButtonThatTriesAgain() async throws {
      var questions = 0
      await stage.show { form in
        form.text("Note", \.note).verify("No.", after: .zero) { _ in
          questions += 1
          if questions == 1 { throw CancellationError() }
          return true
        }
      }
      await stage.focus(\Purchase.note)
      await stage.type("x")
      await stage.list.stage.wait { stage.field?.accessibilityHint == "This could not be checked." }
      try await stage.press(button: "Try again")
      await stage.list.stage.wait { stage.field?.accessibilityHint == nil }
      #expect(questions == 2 && stage.shown(UIButton.self).isEmpty)
    }
  }
}
