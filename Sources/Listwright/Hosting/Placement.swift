/// Where and how one view is drawn.
@MainActor
package struct Placement {
  /// What the view is to an assistive technology.
  package enum Role: Equatable, Sendable {
    /// `index` counts from zero, among the `count` items of its section.
    case item(index: Int, count: Int)
    case header
    /// A footer, a badge, a placeholder or a swipe button.
    case accessory
    /// A background, an overlay, or a view on its way out. It takes no input either.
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
  /// What to draw around the cell, within `layoutSize`. With nil the cell fills that.
  package var trim: RowTrim?
}
