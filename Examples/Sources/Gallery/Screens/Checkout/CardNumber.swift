/// What can be told from the digits of a payment card.
struct CardNumber {
  private let digits: [Int]
  private let hasOtherCharacters: Bool

  /// Spaces and hyphens do not count.
  init(_ text: String) {
    let characters: String = text.filter { !$0.isWhitespace && $0 != "-" }
    digits = characters.compactMap { $0.isASCII ? $0.wholeNumberValue : nil }
    hasOtherCharacters = digits.count != characters.count
  }

  /// The network that the first digit suggests.
  var network: String? {
    switch digits.first {
    case 4: "Visa"
    case 2, 5: "Mastercard"
    default: nil
    }
  }

  /// Whether the length and the check digit are right.
  var isPlausible: Bool {
    let sum: Int = digits.reversed().enumerated().reduce(0) { sum, entry in
      let weighted: Int = entry.offset.isMultiple(of: 2) ? entry.element : entry.element * 2
      return sum + weighted / 10 + weighted % 10
    }
    return !hasOtherCharacters && (12...19).contains(digits.count) && sum.isMultiple(of: 10)
  }
}
