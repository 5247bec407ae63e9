internal import ListwrightLayout

@MainActor
public class NSCollectionLayoutItem: NSObject {
  public let layoutSize: NSCollectionLayoutSize
  public var contentInsets = NSDirectionalEdgeInsets.zero
  public var edgeSpacing: NSCollectionLayoutEdgeSpacing?
  var badges: [NSCollectionLayoutSupplementaryItem] = []

  init(size: NSCollectionLayoutSize) { layoutSize = size }

  public convenience init(
    layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem]
  ) {
    self.init(size: layoutSize)
    badges = supplementaryItems
  }

  var content: LayoutItem { LayoutItem() }
  /// The kinds of the badges here and below, as they were written.
  var badgeKinds: [String] { badges.map(\.elementKind) }

  /// The same item in Listwright's terms.
  var value: LayoutItem {
    var item = content.insets(ListInsets(contentInsets)).edgeSpacing(
      top: edgeSpacing?.top?.value ?? 0, leading: edgeSpacing?.leading?.value ?? 0,
      bottom: edgeSpacing?.bottom?.value ?? 0, trailing: edgeSpacing?.trailing?.value ?? 0)
    (item.width, item.height) = (layoutSize.widthDimension.value, layoutSize.heightDimension.value)
    return badges.reduce(item) {
      $0.badge(
        $1.kind, width: $1.layoutSize.widthDimension.value, height: $1.layoutSize.heightDimension.value,
        at: $1.anchor, badgeAnchor: $1.ownAnchor)
    }
  }
}

@MainActor
public final class NSCollectionLayoutGroupCustomItem: NSObject {
  public let frame: CGRect

  public init(frame: CGRect) { self.frame = frame }
}

public final class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  public private(set) var subitems: [NSCollectionLayoutItem] = []
  public var interItemSpacing: NSCollectionLayoutSpacing?
  private(set) var axis = ListAxis.horizontal
  private(set) var fill = GroupFill.toFit
  private var provider: ((any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem])?

  public var supplementaryItems: [NSCollectionLayoutSupplementaryItem] {
    get { badges }
    set { badges = newValue }
  }

  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> Self
  {
    Self(layoutSize, .horizontal, .toFit, subitems)
  }

  public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self
  {
    Self(layoutSize, .vertical, .toFit, subitems)
  }

  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, .horizontal, .repeating(count), [subitem])
  }

  public static func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, .vertical, .repeating(count), [subitem])
  }

  public static func custom(
    layoutSize: NSCollectionLayoutSize,
    itemProvider: @escaping (any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem]
  ) -> Self {
    let group = Self(size: layoutSize)
    group.provider = itemProvider
    return group
  }

  private convenience init(
    _ size: NSCollectionLayoutSize, _ axis: ListAxis, _ fill: GroupFill, _ items: [NSCollectionLayoutItem]
  ) {
    self.init(size: size)
    Runtime.require(!items.isEmpty && fill != .repeating(0), "A group has no items.")
    (self.axis, self.fill, subitems) = (axis, fill, items)
  }

  override var badgeKinds: [String] { super.badgeKinds + subitems.flatMap(\.badgeKinds) }

  override var content: LayoutItem {
    guard provider == nil else {
      return LayoutGroup.custom { size in MainActor.assumeIsolated { self.frames(in: size) } }
    }
    var group = LayoutItem()
    group.content = .group(
      axis: axis, fill: fill, spacing: interItemSpacing?.value ?? 0, items: subitems.map(\.value))
    return group
  }

  private func frames(in size: ListSize) -> [ListRect] {
    (provider?(Environment(size: CGSize(width: size.width, height: size.height))) ?? []).map {
      ListRect(x: $0.frame.minX, y: $0.frame.minY, width: $0.frame.width, height: $0.frame.height)
    }
  }
}
