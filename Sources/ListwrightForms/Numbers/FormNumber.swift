import Foundation

/// A number that a field can edit. Swift's integers, `Float`, `Double` and `Decimal` conform.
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
extension Int8: FormNumber {}
extension Int16: FormNumber {}
extension Int32: FormNumber {}
extension Int64: FormNumber {}
extension UInt: FormNumber {}
extension UInt8: FormNumber {}
extension UInt16: FormNumber {}
extension UInt32: FormNumber {}
extension UInt64: FormNumber {}

extension FormNumber where Self: BinaryFloatingPoint & LosslessStringConvertible {
  /// False.
  public static var isWhole: Bool { false }
  /// Creates the nearest number, and fails if that is not finite.
  public init?(digits: String) {
    guard let value = Self(digits), value.isFinite else { return nil }
    self = value
  }
}

extension Double: FormNumber {}
extension Float: FormNumber {}

extension Decimal: FormNumber {
  /// False.
  public static var isWhole: Bool { false }
  /// Fails if a digit would be lost.
  public init?(digits: String) {
    guard let value = Decimal(string: digits), value.description == digits else { return nil }
    self = value
  }
}
