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
