/// The arguments of a compositional layout.
package struct CompositionalSpec: Equatable, Sendable {
  package var group: LayoutItem
  package var spacing: Double
  package var insets: ListInsets
  package var scrolling: OrthogonalScrolling?
  package var boundaries: [LayoutBoundary]
  package var backgrounds: [LayoutBackground]
}

extension SectionLayout {
  /// One group, repeated until the items run out, as in `UICollectionViewCompositionalLayout`.
  ///
  /// Widths and heights are those of the screen: this layout does not turn with the list's axis.
  ///
  /// For a row to size itself, make the heights of both the group and its items `.estimated`. A header or a footer
  /// takes the full width, unless it has an entry in `boundaries`.
  ///
  /// - Parameters:
  ///   - spacing: The room between one repeat of the group and the next.
  ///   - insets: The room around the groups, which a section with no items does not take.
  ///   - scrolling: If given, the groups run across the list and scroll on their own.
  ///   - boundaries: Where views at the section's edges go. A header or a footer needs no entry.
  ///   - backgrounds: Where views behind the section go. The kind `.background` needs no entry.
  ///   - group: The group. An item on its own is a group of one.
  public static func compositional(
    spacing: Double = 0, insets: ListInsets = .zero, scrolling: OrthogonalScrolling? = nil,
    boundaries: [LayoutBoundary] = [], backgrounds: [LayoutBackground] = [], group: () -> LayoutItem
  ) -> SectionLayout {
    SectionLayout(
      .compositional(
        CompositionalSpec(
          group: group(), spacing: spacing, insets: insets, scrolling: scrolling, boundaries: boundaries,
          backgrounds: backgrounds)))
  }
}
