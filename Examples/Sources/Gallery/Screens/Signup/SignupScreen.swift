import Foundation
import ListwrightForms
import Observation

/// A validated form that submits through a task, and shows the answer as one more rule.
@MainActor @Observable
final class SignupScreen: Screen {
  let form: ListForm<SignupDetails> = ListForm(SignupDetails())
  private(set) var registered: SignupDetails?
  private let directory: AccountDirectory = AccountDirectory()
  private var takenAddresses: Set<String> = []
  @ObservationIgnored private var submission: Task<Void, Never>?

  init(list: some ListPresenting) {
    (list as? any HostedList)?.contentInsets = ListInsets(bottom: 10)
    form.onSubmit = { [weak self] in self?.submit($0) }
    form.show(in: list) { [weak self] form in
      if let self, let details = registered {
        welcome(details)
      } else {
        SignupSections(form: form, takenAddresses: self?.takenAddresses ?? [])
      }
    }
  }

  var status: String {
    if registered != nil { return "Account created" }
    if !form.isEnabled { return "Creating the account…" }
    let count: Int = form.errors.count
    return count == 0 ? "Ready to send" : "\(count) \(count == 1 ? "field" : "fields") to go"
  }

  func close() { submission?.cancel() }

  private func submit(_ details: SignupDetails) {
    form.isEnabled = false
    submission = Task {
      let isNew: Bool? = try? await directory.register(details)
      form.isEnabled = true
      if isNew == true { registered = details }
      if isNew == false {
        takenAddresses.insert(details.email.lowercased())
        form.focusFirstError()
      }
    }
  }

  @ListBuilder private func welcome(_ details: SignupDetails) -> ListContent {
    FormSection("welcome", title: "Welcome, \(details.name)") {
      TextRow("Email", value: details.email)
      TextRow("Plan", value: details.plan?.rawValue)
      if details.isForTeam { TextRow("Team", value: "\(details.team), \(details.seats) seats") }
      SpacerRow()
      form.button("Make another account") { [weak self] in
        self?.registered = nil
        self?.form.reset(to: SignupDetails())
      }
    }
  }
}
