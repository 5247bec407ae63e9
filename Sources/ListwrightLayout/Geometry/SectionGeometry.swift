/// One section's layout, resolved for one container: its items, insets, boundary views, badges and
/// background, in section-local, axis-neutral coordinates. Every number that it gives is finite.
package protocol SectionGeometry: AnyObject {
  /// The section's whole extent along the scroll axis. O(1).
  var length: Double { get }

  /// Where one view is, or nil when the layout has no such view.
  func element(at slot: ElementSlot) -> LayoutElement?

  /// Appends the elements that touch `window`, and every pinned one, in reading order: backgrounds,
  /// boundary views before the items, the items by index with each one's badges after it, then the rest.
  func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement])

  /// Records a view's own size, or with nil forgets it, and returns whether any frame changed.
  ///
  /// The size is finite and not negative. Only the axes that the element's `fitting` measures are read,
  /// except that the length is always read for an item where `rowHeights` is not `.ignored`.
  func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool

  /// Whether a view's length is only a guess, because nothing states an estimate for it and it has not been recorded.
  func isGuessed(_ slot: ElementSlot) -> Bool

  /// Sets that guess for all the views of one kind, and returns whether any frame may have changed. No fitting changes.
  ///
  /// - Parameter mayReflow: Whether items that have been recorded may go to other columns.
  /// - Complexity: O(*n*) in the recorded items.
  func guess(_ length: Double, forKind kind: Int, mayReflow: Bool) -> Bool

  /// Whether an item may state its own height.
  var rowHeights: RowHeightPolicy { get }

  /// The part that scrolls across the list, in an orthogonal section that has items.
  var track: OrthogonalTrack? { get }

  /// What was wrong with the input, each already replaced by its fallback.
  var problems: [LayoutProblem] { get }

  /// Returns, once, a fault that only a query could find.
  func takeLateProblem() -> LayoutProblem?
}

/// Whether a geometry lets an item state its own height.
package enum RowHeightPolicy: Sendable {
  /// The layout states no height, so the height that a row or its cell type states applies.
  case open
  /// The layout states a height, which a row's own overrides.
  case overridable
  /// The layout alone decides.
  case ignored
}

/// The part of a section that is wanted. Both ranges are closed, so an element of no length is found.
package struct LayoutWindow: Sendable {
  /// Along the scroll axis.
  package var along: ClosedRange<Double>
  /// Across it. Only elements on an orthogonal track are left out for missing this.
  package var across: ClosedRange<Double>
  /// No item is appended once the array holds this many elements.
  package var limit: Int

  package init(along: ClosedRange<Double>, across: ClosedRange<Double>, limit: Int) {
    self.along = along
    self.across = across
    self.limit = limit
  }
}

/// The band of an orthogonal section that scrolls across the list.
package protocol OrthogonalTrack: AnyObject {
  /// Where the band lies along the list's axis.
  var span: ClosedRange<Double> { get }
  /// The largest offset; the smallest is zero.
  var maximumOffset: Double { get }
  /// The distance after which the band repeats, if it loops. `maximumOffset` then does not bound it.
  var period: Double? { get }
  /// How much of the band shows at once.
  var breadth: Double { get }
  var scrolling: OrthogonalScrolling { get }
  var pixels: PixelGrid { get }
  /// An item's frame at offset zero. An index that is out of range counts as the nearest one.
  func frame(ofItem index: Int) -> AxisRect
  /// The items that touch a stretch of the band, in order, with their frames at offset zero. In a loop they are the
  /// frames of the copies that touch it.
  func items(in range: ClosedRange<Double>) -> [(index: Int, frame: AxisRect)]
  /// The same as `offset(showingItem:)`, but not kept between the band's ends.
  func stop(ofItem index: Int) -> Double
  /// The first item for which `offset(showingItem:)` is not before `offset`, or the last item.
  func firstItem(stoppingAtOrAfter offset: Double) -> Int
  /// The offset at which an item's group rests at the leading edge, or in the centre if groups do.
  func offset(showingItem index: Int) -> Double
  /// Where a scroll comes to rest that began at `origin` and, left alone, would stop at `proposed`.
  func restingOffset(from origin: Double, proposed: Double) -> Double
}

/// A fault in a layout, in words for the developer who wrote it.
package struct LayoutProblem: Hashable, Sendable {
  /// The item at fault, if it is one item.
  package var item: Int?
  /// A sentence that says what is wrong and what was used instead.
  package var cause: String
  /// A sentence that says what to change.
  package var fix: String

  package init(item: Int? = nil, cause: String, fix: String) {
    self.item = item
    self.cause = cause
    self.fix = fix
  }
}
