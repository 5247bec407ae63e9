/// Writes values as a spreadsheet reads them from the clipboard.
enum TabSeparated {
  static func line(_ values: [String]) -> String { values.map(field).joined(separator: "\t") }

  /// A value that holds a tab, a line break or a quote is quoted. One that could be run as a formula gets an apostrophe
  /// in front, which marks it as text.
  private static func field(_ value: String) -> String {
    let scalars = (isFormula(value) ? "'" + value : value).unicodeScalars
    guard scalars.contains(where: { $0 == "\t" || $0 == "\"" || Character($0).isNewline }) else {
      return String(scalars)
    }
    return "\"" + String(String.UnicodeScalarView(scalars.flatMap { $0 == "\"" ? [$0, $0] : [$0] })) + "\""
  }

  private static func isFormula(_ value: String) -> Bool {
    // Spreadsheets skip blanks and invisible marks before a formula, and some take the full-width signs too.
    let text = value.unicodeScalars.drop {
      $0.properties.isWhitespace || [.control, .format].contains($0.properties.generalCategory)
    }
    guard let first = text.first, "=+-@＝＋－＠".unicodeScalars.contains(first) else { return false }
    let isNegativeNumber =
      first == "-" && text.dropFirst().allSatisfy("0123456789.,%".unicodeScalars.contains)
    return !isNegativeNumber
  }
}
