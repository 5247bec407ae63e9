import Foundation

/// What the checkout form edits.
struct Checkout: Equatable {
  struct Item: Identifiable, Equatable {
    let id: UUID = UUID()
    var name: String = ""
    var price: Decimal?
    var quantity: Int = 1
  }

  enum Speed: String, CaseIterable {
    case standard = "Standard"
    case express = "Express"
    case timed = "Timed"
  }

  enum Extra: String, CaseIterable {
    case giftWrap = "Gift wrap"
    case signature = "Ask for a signature"
  }

  static let currency: String = "USD"

  var name: String = ""
  var email: String = ""
  var phone: String = ""
  var items: [Item] = [Item()]
  var street: String = ""
  var postalCode: String = ""
  var country: Country?
  var speed: Speed = .standard
  var arrival: Date?
  var extras: Set<Extra> = []
  var note: String = ""
  var card: String = ""
  var voucher: String = ""
  var tip: Decimal = 0

  var total: String {
    items.reduce(tip) { $0 + ($1.price ?? 0) * Decimal($1.quantity) }.formatted(
      .currency(code: Self.currency))
  }
}
