/// Which view of a section an element is.
package struct ElementSlot: Hashable, Sendable {
  /// The `kind` of an item. Slots are hashed in every pass, so they hold plain integers and not optionals.
  package static var itemKind: Int { -1 }
  /// The `index` of a view that belongs to the section itself, such as a header, and to no item.
  package static var noItem: Int { -1 }

  /// An index into `LayoutInput.supplementaries`, or `itemKind` for an item.
  package var kind: Int
  /// The item's index. For a badge it is the index of the item that carries it, or of the first item of the
  /// group that does. For a view of the section itself it is `noItem`.
  package var index: Int

  package init(kind: Int, index: Int = ElementSlot.noItem) {
    self.kind = kind
    self.index = index
  }

  package static func item(_ index: Int) -> ElementSlot { ElementSlot(kind: itemKind, index: index) }

  package var isItem: Bool { kind < 0 }

  /// The index of the item that the view is or belongs to, or nil for a view of the section itself.
  package var itemIndex: Int? { index < 0 ? nil : index }
}

/// Where a geometry puts one view, in section-local coordinates.
///
/// Sizes need no more rounding. Origins are not rounded: the engine rounds them once it has added the
/// section's own origin.
package struct LayoutElement: Equatable, Sendable {
  /// What is drawn over what.
  package enum Layer: Int, Sendable {
    case background, item, badge, boundary

    /// Whether a longer view pushes the next one along.
    package var takesRoom: Bool { self == .item || self == .boundary }
  }

  /// The edge of the viewport that an element sticks to, and how far it may travel to do so.
  package enum Pin: Equatable, Sendable {
    /// Its end never passes `limit`.
    case start(limit: Double)
    /// Its start never comes before `limit`.
    case end(limit: Double)
  }

  package var slot: ElementSlot
  package var frame: AxisRect
  package var fitting: Fitting
  package var layer: Layer
  package var pin: Pin?
  /// Whether it moves with the section's `OrthogonalTrack`. Its frame is the one at offset zero.
  package var isOnTrack: Bool

  package init(
    slot: ElementSlot, frame: AxisRect, fitting: Fitting, layer: Layer = .item, pin: Pin? = nil,
    isOnTrack: Bool = false
  ) {
    self.slot = slot
    self.frame = frame
    self.fitting = fitting
    self.layer = layer
    self.pin = pin
    self.isOnTrack = isOnTrack
  }
}
