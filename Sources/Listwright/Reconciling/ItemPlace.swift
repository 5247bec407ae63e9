/// Where an item is in the description on screen.
///
/// An update changes what the indices mean, so whoever keeps a place maps it through each `Reconciliation`.
struct ItemPlace: Hashable, Comparable {
  var section: Int
  var item: Int

  var key: ElementKey { ElementKey(section: section, slot: .item(item)) }

  static func < (left: ItemPlace, right: ItemPlace) -> Bool {
    (left.section, left.item) < (right.section, right.item)
  }
}

/// An item, or a section as a whole, in the description on screen. A section sorts before its items.
struct ItemOrSection: Equatable, Comparable {
  var section: Int
  /// The item's index, or nil for the section itself.
  var item: Int?

  init(section: Int, item: Int? = nil) {
    self.section = section
    self.item = item
  }

  init(_ place: ItemPlace) {
    self.init(section: place.section, item: place.item)
  }

  /// The item's place, or nil for a section.
  var place: ItemPlace? { item.map { ItemPlace(section: section, item: $0) } }

  static func < (left: ItemOrSection, right: ItemOrSection) -> Bool {
    (left.section, left.item ?? .min) < (right.section, right.item ?? .min)
  }
}
