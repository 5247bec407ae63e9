/// What the list draws around a section's items. It takes its colours from the theme.
public struct SectionLook: Hashable, Sendable {
  package let isInset: Bool

  /// Rows from edge to edge, with a separator between each and the next.
  public static var separated: SectionLook { SectionLook(isInset: false) }

  /// One rounded group, set in from the edges, with separators inside it.
  public static var insetGrouped: SectionLook { SectionLook(isInset: true) }

  /// The room on each side of the rows, in points.
  package var margin: Double { isInset ? 20 : 0 }

  /// The layout with the room that the look needs around the items. One that states its own insets keeps them.
  func applied(to layout: SectionLayout) -> SectionLayout {
    guard isInset, case .list(var spec) = layout.form, spec.insets == .zero else { return layout }
    spec.insets = ListInsets(top: margin / 2, leading: margin, bottom: margin / 2, trailing: margin)
    return SectionLayout(.list(spec))
  }
}
