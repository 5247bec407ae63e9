import Foundation

/// The separators of a locale and the size of its groups, taken from a number as Foundation writes it there.
struct NumberMarks {
  /// What is written before a fraction.
  private(set) var separator: String
  private(set) var decimal: TypedNumber.Mark?
  private(set) var grouping: TypedNumber.Mark?
  /// The grouping mark in a field for whole numbers.
  private(set) var wholeGrouping: TypedNumber.Mark?
  /// How many digits make a group.
  private let groupSize: Int

  /// A number that is long enough to show a locale's grouping, and has two decimals.
  static var sampleValue: Decimal { Decimal(123_456_789_025) / 100 }

  /// Reads the marks from `sampleValue` as text, whatever stands before and after it.
  init(sample: String) {
    let isDigit: (Character) -> Bool = { TypedNumber.digit($0) != nil }
    let visible: Substring = TypedNumber.visible(sample)
    let digits: Substring = visible.drop { !isDigit($0) }
    let between: [Substring] = digits[..<(digits.lastIndex(where: isDigit) ?? digits.startIndex)]
      .split(whereSeparator: isDigit)
    let runs: [Substring] = digits.split { !isDigit($0) }
    separator = between.last.map(String.init) ?? "."
    decimal = separator.first.flatMap(TypedNumber.Mark.init)
    grouping = between.dropLast().first?.first.flatMap(TypedNumber.Mark.init)
    wholeGrouping = grouping
    groupSize = runs.count > 2 ? runs[runs.count - 2].count : 3
  }

  init(_ locale: Locale) {
    self.init(sample: Self.sampleValue.formatted(.number.locale(locale)))
    let formatter = NumberFormatter()
    (formatter.locale, formatter.numberStyle) = (locale, .decimal)
    let other = NumberMarks(sample: formatter.string(from: NSDecimalNumber(decimal: Self.sampleValue)) ?? "")
    if grouping == nil { (grouping, wholeGrouping) = (other.grouping, other.grouping) }
    // In some locales, such as ff_Latn_GH on Linux, `formatted()` starts a fraction with the mark by which
    // `NumberFormatter` groups. Only the other decimal separator then has one meaning, except in a whole number.
    guard let disputed = decimal, disputed == other.grouping else { return }
    (separator, decimal, wholeGrouping) = (other.separator, other.decimal, disputed)
  }

  /// Whether the runs are a whole number in thousands, in the locale's own groups, or in the Indian way, as
  /// 12,34,567.
  func isGrouped(_ digitRuns: ArraySlice<String>) -> Bool {
    guard digitRuns.count > 1, let first = digitRuns.first else { return true }
    guard !first.isEmpty, first.first != "0" else { return false }
    return [(3, 3), (2, 3), (groupSize, groupSize)].contains { inner, last in
      first.count <= inner && digitRuns.last?.count == last
        && digitRuns.dropFirst().dropLast().allSatisfy { $0.count == inner }
    }
  }
}
