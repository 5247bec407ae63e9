import Foundation

/// The text of a value that a cell of the app's own shows.
///
/// Swift describes a compound value by listing all its properties, and the cell may show only one of them.
enum PlainText {
  /// The text that a value has of its own, or nil if Swift could only list its properties.
  static func of(_ value: Any) -> String? {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional { return mirror.children.first.map { of($0.value) } ?? "" }
    if value is any StringProtocol { return "\(value)" }
    if mirror.displayStyle == .collection {
      let texts = mirror.children.map { of($0.value) }
      return texts.contains(nil) ? nil : texts.compactMap { $0 }.joined(separator: ", ")
    }
    if hasOwnDescription(type(of: value)) { return "\(value)" }
    // An enumeration gives the name of its case, without the values that go with it.
    return mirror.displayStyle == .enum ? mirror.children.first?.label ?? "\(value)" : nil
  }

  /// A container's description lists what it holds, and so does that of many of Foundation's objects.
  private static func hasOwnDescription(_ type: Any.Type) -> Bool {
    if type is NSNumber.Type { return true }
    let listsContents =
      type is any Sequence.Type || type is any RangeExpression.Type || type is NSObject.Type
      || type == AnyHashable.self
    return type is any CustomStringConvertible.Type && !listsContents
  }
}
