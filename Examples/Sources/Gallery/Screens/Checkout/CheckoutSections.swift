import Foundation
import ListwrightForms

/// The fields of the checkout form, with their rules.
struct CheckoutSections: ListComponent {
  let form: ListForm<Checkout>
  let server: VoucherServer
  let deliveryDays: ClosedRange<Date>

  var listContent: ListContent {
    FormSection("contact", title: "Contact") {
      form.text("Name", \.name).contentType(.name).required()
      form.text("Email", \.email, kind: .email).required()
        .pattern(#/[^@\s]+@[^@\s]+/#, "Enter an address such as name@example.com.")
      form.text("Phone", \.phone, placeholder: "Optional", kind: .phone)
    }
    items
    delivery
    payment
  }

  @ListBuilder private var items: ListContent {
    for item in form.elements(of: \.items) {
      FormSection(item.id, title: item.index == 0 ? "Items" : nil) {
        form.elementControls("Item \(item.index + 1)", for: item, minimumCount: 1)
        form.text("Product", item.path(\.name)).required()
        form.currency("Price", item.path(\.price), code: Checkout.currency).required().range(min: 0)
        form.stepper("Quantity", item.path(\.quantity), in: 1...99)
      }
    }
    FormSection("add") {
      form.addButton("Add an item", to: \.items) { Checkout.Item() }
    }
  }

  private var delivery: FormSection {
    FormSection("delivery", title: "Delivery") {
      form.text("Street", \.street).contentType(.streetAddress).required()
      form.text("Postal code", \.postalCode).contentType(.postalCode).required()
      form.searchChoice("Country", \.country, from: Country.all, placeholder: "Type to search", label: \.name)
        .contentType(.country).required()
      form.segmentedChoice("Speed", \.speed, from: Checkout.Speed.allCases, label: \.rawValue)
      form.date(
        "Arrival", \.arrival, parts: form.model.speed == .timed ? .dayAndTime : .day, in: deliveryDays
      )
      .check("Choose when it should come.") { $0 != nil || form.model.speed != .timed }
      form.multipleChoice("Extras", \.extras, from: Checkout.Extra.allCases, label: \.rawValue)
      form.textArea("Note for the courier", \.note, placeholder: "Optional", lines: 2...4).length(max: 300)
    }
  }

  @ListBuilder private var payment: ListContent {
    FormSection(
      "payment", title: "Payment",
      note: "Nothing leaves this app. Try the card 4242 4242 4242 4242 and the voucher WELCOME."
    ) {
      form.custom("Card number", \.card).takesTyping().contentType(.cardNumber).required()
        .check("Check the number for a slip.") { CardNumber($0).isPlausible }
      form.text("Voucher", \.voucher, placeholder: "Optional")
        .verify("There is no such voucher.") { code in try await server.accepts(code) }
      form.currency("Tip", \.tip, code: Checkout.currency).range(min: 0)
    }
    FormSection("order") {
      TextRow("Total", value: form.model.total)
      SpacerRow()
      form.button("Place order", role: .prominent) { form.submit() }
    }
  }
}
