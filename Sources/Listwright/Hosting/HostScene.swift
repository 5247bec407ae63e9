/// The result of one pass, in the host's content coordinates.
@MainActor
package struct HostScene {
  package var axis: ListAxis = .vertical
  /// The size of all the content, without the viewport's insets.
  package var contentSize: ListSize = .zero
  /// What to add to the offset that the viewport had when the pass began. It is zero unless the engine moved it.
  package var offsetDelta: ListPoint = .zero
  /// Whether the move is one that the app or a key asked for, which should stop a fling.
  package var stopsScrolling: Bool = false
  /// Every view to show, in reading order. Any other has been hidden.
  package var placements: [Placement] = []
  /// Whether something is moving, so that the host must run a pass on the next frame.
  package var needsFrame: Bool = false

  package init() {}
}

/// Where and how one view is drawn.
@MainActor
package struct Placement {
  /// What the view is to an assistive technology.
  package enum Role: Equatable, Sendable {
    /// `index` counts from zero, among the `count` items of its section.
    case item(index: Int, count: Int)
    case header
    /// A footer, a badge, a placeholder, a row after a section's items, or a swipe button.
    case accessory
    /// A background, an overlay, a skeleton, or a view on its way out. It takes no input either.
    case decoration
  }

  package var view: any HostedView
  /// Where the view is drawn now.
  package var frame: ListRect
  /// The size to lay the view out at. Where that is more than `frame`, the view is clipped to `frame`.
  package var layoutSize: ListSize
  /// How much larger than its layout the view is drawn. `frame` is that much larger already.
  package var scale: Double
  package var opacity: Double
  /// A view with a greater depth is drawn over one with a lesser. Of two with the same, the later is on top.
  package var depth: Int
  package var role: Role
  /// Whether rows may pass beneath the view, so that it needs a background.
  package var isPinned: Bool
  /// Whether the view is a row that is being dragged over the others, or is settling after that.
  package var isLifted: Bool = false
  /// Whether an animation is taking the view over or under another, so that it needs a background.
  package var isCrossing: Bool = false
  /// Whether the view is only ready beside the viewport, for assistive technologies to move on to. Its place is
  /// approximate, and it may be missing from the next scene.
  package var isNearby: Bool = false
  /// What to draw around the cell, within `layoutSize`. With nil the cell fills that.
  package var trim: RowTrim?
}

/// The content of a view that the engine draws over the rows. Each host registers a cell for it.
package enum ListOverlay: Equatable, Sendable {
  /// The rectangle of a selection that the pointer is dragging out.
  case rubberBand
  /// The line between two items at which a drop would land.
  case dropMarker
  /// A sentence beside a row. Its cell is measured.
  case note(String)
}
