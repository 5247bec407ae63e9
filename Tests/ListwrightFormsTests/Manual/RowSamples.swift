import Foundation
import ListwrightForms
import ListwrightTesting
import Testing

/// Each kind of row, with the samples of docs/forms.md.
@MainActor
struct RowSamples {
  private let list = HeadlessList(width: 375, height: 900)

  struct Address {
    var street = ""
    var phone: String?
    var directions = ""
  }

  @MainActor func showAddress(_ form: ListForm<Address>, in list: some ListPresenting) {
    form.show(in: list) { form in
      FormSection("address") {
        form.text("Street", \.street).contentType(.streetAddress)
        form.text("Phone", \.phone, placeholder: "Optional", kind: .phone)
        form.textArea("Directions", \.directions, lines: 2...4)
      }
    }
  }

  @Test func anAddressTakesSeveralLinesAndNoPhone() {
    let form = ListForm(Address(phone: "5"))
    showAddress(form, in: list)
    list.type("", into: \Address.phone, in: "address")
    list.type("Ring\ntwice", into: \Address.directions, in: "address")
    #expect(form.model.phone == nil && form.model.directions == "Ring\ntwice")
  }

  struct Bill {
    var guests = 2
    var tip: Decimal?
  }

  @MainActor func showBill(_ form: ListForm<Bill>, in list: some ListPresenting) {
    form.show(in: list) { form in
      FormSection("bill") {
        form.number("Guests", \.guests).range(min: 1, max: 20)
        form.currency("Tip", \.tip, code: "USD").range(min: 0)
      }
    }
  }

  /// These are the rows of the page's table of amounts.
  @Test(arguments: [
    ("$1,234.50", "1234.5"), ("1 234,50 usd", "1234.5"), ("USD 5\n", "5"), ("($5)", "-5"),
    ("1.005", "USD has only 2 decimals."), ("€5", "“€” is another currency. Enter the amount in USD."),
  ])
  func aTipIsReadAsThePageSays(typed: String, result: String) {
    let form = ListForm(Bill(), locale: Locale(identifier: "en_US"))
    showBill(form, in: list)
    list.paste(typed, into: \Bill.tip, in: "bill")
    #expect(form.model.tip?.description ?? form.errors.first?.message == result)
  }

  struct Pizza {
    var size = "Medium"
    var crust: String?
    var toppings: Set<String> = []
    var town: String?
  }

  @MainActor func showPizza(_ form: ListForm<Pizza>, towns: [String], in list: some ListPresenting) {
    form.show(in: list) { form in
      FormSection("pizza") {
        form.segmentedChoice("Size", \.size, from: ["Small", "Medium", "Large"])
        form.choice("Crust", \.crust, from: ["Thin", "Deep", "Stuffed"]).required()
        form.multipleChoice("Toppings", \.toppings, from: ["Olives", "Onions", "Basil"])
        form.searchChoice("Town", \.town, from: towns, placeholder: "Type to search").required()
      }
    }
  }

  @Test func aPizzaIsChosen() {
    let form = ListForm(Pizza())
    showPizza(form, towns: ["Bern", "Zürich"], in: list)
    list.choose("Large", for: \Pizza.size, in: "pizza")
    list.choose("Thin", for: \Pizza.crust, in: "pizza")
    list.choose("Basil", for: \Pizza.toppings, in: "pizza")
    list.type("zur", into: \Pizza.town, in: "pizza")
    #expect(form.model.size == "Large" && form.model.crust == "Thin")
    #expect(form.model.toppings == ["Basil"] && form.model.town == "Zürich")
  }

  struct Booking {
    var arrival: Date?
  }

  @MainActor func showBooking(
    _ form: ListForm<Booking>, season: ClosedRange<Date>, in list: some ListPresenting
  ) {
    form.timeZone = TimeZone(identifier: "Asia/Tokyo") ?? .current
    form.show(in: list) { form in
      FormSection("booking") {
        form.date("Arrival", \.arrival, parts: .dayAndTime, in: season).required()
      }
    }
  }

  @Test func aBookingStaysInItsSeason() {
    let (form, start) = (ListForm(Booking()), Date(timeIntervalSinceReferenceDate: 0))
    showBooking(form, season: start...(start + 86_400), in: list)
    list.chooseDate(.distantPast, for: \Booking.arrival, in: "booking")
    #expect(form.model.arrival == start && form.calendar.component(.hour, from: start) == 9)
  }

  struct Invoice {
    struct Line: Identifiable {
      let id = UUID()
      var product = ""
      var quantity = 1
    }

    var lines = [Line()]
  }

  @MainActor func showInvoice(_ form: ListForm<Invoice>, in list: some ListPresenting) {
    form.show(in: list) { form in
      for line in form.elements(of: \.lines) {
        FormSection(line.id) {
          form.elementControls("Line \(line.index + 1)", for: line, minimumCount: 1)
          form.text("Product", line.path(\.product)).id("product").required()
          form.stepper("Quantity", line.path(\.quantity), in: 1...99)
        }
      }
      FormSection("add") {
        form.addButton("Add a line", to: \.lines) { Invoice.Line() }
      }
    }
  }

  @Test func aLineIsAddedFilledInAndMoved() throws {
    let form = ListForm(Invoice())
    showInvoice(form, in: list)
    list.pressButton("Add a line", in: "add")
    let id = try #require(form.model.lines.last).id
    list.type("Tea", into: "product", in: id)
    list.moveElement(id, by: -1, in: id)
    #expect(form.model.lines.map(\.product) == ["Tea", ""])
  }
}
