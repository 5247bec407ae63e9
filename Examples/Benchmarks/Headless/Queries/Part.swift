/// A row of a table, with a name that is too long to be stored inline.
struct Part: Identifiable, Equatable, Sendable {
  let id: Int
  var name: String
  var price: Double
  var stock: Int

  private static let words: [String] = [
    "Bolt", "bracket", "Écrou", "flange", "Gasket", "hinge", "nut", "Öse", "rivet", "Spring", "valve",
    "washer",
  ]

  init(id: Int, using random: inout Lehmer) {
    let words = (0..<2).compactMap { _ in Self.words.randomElement(using: &random) }
    self.id = id
    name =
      "\(words.joined(separator: " ")) M\(Int.random(in: 1...40, using: &random))-\(random.next() % 100_000)"
    price = Double(random.next() % 10_000_000) / 100
    stock = Int(random.next() % 10)
  }

  static func many(_ count: Int) -> [Part] {
    var random = Lehmer()
    return (0..<count).map { Part(id: $0, using: &random) }
  }
}
