/// What the user has done to a table's columns: their order, widths and visibility, and the sort.
///
/// Store it with any `Codable` coder. Columns are named by their ids. Settings that one release has stored open in
/// every later one.
///
/// ```swift
/// let data = try JSONEncoder().encode(state.settings)
/// state.settings = try JSONDecoder().decode(ColumnSettings.self, from: data)
/// ```
///
/// ## The stored format
///
/// The format is version 1. All six keys are required.
///
/// | Key | Holds |
/// |---|---|
/// | `version` | 1 |
/// | `order` | The columns' ids in order. It is empty until the user moves a column. |
/// | `widths` | A width in points, by id, for each column that the user has resized. |
/// | `fitted` | A width in points, by id, that each fitted column had reached. |
/// | `hidden` | True or false, by id, for each column that has been hidden or shown. |
/// | `sort` | The sort keys, with the main one first. Each has `column` and `isDescending`. |
///
/// Data is damaged if it lacks a key, or has a wrong type, a version below 1, a width out of range or a column named
/// twice.
public struct ColumnSettings: Hashable, Sendable {
  struct SortKey: Hashable, Sendable, Codable {
    var column: String
    var isDescending: Bool
  }

  /// It is empty until a column has been moved.
  var order: [String] = []
  var widths: [String: Double] = [:]
  /// The widths that fitted columns had reached, so that a saved sideways offset shows the same columns again.
  var fitted: [String: Double] = [:]
  /// Whether each column that has been hidden or shown is now hidden.
  var hidden: [String: Bool] = [:]
  var sort: [SortKey] = []

  /// Creates the settings of a table that nobody has changed.
  public init() {}
}

extension ColumnSettings: Codable {
  /// Why stored data cannot be read as settings.
  public struct ReadError: Error, Hashable, CustomStringConvertible {
    /// The format version of data that a later release wrote. It is nil if the data is damaged.
    public let newerVersion: Int?
    /// What is wrong, as a sentence.
    public let description: String

    fileprivate static func damaged(_ reason: String) -> ReadError {
      ReadError(newerVersion: nil, description: "The saved column settings are damaged: \(reason).")
    }
  }

  private enum CodingKeys: String, CodingKey {
    case version, order, widths, fitted, hidden, sort
  }

  private static var version: Int { 1 }

  /// Reads stored settings.
  ///
  /// - Throws: ``ReadError`` if the data is damaged or comes from a later release. Data that the decoder cannot parse
  ///   at all, such as truncated JSON, gives the decoder's own error.
  public init(from decoder: any Decoder) throws {
    guard let container = try? decoder.container(keyedBy: CodingKeys.self) else {
      throw ReadError.damaged("they are some other kind of value")
    }
    func read<Value: Decodable>(_ key: CodingKeys) throws -> Value {
      guard let value = try? container.decode(Value.self, forKey: key) else {
        throw ReadError.damaged("\"\(key.rawValue)\" is \(container.contains(key) ? "not valid" : "missing")")
      }
      return value
    }
    let version: Int = try read(.version)
    guard version <= Self.version else {
      throw ReadError(
        newerVersion: version,
        description:
          "The saved column settings have format version \(version), and this release reads up to \(Self.version)."
      )
    }
    guard version > 0 else { throw ReadError.damaged("their version is \(version)") }
    (order, widths, hidden, sort) = try (read(.order), read(.widths), read(.hidden), read(.sort))
    fitted = try read(.fitted)
    guard [widths, fitted].allSatisfy({ $0.values.allSatisfy(ColumnSpec.widthLimits.contains) }) else {
      throw ReadError.damaged("a width is out of range")
    }
    guard Set(order).count == order.count, Set(sort.map(\.column)).count == sort.count else {
      throw ReadError.damaged("a column is named twice")
    }
  }

  /// Writes the settings, with their format version.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(Self.version, forKey: .version)
    try container.encode(order, forKey: .order)
    try container.encode(widths, forKey: .widths)
    try container.encode(fitted, forKey: .fitted)
    try container.encode(hidden, forKey: .hidden)
    try container.encode(sort, forKey: .sort)
  }
}
