/// Where the layout put an element when it was last placed. Only `ViewportFiller` changes it.
struct ElementLayout {
  /// The element's frame, with pinning applied.
  var frame: AxisRect = .zero
  var layer: LayoutElement.Layer = .item
  var isPinned: Bool = false
  var isInCarousel: Bool = false
  /// It equals the filler's current generation while the element is among `placedElements`.
  var generation: Int = 0
  /// The element's index there. It is only a hint for where to look next.
  var placedIndex: Int?
}
