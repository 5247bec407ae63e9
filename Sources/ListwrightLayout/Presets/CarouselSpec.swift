/// The arguments of a carousel.
package struct CarouselSpec: Equatable, Sendable {
  package var width: LayoutDimension
  package var height: ItemHeight?
  package var spacing: Double
  package var insets: ListInsets
  package var scrolling: OrthogonalScrolling
}

extension SectionLayout {
  /// One row of items that scrolls across the list. It turns with the list's axis.
  ///
  /// - Parameters:
  ///   - width: Each item's width. A fraction is of the list's size, with no insets taken off.
  ///   - height: The row's height. With nil, it is the one that the cell type prefers, or else that of
  ///     the tallest cell measured so far.
  ///   - spacing: The room between items.
  ///   - insets: The room around the items. The leading and trailing insets scroll with them.
  ///   - scrolling: Where a scroll comes to rest. Each item is a group.
  @_disfavoredOverload
  public static func carousel(
    width: LayoutDimension, height: ItemHeight? = nil, spacing: Double = 0, insets: ListInsets = .zero,
    scrolling: OrthogonalScrolling = .continuous
  ) -> SectionLayout {
    SectionLayout(
      .carousel(
        CarouselSpec(width: width, height: height, spacing: spacing, insets: insets, scrolling: scrolling)))
  }
}

/// Where a section that scrolls across the list comes to rest.
///
/// A fling coasts as far as its first speed would take it in 0.499 seconds. In a list of width *w*, a pull of *d* past
/// an end moves the cards by 0.55*dw* / (0.55*d* + *w*). Both rules come from a published fit to traces of iOS 26.
public enum OrthogonalScrolling: Hashable, Sendable {
  /// Anywhere.
  case continuous
  /// With the nearest group at the leading inset, however far the scroll went.
  case continuousGroupLeadingBoundary
  /// At a multiple of the list's width, one page at a time.
  case paging
  /// With a group at the leading inset, one group at a time.
  case groupPaging
  /// With a group in the centre, one group at a time. The side insets become whatever centres the ends.
  case groupPagingCentered
}
