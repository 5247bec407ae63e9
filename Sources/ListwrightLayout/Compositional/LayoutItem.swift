/// A place for one cell in a compositional layout, or a group of places made by ``LayoutGroup``.
public struct LayoutItem: Equatable, Sendable {
  /// What fills the item's frame.
  package enum Content: Equatable, Sendable {
    case cell
    case group(axis: ListAxis, fill: GroupFill, spacing: LayoutSpacing, items: [LayoutItem])
    case custom(LayoutFunction<ListSize, [ListRect]>)
    /// Stands in for a group that is too deep or too large to keep, since even comparing or freeing it could
    /// overflow the stack.
    case excessive
  }

  /// The room outside each edge.
  package struct EdgeSpacing: Equatable, Sendable {
    package var top: LayoutSpacing = 0
    package var leading: LayoutSpacing = 0
    package var bottom: LayoutSpacing = 0
    package var trailing: LayoutSpacing = 0
  }

  /// A view anchored to the item.
  package struct Badge: Equatable, Sendable {
    package var kind: SupplementaryKind
    package var width: LayoutDimension
    package var height: LayoutDimension
    package var anchor: LayoutAnchor
    package var badgeAnchor: LayoutAnchor?
  }

  package var width: LayoutDimension
  package var height: LayoutDimension
  package var content: Content = .cell
  package var contentInsets: ListInsets = .zero
  package var edges: EdgeSpacing = EdgeSpacing()
  package var badges: [Badge] = []
  /// How many levels of groups are nested here. It is zero for a cell.
  var depth: Int = 0
  /// How many items and groups were written here in all, including this one.
  var nodeCount: Int = 1

  /// Creates a place for one cell. By default it fills its group.
  public init(width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1)) {
    self.width = width
    self.height = height
  }

  /// Shrinks the frame after it has been placed, moving no neighbour. An estimated dimension ignores this.
  public func insets(_ insets: ListInsets) -> LayoutItem {
    var item: LayoutItem = self
    item.contentInsets = insets
    return item
  }

  /// Adds room outside the frame, which keeps its size and moves it and the items after it.
  public func edgeSpacing(
    top: LayoutSpacing = 0, leading: LayoutSpacing = 0, bottom: LayoutSpacing = 0,
    trailing: LayoutSpacing = 0
  ) -> LayoutItem {
    var item: LayoutItem = self
    item.edges = EdgeSpacing(top: top, leading: leading, bottom: bottom, trailing: trailing)
    return item
  }

  /// Anchors the section's view of a kind to this item or group. It takes no room.
  ///
  /// - Parameters:
  ///   - kind: Which view. An item and a group that starts with it need different kinds.
  ///   - width: The badge's width. A fraction is of the item's frame after its insets.
  ///   - height: The badge's height.
  ///   - anchor: The point of the item at which the badge lies.
  ///   - badgeAnchor: The point of the badge that lies there. With nil, it is the same edge or corner, so
  ///     the badge is inside the item.
  public func badge(
    _ kind: SupplementaryKind, width: LayoutDimension, height: LayoutDimension, at anchor: LayoutAnchor,
    badgeAnchor: LayoutAnchor? = nil
  ) -> LayoutItem {
    var item: LayoutItem = self
    item.badges.append(
      Badge(kind: kind, width: width, height: height, anchor: anchor, badgeAnchor: badgeAnchor))
    return item
  }
}
