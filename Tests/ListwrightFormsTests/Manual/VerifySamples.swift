import ListwrightForms
import ListwrightTesting
import Testing
import Waiting

/// The server check of docs/validation.md.
@MainActor
struct VerifySamples {
  struct Account {
    var user = ""
  }

  @MainActor func showAccountForm(
    in list: some ListPresenting, isFree: @escaping @MainActor (String) async throws -> Bool,
    create: @escaping (Account) -> Void
  ) {
    let form = ListForm(Account())
    form.onSubmit = create
    form.show(in: list) { form in
      FormSection("account") {
        form.text("User", \.user).required().verify("That name is taken.") { name in try await isFree(name) }
        form.button("Create", role: .prominent) { form.submit() }
      }
    }
  }

  @Test func aTakenNameIsRefusedAndAFreeOneIsSent() async {
    let list = HeadlessList(width: 375, height: 600)
    var created: [String] = []
    showAccountForm(in: list, isFree: { $0 != "ada" }, create: { created.append($0.user) })
    list.type("ada", into: \Account.user, in: "account")
    list.pressButton("Create", in: "account")
    #expect(await eventually { list.error(under: \Account.user, in: "account") == "That name is taken." })
    list.type("grace", into: \Account.user, in: "account")
    list.pressButton("Create", in: "account")
    #expect(await eventually { created == ["grace"] })
  }
}
