import Foundation

/// Reads and writes numbers for one locale. It never guesses between two readings.
///
/// Foundation's parsers do guess: they read "1,5" as 1 or 15 in a locale where the comma separates thousands,
/// and "12abc" as 12.
package struct NumberStyle {
  let marks: NumberMarks
  package let messages: FormMessages

  /// The most characters in a number, which is room for any `Double` written out.
  static var characterLimit: Int { 400 }

  /// The number without grouping or an exponent, so that it reads back the same.
  package func format<Number: FormNumber>(_ number: Number) -> String {
    if Number.isWhole { return number.description }
    var text: String = Self.withoutExponent(number.description)
    if text.hasSuffix(".0") { text.removeLast(2) }
    if text == "-0" { return "0" }
    return marks.separator == "." ? text : text.replacingOccurrences(of: ".", with: marks.separator)
  }

  /// - Parameter checkDecimals: Given how many decimals were typed, returns why that is too many, or nil.
  package func parse<Number: FormNumber>(_ text: String, checkDecimals: (Int) -> String? = { _ in nil })
    -> NumberReading<Number>
  {
    // Most of a large paste is plain digits.
    if (1...15).contains(text.utf8.count), text.utf8.first != UInt8(ascii: "0"),
      text.utf8.allSatisfy((UInt8(ascii: "0")...UInt8(ascii: "9")).contains),
      let number = Number(digits: text)
    {
      return .number(number)
    }
    guard text.dropFirst(Self.characterLimit).isEmpty else { return .unreadable(messages.tooManyDigits) }
    let visible: Substring = TypedNumber.visible(text)
    guard !visible.isEmpty else { return .empty }
    guard let typed = TypedNumber(visible) else {
      return .unreadable(
        Self.holdsSeveralNumbers(visible)
          ? messages.severalNumbers : messages.notANumber(Number.isWhole ? "12" : "12\(marks.separator)5"))
    }
    if visible.first == "–", typed.digitRuns[0].isEmpty, !Number.isWhole {
      return .unreadable(dashAmbiguity(in: visible, decimals: typed.digitRuns.joined()))
    }
    let groupingMark: TypedNumber.Mark? = Number.isWhole ? marks.wholeGrouping : marks.grouping
    if let ambiguity = ambiguity(about: typed, shown: visible, groupingMark, isWhole: Number.isWhole) {
      return .unreadable(ambiguity)
    }
    let wholeRunCount: Int = (Self.decimalIndex(in: typed, groupingMark) ?? typed.marks.count) + 1
    if typed.marks.dropFirst(wholeRunCount).contains(.space) { return .unreadable(messages.severalNumbers) }
    guard marks.isGrouped(typed.digitRuns[..<wholeRunCount]),
      Set(typed.marks[..<(wholeRunCount - 1)]).count < 2, typed.marks.count <= wholeRunCount
    else { return .unreadable(messages.badGrouping(String(visible))) }
    if typed.hasWordSpace, Self.mayBeList(typed.digitRuns[..<wholeRunCount], groupingMark) {
      return .unreadable(messages.severalNumbers)
    }

    let decimals: String = typed.digitRuns[wholeRunCount...].joined()
    if let message = checkDecimals(decimals.count) { return .unreadable(message) }
    let whole: Substring = typed.digitRuns[..<wholeRunCount].joined().drop { $0 == "0" }
    let fraction = String(decimals.reversed().drop { $0 == "0" }.reversed())
    guard fraction.isEmpty || !Number.isWhole else { return .unreadable(messages.notWhole) }
    let magnitude: String = (whole.isEmpty ? "0" : whole) + (fraction.isEmpty ? "" : ".\(fraction)")
    return Number(digits: typed.isNegative && magnitude != "0" ? "-" + magnitude : magnitude)
      .map { .number($0) } ?? .unreadable(messages.tooManyDigits)
  }

  /// The error for a dash straight before a fraction's mark. On price tags it stands for a zero, and not for a minus.
  func dashAmbiguity(in text: Substring, decimals: some StringProtocol) -> String {
    messages.zeroOrMinus(String(text), "0\(marks.separator)\(decimals)")
  }

  /// Whether there are digits on both sides of some white space, in text that cannot be read as one number.
  private static func holdsSeveralNumbers(_ text: Substring) -> Bool {
    text.split(whereSeparator: \.isWhitespace).count { part in
      part.contains { TypedNumber.digit($0) != nil }
    } > 1
  }

  /// Whether runs of digits with spaces between them look as much like several numbers as like one. "10 20 300" does
  /// anywhere, and "100 200" where spaces are not the custom. "100 000" does not, since no number is written "000".
  private static func mayBeList(_ runs: ArraySlice<String>, _ groupingMark: TypedNumber.Mark?) -> Bool {
    guard runs.allSatisfy({ $0.first != "0" }) else { return false }
    return runs.dropFirst().contains { $0.count < 3 } || (groupingMark != .space && runs.first?.count == 3)
  }

  /// The index of the mark that starts the fraction, or nil if there is no fraction. It is the last mark that
  /// could be a decimal separator, unless that mark is repeated or is the locale's grouping separator.
  private static func decimalIndex(in typed: TypedNumber, _ groupingMark: TypedNumber.Mark?) -> Int? {
    guard let index = typed.marks.lastIndex(where: { $0 != .space && $0 != .groupingOnly }),
      typed.marks.firstIndex(of: typed.marks[index]) == index
    else { return nil }
    return index == 0 && typed.marks[0] == groupingMark ? nil : index
  }

  /// The error message for a number with one mark that could be read in two ways, or else nil.
  private func ambiguity(
    about typed: TypedNumber, shown: Substring, _ groupingMark: TypedNumber.Mark?, isWhole: Bool
  ) -> String? {
    guard typed.marks.count == 1, !typed.digitRuns[1].isEmpty else { return nil }
    let couldGroup: Bool = marks.isGrouped(typed.digitRuns[...]) && typed.digitRuns[1].count >= 3
    let isAmbiguous: Bool =
      switch typed.marks[0] {
      case .space, .groupingOnly, .arabicDecimal: false
      // In a field for whole numbers, "1.000" is unlikely to mean 1.
      case marks.decimal: couldGroup && isWhole
      case groupingMark: !couldGroup
      default: couldGroup
      }
    guard isAmbiguous else { return nil }
    let sign: String = typed.isNegative ? "-" : ""
    let joined: String = sign + String(typed.digitRuns.joined().drop { $0 == "0" })
    guard !isWhole else {
      return couldGroup ? messages.fractionOrThousands(String(shown), joined) : messages.notWhole
    }
    let asFraction: String =
      sign + (typed.digitRuns[0].isEmpty ? "0" : typed.digitRuns[0]) + marks.separator + typed.digitRuns[1]
    return typed.digitRuns[0].allSatisfy { $0 == "0" }
      ? messages.wrongSeparator(marks.separator, asFraction)
      : messages.twoReadings(String(shown), asFraction, joined, marks.separator)
  }

  /// Writes out a number that a spreadsheet has shown with an exponent, as in 1.5E-05. Any other text stays as it is.
  ///
  /// A spreadsheet rounds a number of 12 digits or more to fit its cell, so that a bar code becomes 4.00638E+12. If
  /// `isWhole` is true, such text is left alone too, and is then refused when it is parsed.
  package func expandingExponent(in text: String, isWhole: Bool) -> String {
    guard text.utf8.count < 40, text.utf8.contains(where: { $0 | 32 == UInt8(ascii: "e") }),
      let (_, whole, fraction, power) = TypedNumber.visible(text).wholeMatch(
        of: /(-?[0-9])(?:[.,]([0-9]+))?[eE]([-+]?[0-9]{1,3})/)?.output,
      let exponent = Int(power), !isWhole || exponent < 11 || exponent <= fraction?.count ?? 0
    else { return text }
    var plain: String = Self.withoutExponent("\(whole).\(fraction ?? "")e\(exponent)")
    while plain.contains("."), plain.last == "0" || plain.last == "." { plain.removeLast() }
    return plain.replacingOccurrences(of: ".", with: marks.separator)
  }

  private static func withoutExponent(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "e")) else { return text }
    let parts: [Substring] = text.split(separator: "e")
    guard parts.count == 2, let exponent = Int(parts[1]), exponent.magnitude < characterLimit else {
      return text
    }
    let sign: String = text.hasPrefix("-") ? "-" : ""
    let digits: String = parts[0].filter(\.isNumber)
    if exponent < 0 { return sign + "0." + String(repeating: "0", count: -exponent - 1) + digits }
    let padded: String = digits + String(repeating: "0", count: max(exponent + 2 - digits.count, 0))
    return sign + padded.prefix(exponent + 1) + "." + padded.dropFirst(exponent + 1)
  }
}

extension NumberStyle {
  init(_ locale: Locale, messages: FormMessages = FormMessages()) {
    self.init(marks: NumberMarks(locale), messages: messages)
  }
}

/// The result of reading typed text as a number.
package enum NumberReading<Number> {
  case empty
  case number(Number)
  /// The message says why the text is no number.
  case unreadable(String)

  var number: Number? {
    if case .number(let number) = self { number } else { nil }
  }

  var errorMessage: String? {
    if case .unreadable(let message) = self { message } else { nil }
  }
}

extension NumberReading: Equatable where Number: Equatable {}
