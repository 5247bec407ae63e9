/// Makes groups. A group is an item of its parent, so groups nest, and cells fill them depth first.
///
/// ```swift
/// let mosaic = SectionLayout.compositional {
///   LayoutGroup.horizontal(height: 120) {
///     LayoutItem(width: .fractionalWidth(0.6))
///     LayoutGroup.vertical(width: .fractionalWidth(0.4), fill: .equally(2)) { LayoutItem() }
///   }
/// }
/// ```
public enum LayoutGroup {
  /// A group whose items run from the leading edge to the trailing edge.
  ///
  /// The spacing between them is taken off the group's width before their fractions are resolved.
  public static func horizontal(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
    spacing: LayoutSpacing = 0, fill: GroupFill = .toFit, @LayoutGroupBuilder items: () -> [LayoutItem]
  ) -> LayoutItem {
    LayoutItem(width: width, height: height).grouping(items(), along: .horizontal, fill, spacing)
  }

  /// A group whose items run from top to bottom.
  ///
  /// The spacing between them is taken off the group's height before their fractions are resolved.
  public static func vertical(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
    spacing: LayoutSpacing = 0, fill: GroupFill = .toFit, @LayoutGroupBuilder items: () -> [LayoutItem]
  ) -> LayoutItem {
    LayoutItem(width: width, height: height).grouping(items(), along: .vertical, fill, spacing)
  }

  /// A group with one cell in each rectangle that `frames` returns, given the group's size inside its insets.
  public static func custom(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
    frames: @escaping @Sendable (ListSize) -> [ListRect]
  ) -> LayoutItem {
    var group = LayoutItem(width: width, height: height)
    group.content = .custom(LayoutFunction(frames))
    return group
  }
}

extension LayoutItem {
  fileprivate func grouping(
    _ items: [LayoutItem], along axis: ListAxis, _ fill: GroupFill, _ spacing: LayoutSpacing
  ) -> LayoutItem {
    var group: LayoutItem = self
    for item in items {
      group.depth = max(group.depth, item.depth + 1)
      group.nodeCount = min(group.nodeCount + item.nodeCount, LayoutLimit.groupSize + 1)
    }
    let isExcessive: Bool = group.depth > LayoutLimit.depth || group.nodeCount > LayoutLimit.groupSize
    group.content = isExcessive ? .excessive : .group(axis: axis, fill: fill, spacing: spacing, items: items)
    return group
  }
}

/// How many times a group uses the items written in it. It takes them in turn, starting again at the end.
public enum GroupFill: Hashable, Sendable {
  /// Until the next would not fit, and at least one: UIKit's `subitems:`. Along an estimated dimension,
  /// once each.
  case toFit
  /// This many, sharing the group's length equally whatever their own: UIKit's `subitem:count:`.
  case equally(Int)
  /// This many at their own size, whether or not they fit: UIKit's `repeatingSubitem:count:`.
  case repeating(Int)
}

/// Collects the items of a group. `if`, `switch` and `for` work.
@resultBuilder
public enum LayoutGroupBuilder: ArrayBuilder {
  /// What is collected.
  public typealias Element = LayoutItem
}
