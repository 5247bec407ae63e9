import Foundation

/// The symbols and the code that stand for one currency. Case, spaces and the width of characters do not count.
struct CurrencySymbols {
  /// In folded form, with the longest first.
  private let own: [String]

  init(_ symbols: [String]) {
    own = Set(symbols.map(Self.folded)).filter { !$0.isEmpty }.sorted { ($0.count, $0) > ($1.count, $1) }
  }

  /// What Foundation writes for a currency: the locale's symbol, its short form, and the international ones.
  static func written(for code: String, in locale: Locale) -> [String] {
    [locale, Locale(identifier: "en_US"), Locale(identifier: "en_001")].flatMap { locale in
      let style = Decimal.FormatStyle.Currency(code: code, locale: locale).precision(.fractionLength(0))
      return [style, style.presentation(.narrow)].map { style in
        String(TypedNumber.visible(Decimal(1).formatted(style).filter { TypedNumber.digit($0) == nil }))
      }
    }.filter { !$0.isEmpty }
  }

  static func folded(_ text: some StringProtocol) -> String {
    String(text).precomposedStringWithCompatibilityMapping.uppercased().filter { !$0.isWhitespace }
  }

  /// The one of these symbols that folded text starts with, if any.
  func symbol(starting text: Substring) -> String? { own.first(where: text.hasPrefix) }

  /// The symbol or the code of another currency, if that is what stands beside an amount.
  func otherCurrency(in side: Substring) -> String? {
    let words: [Substring] = side.split { $0.isWhitespace || TypedNumber.isSign($0) || "()".contains($0) }
    return words.lazy.map { $0.trimmingCharacters(in: CharacterSet(charactersIn: ".,")) }.first { word in
      let name: String = Self.folded(word)
      return !own.contains(name) && Self.namesCurrency(name)
    }
  }

  private static func namesCurrency(_ name: String) -> Bool {
    // Foundation cannot be asked for the currency of a symbol. These common ones have no currency sign in them.
    let spelledSymbols: Set<String> = [
      "KR", "ZŁ", "KČ", "FT", "FR", "LEI", "RS", "RP", "RM", "R", "TL", "ЛВ", "РУБ", "ГРН", "円", "元", "원",
    ]
    return name.contains(where: \.isCurrencySymbol) || spelledSymbols.contains(name)
      || (name.utf8.count == 3 && Locale.Currency(name).isISOCurrency)
  }
}
