/// What stands before an amount's first digit and after its last, reduced to what changes the number.
struct AmountFrame {
  /// A sign, and the mark of a fraction that has no whole part, to put in front of the digits.
  let prefix: String

  /// Fails if there is anything besides the currency's own symbols, one sign or a pair of brackets, and a mark.
  init?(lead: Substring, trail: Substring, symbols: CurrencySymbols, allowsMinusLast: Bool) {
    var before: Substring = Self.removing(symbols, from: lead)
    var after: Substring = Self.removing(symbols, from: trail)
    var sign: String = ""
    // Accounts write a negative amount in brackets.
    if before.first == "(" && after.last == ")" {
      (sign, before, after) = ("-", before.dropFirst(), after.dropLast())
    } else if let first = before.first, TypedNumber.isSign(first) {
      (sign, before) = (String(first), before.dropFirst())
    } else if allowsMinusLast, after.count == 1, after.allSatisfy(TypedNumber.isMinus) {
      (sign, after) = ("-", "")
    }
    // A mark after the digits adds nothing, even with the dashes of "5,-", which say that there are no cents.
    if let mark = after.first, TypedNumber.Mark(mark) != nil {
      after = after.dropFirst().drop(while: TypedNumber.isMinus)
    }
    // The point in "Rs.500" may only end an abbreviation, so a mark after a letter cannot start a fraction.
    let startsFraction: Bool =
      before.count == 1 && lead.last.flatMap(TypedNumber.Mark.init) != nil && before.last == lead.last
      && lead.dropLast().last?.isLetter != true
    guard after.isEmpty, before.isEmpty || startsFraction else { return nil }
    prefix = sign + before
  }

  /// The text without spaces, and without up to two symbols, as in "USD $5".
  private static func removing(_ symbols: CurrencySymbols, from text: Substring) -> Substring {
    var rest: Substring = CurrencySymbols.folded(text)[...]
    var kept: Substring = ""
    var removed: Set<String> = []
    while !rest.isEmpty {
      if removed.count < 2, let symbol = symbols.symbol(starting: rest), removed.insert(symbol).inserted {
        rest = rest.dropFirst(symbol.count)
      } else {
        kept.append(rest.removeFirst())
      }
    }
    return kept
  }
}
