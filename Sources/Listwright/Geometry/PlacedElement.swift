/// An element as its layout places it, in the list's content coordinates and with its origin on a pixel.
///
/// Pinning has not been applied to its frame.
struct PlacedElement {
  var section: Int
  var layout: LayoutElement

  var key: ElementKey { ElementKey(section: section, slot: layout.slot) }
  /// The element's place if it is an item, and otherwise nil.
  var place: ItemPlace? { key.place }
  var frame: AxisRect { layout.frame }
  var isItem: Bool { layout.slot.isItem }

  /// Whether a search of `region` would find the element by its frame. Only a carousel's cards are left out for lying aside.
  func lies(in region: AxisRect) -> Bool {
    layout.isOnTrack ? frame.touches(region) : frame.touchesAlong(region)
  }
}
