import Foundation
import ListwrightForms
import ListwrightTesting
import Testing

/// The samples of docs/forms.md and docs/validation.md, and those on testing a form.
@MainActor
struct FormSamples {
  struct Signup {
    var email = ""
    var password = ""
    var isForTeam = false
    var team = ""
  }

  @MainActor func showSignup(in list: some ListPresenting, register: @escaping (Signup) -> Void) {
    let form = ListForm(Signup())
    form.onSubmit = register
    form.show(in: list) { form in
      FormSection("account", title: "Account", note: "We never share your address.") {
        form.text("Email", \.email, kind: .email).required().pattern(#/.+@.+/#, "An address has an @.")
        form.text("Password", \.password, kind: .secure).required().length(min: 8)
        form.toggle("For a team", \.isForTeam)
        if form.model.isForTeam { form.text("Team", \.team).required() }
        SpacerRow()
        form.button("Sign up", role: .prominent) { form.submit() }
      }
    }
  }

  @MainActor @Test func aMistakeIsShownAndCorrected() {
    let list = HeadlessList(width: 375, height: 600)
    var registered: [String] = []
    showSignup(in: list) { signup in registered.append(signup.email) }

    list.type("ada", into: \Signup.email, in: "account")
    list.pressReturn()
    #expect(list.error(under: \Signup.email, in: "account") == "An address has an @.")
    #expect(list.editingItem == ItemKey(\Signup.password, in: "account"))

    list.type("ada@example.com", into: \Signup.email, in: "account")
    list.type("analytical", into: \Signup.password, in: "account")
    list.pressButton("Sign up", in: "account")
    #expect(registered == ["ada@example.com"])
  }

  struct Profile {
    var name = ""
  }

  @MainActor func edit(_ profile: Profile, in list: some ListPresenting, save: @escaping (Profile) -> Void) {
    let form = ListForm(profile)
    var saved = profile
    form.onSubmit { form, edited in
      save(edited)
      saved = edited
      form.reset(to: edited)
    }
    form.onCancel { form in form.reset(to: saved) }
    form.show(in: list) { form in
      FormSection("profile") {
        form.text("Name", \.name).required()
        form.button("Save") { form.submit() }.disabled(!form.isDirty)
      }
    }
  }

  @Test func aProfileIsSavedAndEscapeGoesBackToIt() {
    let list = HeadlessList(width: 375, height: 600)
    var names: [String] = []
    edit(Profile(name: "Ada"), in: list) { names.append($0.name) }
    list.pressButton("Save", in: "profile")
    list.type("Grace", into: \Profile.name, in: "profile")
    list.pressButton("Save", in: "profile")
    list.type("Edith", into: \Profile.name, in: "profile")
    list.pressEscape()
    #expect(names == ["Grace"] && list.fields == ["Name: Grace"])
  }

  struct NewPassword {
    var password = ""
    var repeated = ""
  }

  @MainActor func showPasswordForm(in list: some ListPresenting) {
    ListForm(NewPassword()).show(in: list) { form in
      FormSection("password") {
        form.text("Password", \.password, kind: .secure).required("Choose a password.").length(min: 8)
        form.text("Password again", \.repeated, kind: .secure)
          .check("The two passwords differ.") { repeated in repeated == form.model.password }
      }
    }
  }

  @Test func twoPasswordsAreCompared() {
    let list = HeadlessList(width: 375, height: 600)
    showPasswordForm(in: list)
    list.type("other", into: \NewPassword.repeated, in: "password")
    list.leaveField()
    #expect(list.error(under: \NewPassword.repeated, in: "password") == "The two passwords differ.")
  }

  struct Contact {
    var name = ""
  }

  @MainActor func makeGermanForm() -> ListForm<Contact> {
    let form = ListForm(Contact(), locale: Locale(identifier: "de_DE"))
    form.messages.required = "Dieses Feld ist nötig."
    form.messages.next = "Weiter"
    form.messages.notANumber = { example in "Gib eine Zahl wie \(example) ein." }
    return form
  }

  @Test func aTranslatedFormGivesItsOwnErrors() {
    let (form, list) = (makeGermanForm(), HeadlessList(width: 375, height: 600))
    form.show(in: list) { form in FormSection("s") { form.text("Name", \.name).required() } }
    form.submit()
    #expect(list.fields == ["Name (Dieses Feld ist nötig.)"])
  }
}
