import ListwrightForms
import ListwrightUIKit
import Testing
import UIKit

struct Purchase {
  struct Line: Identifiable { let id: Int }

  var (phone, note, amount) = ("", "", Decimal(0))
  var date: Date?
  var size: String?
  var extras: Set<String> = []
  var lines = [Line(id: 1), Line(id: 2)]
}

/// A form on screen, and what a user can do to it.
@MainActor
struct FormStage {
  let form = ListForm(Purchase(), locale: Locale(identifier: "en_GB"))
  let list = ListFixture()

  var firstResponder: UIView? { list.stage.firstResponder }
  var field: UITextField? { firstResponder as? UITextField }

  func show(@RowBuilder rows: @escaping (ListForm<Purchase>) -> [ListRow]) async {
    form.show(in: list.view) { form in FormSection("s") { rows(form) } }
    await list.settle()
  }

  /// The views of a type that are not hidden, in reading order.
  func shown<View: UIView>(_ type: View.Type) -> [View] {
    list.view.inReadingOrder(list.view.all(type))
  }

  func focus(_ id: some Hashable) async {
    list.view.beginEditing(id, in: "s")
    await list.settle()
  }

  func type(_ text: String) async {
    field?.text = text
    field?.sendActions(for: .editingChanged)
    await list.settle()
  }

  func press(button name: String) async throws {
    let button = shown(UIButton.self).first {
      $0.isEnabled && [$0.accessibilityLabel, $0.currentTitle].contains(name)
    }
    try #require(button, "\(name)").sendActions(for: .primaryActionTriggered)
    await list.settle()
  }

  func press(key input: String) async throws {
    let responder = try #require(firstResponder)
    let command = try #require(responder.keyCommands?.first { $0.input == input && $0.modifierFlags.isEmpty })
    responder.receive(command)
    await list.settle()
  }

  func press(bar view: UIView?, expecting title: String) async throws {
    let action = try #require((view as? UIToolbar)?.items?.last?.primaryAction)
    #expect(action.title == title)
    action.performAsUser()
    await list.settle()
  }
}
