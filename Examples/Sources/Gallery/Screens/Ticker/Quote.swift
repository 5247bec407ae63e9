/// The latest trade in a made-up company's shares.
struct Quote: Identifiable, Equatable, Sendable {
  let id: Int
  let symbol: String
  let sector: String
  private let openingPrice: Double
  private(set) var price: Double
  private(set) var volume: Int

  private static let sectors: [String] = [
    "Banks", "Builders", "Chemicals", "Energy", "Farms", "Health", "Mines", "Retail", "Shipping", "Software",
  ]

  /// Its number decides how it starts, and no two numbers below 456,976 have the same symbol.
  init(number: Int) {
    let code = number * 7_919 % 456_976
    id = number
    symbol = String(decoding: [17_576, 676, 26, 1].map { UInt8(65 + code / $0 % 26) }, as: UTF8.self)
    sector = Self.sectors[number / 3 % Self.sectors.count]
    openingPrice = Double(500 + number * 7_727 % 49_999) / 100
    (price, volume) = (openingPrice, number * 331 % 977 * 100)
  }

  /// The change since the opening, as a share of the opening price.
  var change: Double { price / openingPrice - 1 }

  mutating func trade() {
    price = max(0.01, (price * Double.random(in: 99.5...100.5)).rounded() / 100)
    volume += Int.random(in: 1...50) * 10
  }
}
