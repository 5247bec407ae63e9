/// Writes values as a spreadsheet reads them from the clipboard.
enum TabSeparated {
  struct Field {
    let text: String
    /// Whether the text was made from a number. If not, a plus sign may start a telephone number, and must be kept.
    let isFromNumber: Bool
  }

  static func line(_ fields: [Field]) -> String { fields.map(written).joined(separator: "\t") }

  /// An empty line is quoted, since at the end it would be taken for the ending of the line before.
  static func text(_ lines: [[Field]]) -> String {
    var texts = lines.map(line)
    if texts.last == "" { texts[texts.count - 1] = "\"\"" }
    return texts.joined(separator: "\n")
  }

  /// A value that holds a tab, a line break or a quote is quoted. One that could be run as a formula gets an apostrophe
  /// in front, which marks it as text.
  private static func written(_ field: Field) -> String {
    let scalars = (needsGuard(field) ? "'" + field.text : field.text).unicodeScalars
    // At the start of the text, a byte order mark would be dropped.
    guard
      scalars.first == "\u{FEFF}"
        || scalars.contains(where: { $0 == "\t" || $0 == "\"" || Character($0).isNewline })
    else {
      return String(scalars)
    }
    return "\"" + String(String.UnicodeScalarView(scalars.flatMap { $0 == "\"" ? [$0, $0] : [$0] })) + "\""
  }

  /// Whether the text is a formula. One that has apostrophes in front counts too, so that its own survive a paste.
  static func needsGuard(_ field: Field) -> Bool {
    // Spreadsheets skip blanks and invisible marks before a formula, and some take the full-width signs too.
    let text = field.text.unicodeScalars.drop { $0 == "'" }.drop {
      $0.properties.isWhitespace || [.control, .format].contains($0.properties.generalCategory)
    }
    guard let first = text.first, "=+-@＝＋－＠".unicodeScalars.contains(first) else { return false }
    let mayBeSign = first == "-" || (first == "+" && field.isFromNumber)
    return !(mayBeSign && isMagnitude(text.dropFirst()))
  }

  /// Whether the text after a sign is only digits, with any grouping, exponent, currency symbol or percent sign.
  ///
  /// The exponent's is the only letter allowed, since a letter could name a cell or a function.
  private static func isMagnitude(_ text: Substring.UnicodeScalarView) -> Bool {
    let number = text.drop(while: isUnit)
    let digits = number.prefix { isDigit($0) || isGap($0) || ".,'’٫٬".unicodeScalars.contains($0) }
    var rest = number[digits.endIndex...]
    if digits.last.map(isDigit) == true, rest.first == "e" || rest.first == "E" {
      rest = rest.dropFirst()
      if rest.first == "+" || rest.first == "-" { rest = rest.dropFirst() }
      guard rest.first.map(isDigit) == true else { return false }
      rest = rest.drop(while: isDigit)
    }
    return rest.allSatisfy(isUnit)
  }

  private static func isDigit(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.generalCategory == .decimalNumber
  }

  private static func isGap(_ scalar: Unicode.Scalar) -> Bool {
    [.spaceSeparator, .format].contains(scalar.properties.generalCategory)
  }

  private static func isUnit(_ scalar: Unicode.Scalar) -> Bool {
    isGap(scalar) || scalar.properties.generalCategory == .currencySymbol
      || "%٪".unicodeScalars.contains(scalar)
  }
}
