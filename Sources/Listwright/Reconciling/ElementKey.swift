/// Where an element is in the description on screen. An element is anything that has a cell: an item, a header,
/// a footer, a badge or a background.
struct ElementKey: Hashable {
  var section: Int
  var slot: ElementSlot

  var isItem: Bool { slot.isItem }

  /// The element's place if it is an item, and otherwise nil.
  var place: ItemPlace? { isItem ? ItemPlace(section: section, item: slot.index) : nil }

  /// What the element belongs to. That is an item for the item itself and its badges, and otherwise the section.
  var owner: ItemOrSection { ItemOrSection(section: section, item: slot.itemIndex) }

  /// The element's index among its section's supplements, or nil if it is an item.
  var supplement: Int? { isItem ? nil : slot.kind }

  func hash(into hasher: inout Hasher) {
    // One word hashes in half the time of three, and every frame looks up every element.
    hasher.combine(slot.index &+ section &<< 32 &+ slot.kind &<< 56)
  }
}

extension ElementKey {
  /// Creates the key of a supplementary view, from its index among its section's supplements.
  init(supplement: Int, of owner: ItemOrSection) {
    self.init(
      section: owner.section,
      slot: owner.item.map { ElementSlot(kind: supplement, index: $0) } ?? ElementSlot(kind: supplement))
  }
}
