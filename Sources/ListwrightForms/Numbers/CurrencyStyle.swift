import Foundation

/// Reads and writes amounts of one currency in one locale. It is a class because every money row holds it.
package final class CurrencyStyle {
  /// What the locale writes beside an amount.
  let symbol: String
  package let setupDiagnostic: ListDiagnostic?

  private let code: String
  private let decimals: Int
  private let numbers: NumberStyle
  private let symbols: CurrencySymbols
  /// What the locale writes before the fraction if that is no ordinary mark, as `$` is in Cape Verde.
  private let unusualSeparator: String?
  private let writesMinusLast: Bool
  /// Whether prices are written with a dash for a zero, as in "CHF –.50" and "-,50 €".
  private let writesDashForZero: Bool

  init(code given: String, locale: Locale, messages: FormMessages) {
    code = given.trimmingCharacters(in: .whitespaces).uppercased()
    let isKnown: Bool = code.utf8.count == 3 && Locale.Currency(code).isISOCurrency
    setupDiagnostic =
      isKnown
      ? nil
      : ListDiagnostic(
        cause: "“\(given)” is no currency that Foundation knows, so amounts have two decimals.",
        fix: "Give an ISO 4217 code, such as USD.")
    // XXX is the code for no currency.
    let style = Decimal.FormatStyle.Currency(code: isKnown ? code : "XXX", locale: locale)
    let one: String = Decimal(1).formatted(style.locale(Locale(identifier: "en_US")))
    decimals = isKnown ? max(one.count { TypedNumber.digit($0) != nil } - 1, 0) : 2

    let marks = NumberMarks(sample: NumberMarks.sampleValue.formatted(style.precision(.fractionLength(2))))
    unusualSeparator = marks.decimal == nil ? marks.separator : nil
    numbers = NumberStyle(marks: marks.decimal == nil ? NumberMarks(locale) : marks, messages: messages)
    writesMinusLast = TypedNumber.visible(Decimal(-1).formatted(style)).last.map(TypedNumber.isMinus) == true
    writesDashForZero = code == "CHF" || numbers.marks.decimal == .comma || locale.currency == "CHF"
    let written: [String] = isKnown ? CurrencySymbols.written(for: code, in: locale) : []
    symbol = written.first ?? code
    symbols = CurrencySymbols(code: code, written: written, locale: locale)
  }

  /// The amount with at least the currency's decimals. It is never rounded.
  package func format(_ amount: Decimal) -> String {
    let missing: Int = decimals - Self.decimalCount(of: amount)
    guard missing > 0, amount.isFinite else { return numbers.format(amount) }
    return numbers.format(amount) + (missing == decimals ? numbers.marks.separator : "")
      + String(repeating: "0", count: missing)
  }

  /// What is wrong with an amount that the model holds.
  package func errorMessage(for amount: Decimal) -> String? {
    guard amount.isFinite else { return numbers.messages.missingNumber }
    return -amount.exponent <= decimals ? nil : checkDecimals(Self.decimalCount(of: amount))
  }

  package func parse(_ text: String) -> NumberReading<Decimal> {
    let isDigit: (Character) -> Bool = { TypedNumber.digit($0) != nil }
    guard text.dropFirst(NumberStyle.characterLimit).isEmpty else { return numbers.parse(text) }
    let visible: Substring = TypedNumber.visible(text)
    guard let first = visible.firstIndex(where: isDigit), let last = visible.lastIndex(where: isDigit) else {
      return visible.isEmpty ? .empty : unreadable(around: [visible])
    }
    let (lead, trail) = (visible[..<first], visible[last...].dropFirst())
    guard
      let frame = AmountFrame(lead: lead, trail: trail, symbols: symbols, allowsMinusLast: writesMinusLast)
    else { return unreadable(around: [lead, trail]) }
    var digits = String(visible[first...last])
    if let unusualSeparator {
      digits = digits.replacingOccurrences(of: unusualSeparator, with: numbers.marks.separator)
    }
    var sign: String = frame.sign
    if frame.hasDashForWholePart, writesDashForZero || sign == "–" {
      // Only the Swiss way, with its long dash, has a single reading.
      guard code == "CHF", sign == "–" else {
        return .unreadable(numbers.dashAmbiguity(in: visible, decimals: digits))
      }
      sign = ""
    }
    return numbers.parse(sign + frame.fractionMark + digits, checkDecimals: checkDecimals)
  }

  private func checkDecimals(_ count: Int) -> String? {
    count > decimals ? numbers.messages.tooManyDecimals(code, decimals) : nil
  }

  /// The error for an amount with something beside it that is not this currency's symbol.
  private func unreadable(around sides: [Substring]) -> NumberReading<Decimal> {
    let other: String? = sides.lazy.compactMap(symbols.otherCurrency).first
    return .unreadable(
      other.map { numbers.messages.otherCurrency($0, code) }
        ?? numbers.messages.notANumber(format(decimals == 0 ? 12 : Decimal(25) / 2)))
  }

  private static func decimalCount(of amount: Decimal) -> Int {
    amount.description.drop { $0 != "." }.dropFirst().count
  }
}
