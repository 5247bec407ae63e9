/// A mistake in what a list was given. The list has already fallen back to something that works.
public struct ListDiagnostic: Hashable, Sendable, CustomStringConvertible {
  /// The id of the section at fault, as text, if it is one section.
  public let section: String?
  /// The id of the item at fault, as text, if it is one item.
  public let item: String?
  /// What is wrong, and what was done instead.
  public let cause: String
  /// What to change.
  public let fix: String

  /// Creates a diagnostic.
  public init(section: AnyHashable? = nil, item: AnyHashable? = nil, cause: String, fix: String) {
    self.section = section.map { String(describing: $0.base) }
    self.item = item.map { String(describing: $0.base) }
    self.cause = cause
    self.fix = fix
  }

  /// The place, the cause and the fix, on one line.
  public var description: String {
    let place: [String] = [section.map { "section \"\($0)\"" }, item.map { "item \"\($0)\"" }].compactMap {
      $0
    }
    return "Listwright: " + (place.isEmpty ? "" : place.joined(separator: ", ") + ": ") + "\(cause) \(fix)"
  }
}
