/// A section of items of one type: a ``ListSection`` or a `ListTable`. It has the modifiers that suit both.
@MainActor
public protocol ItemSection<Item>: ListComponent {
  /// The type of the items.
  associatedtype Item
  /// The type of every item's cell, or `Never` where no one type is named.
  associatedtype Cell

  /// What the modifiers change. Apps have no need of it.
  var erased: SectionDescription { get set }
}

extension ItemSection {
  package func changing(_ change: (SectionDescription) -> Void) -> Self {
    var section: Self = self
    section.erased = erased.changing(change)
    return section
  }

  static func erasing<Result>(_ body: @escaping (Item) -> Result?) -> (Any) -> Result? {
    { typed($0).flatMap(body) }
  }

  /// The value as an item. A placeholder is none, even where `Item` is a type that could hold it.
  static func typed(_ value: Any) -> Item? {
    PagedPlaceholder.isOne(value) ? nil : value as? Item
  }
}
