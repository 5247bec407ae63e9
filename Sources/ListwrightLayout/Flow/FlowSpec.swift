/// The arguments of a flow.
package struct FlowSpec: Equatable, Sendable {
  package var metrics: FlowMetrics
  package var alignment: FlowAlignment
  package var measuring: FlowMeasuring?
}

/// Where the items of a line go when they do not fill it.
public enum FlowAlignment: Hashable, Sendable {
  /// Spread from edge to edge, as in `UICollectionViewFlowLayout`.
  case justified
  /// Together at the leading edge.
  case leading
  /// Together in the middle.
  case center
  /// Together at the trailing edge.
  case trailing
}

/// Which of an item's dimensions its cell decides in a flow.
public enum FlowMeasuring: Hashable, Sendable {
  /// The width, at the stated height.
  case width
  /// The height, at the stated width.
  case height
  /// The width and the height.
  case size
}

extension SectionLayout {
  /// A flow whose metrics all come from the list's `flowDefaults`.
  public static var flow: SectionLayout { flow(alignment: .justified) }

  /// Lines that each take as many items as fit, as in `UICollectionViewFlowLayout`.
  ///
  /// A metric that is left out falls back to the list's `flowDefaults`; see ``FlowMetrics``. With
  /// `measuring`, cells size themselves and `itemSize` is the estimate. An item that states its own size is
  /// never measured.
  ///
  /// By default a line spreads its items from edge to edge, and centres them in the height of its tallest. The items of
  /// the last line keep to the columns above if they are equal, and are otherwise packed at the leading edge. An item
  /// that is alone in its line is centred. Measuring an item can move those after it to other lines, which shows when
  /// the user scrolls back after a jump.
  ///
  /// - Complexity: O(1) while every item has the section's size. Otherwise an item that changes size moves
  ///   those after it, in time linear in their number.
  public static func flow(
    lineSpacing: Double? = nil, itemSpacing: Double? = nil, itemSize: ListSize? = nil,
    headerHeight: ItemHeight? = nil, footerHeight: ItemHeight? = nil, insets: ListInsets? = nil,
    alignment: FlowAlignment = .justified, measuring: FlowMeasuring? = nil
  ) -> SectionLayout {
    let metrics = FlowMetrics(
      lineSpacing: lineSpacing, itemSpacing: itemSpacing, itemSize: itemSize, headerHeight: headerHeight,
      footerHeight: footerHeight, insets: insets)
    return SectionLayout(.flow(FlowSpec(metrics: metrics, alignment: alignment, measuring: measuring)))
  }
}
