import Foundation

/// Orders the values of one sort key: text naturally, and anything else by `<`.
struct KeyValues<Value: Comparable> {
  /// Whether texts that are equal count as the same, even if they are made of different scalars. Two groups must not
  /// have equal keys.
  let isForGroups: Bool

  static var areNumbers: Bool { Value.self is any SortableNumber.Type }

  func compare(_ first: Value, _ second: Value) -> ComparisonResult {
    guard Value.self == String.self, let first = first as? String, let second = second as? String else {
      return ValueOrder().compare(first, second)
    }
    if ExactText(text: first) == ExactText(text: second) { return .orderedSame }
    return NaturalOrder().compare(spelling(of: first), spelling(of: second))
  }

  /// A number for each value. The numbers compare as the values do.
  func codes(of values: [Value], isCancelled: () -> Bool) -> [UInt64] {
    func codes<Number: SortableNumber>(as type: Number.Type) -> [UInt64]? {
      (values as? [Number]).map(Number.codes)
    }
    if let type = Value.self as? any SortableNumber.Type, let codes = codes(as: type) { return codes }
    guard Value.self == String.self, let texts = values as? [String] else {
      return ranks(of: values, isCancelled: isCancelled)
    }
    var (distinct, places): ([String], [ExactText: Int]) = ([], [:])
    let indices = texts.map { text in
      let text = ExactText(text: spelling(of: text))
      if let place = places[text] { return place }
      places[text] = distinct.count
      distinct.append(text.text)
      return distinct.count - 1
    }
    let ranks = TextGuess.order(of: distinct, isCancelled: isCancelled).ranks(isCancelled: isCancelled) {
      NaturalOrder().compare(distinct[$0], distinct[$1])
    }
    return indices.map { ranks[$0] }
  }

  /// Codes that count up from zero.
  func ranks(of values: [Value], isCancelled: () -> Bool) -> [UInt64] {
    [Int32](0..<Int32(values.count)).ranks(isCancelled: isCancelled) { compare(values[$0], values[$1]) }
  }

  private func spelling(of text: String) -> String {
    isForGroups && text.utf8.contains { $0 > 127 } ? text.precomposedStringWithCanonicalMapping : text
  }
}

/// Text that equals only the same scalars, since the natural order tells an accented letter from a letter and an accent.
private struct ExactText: Hashable {
  let text: String

  static func == (left: ExactText, right: ExactText) -> Bool {
    left.text == right.text && left.text.utf8.elementsEqual(right.text.utf8)
  }
}

/// A value whose order is that of 64 bits, so that it can be sorted without comparing.
private protocol SortableNumber {
  static func codes(of values: [Self]) -> [UInt64]
}

extension SortableNumber where Self: FixedWidthInteger {
  static func codes(of values: [Self]) -> [UInt64] {
    values.map { UInt64(truncatingIfNeeded: $0) ^ (isSigned ? 1 << 63 : 0) }
  }
}

extension SortableNumber where Self: BinaryFloatingPoint {
  static func codes(of values: [Self]) -> [UInt64] {
    values.map { value in
      // Adding zero turns minus zero into zero.
      let bits = (Double(value) + 0).bitPattern
      return value.isNaN ? 0 : value < 0 ? ~bits : bits | 1 << 63
    }
  }
}

extension Int: SortableNumber {}
extension Int8: SortableNumber {}
extension Int16: SortableNumber {}
extension Int32: SortableNumber {}
extension Int64: SortableNumber {}
extension UInt: SortableNumber {}
extension UInt8: SortableNumber {}
extension UInt16: SortableNumber {}
extension UInt32: SortableNumber {}
extension UInt64: SortableNumber {}
extension Float: SortableNumber {}
extension Double: SortableNumber {}

extension Date: SortableNumber {
  fileprivate static func codes(of values: [Date]) -> [UInt64] {
    Double.codes(of: values.map(\.timeIntervalSinceReferenceDate))
  }
}
