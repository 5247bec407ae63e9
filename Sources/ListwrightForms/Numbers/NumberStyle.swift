import Foundation

/// Reads and writes numbers for one locale. It never guesses between two readings.
///
/// Foundation's parsers do guess: they read "1,5" as 1 or 15 in a locale where the comma separates thousands,
/// and "12abc" as 12.
struct NumberStyle {
  private let separator: String
  private let decimalMark: TypedNumber.Mark?
  private let groupingMark: TypedNumber.Mark?

  /// The most characters in a number, which is room for any `Double` written out.
  private static var characterLimit: Int { 400 }

  init(_ locale: Locale) {
    separator = locale.decimalSeparator ?? "."
    decimalMark = separator.first.flatMap(TypedNumber.Mark.init)
    groupingMark = locale.groupingSeparator?.first.flatMap(TypedNumber.Mark.init)
  }

  /// The number without grouping or an exponent, so that it reads back the same.
  func format(_ number: some FormNumber) -> String {
    var text: String = Self.withoutExponent(number.description)
    if text.hasSuffix(".0") { text.removeLast(2) }
    return text == "-0" ? "0" : text.replacingOccurrences(of: ".", with: separator)
  }

  func parse<Number: FormNumber>(_ text: String) -> NumberReading<Number> {
    guard text.dropFirst(Self.characterLimit).isEmpty else {
      return .unreadable("This number has too many digits.")
    }
    let visible: Substring = TypedNumber.visible(text)
    guard !visible.isEmpty else { return .empty }
    guard let typed = TypedNumber(visible) else {
      return .unreadable("Enter a number, such as \(Number.isWhole ? "12" : "12\(separator)5").")
    }
    if let ambiguity = ambiguity(about: typed, shown: visible, isWhole: Number.isWhole) {
      return .unreadable(ambiguity)
    }
    let wholeRunCount: Int = (decimalIndex(in: typed) ?? typed.marks.count) + 1
    guard Self.isGrouped(typed.digitRuns[..<wholeRunCount]),
      Set(typed.marks[..<(wholeRunCount - 1)]).count < 2,
      typed.marks.dropFirst(wholeRunCount).allSatisfy({ $0 == .space })
    else { return .unreadable("The digits of “\(visible)” are not grouped in thousands.") }

    let whole: Substring = typed.digitRuns[..<wholeRunCount].joined().drop { $0 == "0" }
    let fraction = String(typed.digitRuns[wholeRunCount...].joined().reversed().drop { $0 == "0" }.reversed())
    guard fraction.isEmpty || !Number.isWhole else { return .unreadable("Enter a whole number.") }
    let magnitude: String = (whole.isEmpty ? "0" : whole) + (fraction.isEmpty ? "" : ".\(fraction)")
    guard let number = Number(digits: typed.isNegative && magnitude != "0" ? "-" + magnitude : magnitude)
    else {
      return .unreadable("This number has too many digits.")
    }
    return .number(number)
  }

  /// The index of the mark that starts the fraction, or nil if there is no fraction. It is the last mark that
  /// could be a decimal separator, unless that mark is repeated or is the locale's grouping separator.
  private func decimalIndex(in typed: TypedNumber) -> Int? {
    guard let index = typed.marks.lastIndex(where: { $0 != .space && $0 != .groupingOnly }),
      typed.marks.firstIndex(of: typed.marks[index]) == index
    else { return nil }
    return index == 0 && typed.marks[0] == groupingMark ? nil : index
  }

  /// The error message for a number with one mark that could be read in two ways, or else nil.
  private func ambiguity(about typed: TypedNumber, shown: Substring, isWhole: Bool) -> String? {
    guard typed.marks.count == 1, !typed.digitRuns[1].isEmpty else { return nil }
    let mark: TypedNumber.Mark = typed.marks[0]
    let couldGroup: Bool = Self.isGrouped(typed.digitRuns[...])
    let isAmbiguous: Bool =
      switch mark {
      case .space, .groupingOnly, .arabicDecimal: false
      // In a field for whole numbers, "1.000" is unlikely to mean 1.
      case decimalMark: couldGroup && isWhole
      case groupingMark: !couldGroup
      default: couldGroup
      }
    guard isAmbiguous else { return nil }
    let sign: String = typed.isNegative ? "-" : ""
    let joined: String = sign + String(typed.digitRuns.joined().drop { $0 == "0" })
    guard !isWhole else {
      return couldGroup
        ? "“\(shown)” could be a fraction or \(joined). Type only the digits." : "Enter a whole number."
    }
    let asFraction: String =
      sign + (typed.digitRuns[0].isEmpty ? "0" : typed.digitRuns[0]) + separator + typed.digitRuns[1]
    return typed.digitRuns[0].allSatisfy { $0 == "0" }
      ? "Use “\(separator)” for decimals, as in \(asFraction)."
      : "“\(shown)” could mean \(asFraction) or \(joined). Use “\(separator)” for decimals."
  }

  /// Whether the runs are a whole number in thousands, or in the Indian way, as 12,34,567.
  private static func isGrouped(_ digitRuns: ArraySlice<String>) -> Bool {
    guard digitRuns.count > 1, let first = digitRuns.first else { return true }
    let innerLengths = Set<Int>(digitRuns.dropFirst().dropLast().map(\.count))
    return !first.isEmpty && first.first != "0" && digitRuns.last?.count == 3
      && (innerLengths.isSubset(of: [3]) && first.count <= 3 || innerLengths == [2] && first.count <= 2)
  }

  private static func withoutExponent(_ text: String) -> String {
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
