/// Names one item of a list. An item's id is scoped to its section, so it takes both.
public struct ItemKey: Hashable, CustomStringConvertible {
  /// The item's id.
  public var id: AnyHashable
  /// Its section's id.
  public var section: AnyHashable

  /// Creates the key of the item `id` in `section`.
  public init(_ id: some Hashable, in section: some Hashable) {
    self.id = AnyHashable(id)
    self.section = AnyHashable(section)
  }

  /// The section's id and the item's, such as `inbox/7`.
  public var description: String { "\(section)/\(id)" }
}

// A binding may name an item by its id alone.
extension ItemKey {
  struct AnySection: Hashable {}

  init(inAnySection id: AnyHashable) { self.init(id, in: AnySection()) }

  var isInAnySection: Bool { section.base is AnySection }
}
