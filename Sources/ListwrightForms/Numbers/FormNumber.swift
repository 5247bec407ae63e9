import Foundation

/// A number that a field can edit. `Int`, `Int64`, `Double` and `Decimal` conform.
///
/// Its `description` must be as Swift writes numbers, with a point and no grouping.
public protocol FormNumber: Comparable, CustomStringConvertible {
  /// Whether the type holds no fractions.
  static var isWhole: Bool { get }

  /// Creates a number from plain ASCII such as `-1234.5`, or fails if the type cannot hold it.
  init?(digits: String)
}

extension FormNumber where Self: FixedWidthInteger {
  /// True.
  public static var isWhole: Bool { true }
  /// Fails if the number is out of the type's range.
  public init?(digits: String) { self.init(digits, radix: 10) }
}

extension Int: FormNumber {}
extension Int64: FormNumber {}

extension Double: FormNumber {
  /// False.
  public static var isWhole: Bool { false }
  /// Creates the nearest `Double`, and fails if that is not finite.
  public init?(digits: String) {
    guard let value = Double(digits), value.isFinite else { return nil }
    self = value
  }
}

extension Decimal: FormNumber {
  /// False.
  public static var isWhole: Bool { false }
  /// Fails if a digit would be lost.
  public init?(digits: String) {
    guard let value = Decimal(string: digits), value.description == digits else { return nil }
    self = value
  }
}
