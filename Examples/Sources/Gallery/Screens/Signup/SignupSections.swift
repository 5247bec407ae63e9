import Foundation
import ListwrightForms

/// The fields of the sign-up form, with their rules.
struct SignupSections: ListComponent {
  let form: ListForm<SignupDetails>
  let takenAddresses: Set<String>

  var listContent: ListContent {
    FormSection(
      "you", title: "About you", note: "Nothing leaves this app. Try ada@example.com, which is taken."
    ) {
      form.text("Name", \.name).contentType(.name).required("Enter your name.").length(max: 60)
      form.text("Email", \.email, placeholder: "name@example.com", kind: .email)
        .required("Enter your email address.")
        .length(max: 254)
        .pattern(#/[^@\s]+@[^@\s.]+(\.[^@\s.]+)+/#, "Enter an address such as name@example.com.")
        .check("This address has an account already.") { !takenAddresses.contains($0.lowercased()) }
      form.number("Age", \.age, placeholder: "Optional").range(min: 13, max: 120)
    }
    FormSection("password", title: "Password") {
      form.text("Password", \.password, placeholder: "At least 8 characters", kind: .secure)
        .contentType(.newPassword).required("Choose a password.").length(min: 8)
      form.text("Password again", \.repeatedPassword, kind: .secure).contentType(.newPassword)
        .check("The two passwords differ.") { $0 == form.model.password }
    }
    FormSection("plan", title: "Subscription") {
      form.choice(
        "Plan", \.plan, from: SignupDetails.Plan.allCases, placeholder: "Choose…", label: \.rawValue
      )
      .required("Choose a plan.")
      form.toggle("This is for a team", \.isForTeam)
      if form.model.isForTeam {
        form.text("Team name", \.team).contentType(.organization).required("Enter the team’s name.")
        form.stepper("Seats", \.seats, in: 2...50)
        form.number("Monthly budget", \.budget, placeholder: "Optional").range(min: 0)
      }
    }
    FormSection("send") {
      SpacerRow(height: 10)
      form.toggle("I accept the terms", \.acceptsTerms).required("Accept the terms to go on.")
      SpacerRow()
      form.button(form.isEnabled ? "Create account" : "Creating…", role: .prominent) { form.submit() }.id(
        "submit")
    }
  }
}
