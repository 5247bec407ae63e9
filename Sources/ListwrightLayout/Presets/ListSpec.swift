/// The arguments of a list.
package struct ListSpec: Equatable, Sendable {
  package var height: ItemHeight?
  package var spacing: Double
  package var insets: ListInsets
}

extension SectionLayout {
  /// Full-width rows, each as tall as its cell needs. This is the default layout.
  public static var list: SectionLayout { list(height: nil) }

  /// Full-width rows, one after another. It turns with the list's axis.
  ///
  /// - Parameters:
  ///   - height: Each row's height, unless the row states its own. With nil, it is the one that the cell
  ///     type prefers, or else measured.
  ///   - spacing: The room between rows. None is added beside a header or a footer.
  ///   - insets: The room around the rows, which a section with no items does not take.
  @_disfavoredOverload
  public static func list(height: ItemHeight? = nil, spacing: Double = 0, insets: ListInsets = .zero)
    -> SectionLayout
  {
    SectionLayout(.list(ListSpec(height: height, spacing: spacing, insets: insets)))
  }
}
