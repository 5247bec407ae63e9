internal import ListwrightLayout

public class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
  public let elementKind: String
  public var zIndex = 1
  let anchor: LayoutAnchor
  let ownAnchor: LayoutAnchor?
  var kind: SupplementaryKind { SupplementaryKind(stringLiteral: elementKind) }

  init(_ size: NSCollectionLayoutSize, _ kind: String, _ anchor: LayoutAnchor, _ ownAnchor: LayoutAnchor?) {
    (elementKind, self.anchor, self.ownAnchor) = (kind, anchor, ownAnchor)
    super.init(size: size)
  }

  public convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor,
    itemAnchor: NSCollectionLayoutAnchor
  ) {
    self.init(layoutSize, elementKind, containerAnchor.value, itemAnchor.value)
  }
}

public final class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
  public var extendsBoundary = true
  public var pinToVisibleBounds = false

  public convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment,
    absoluteOffset: CGPoint
  ) {
    let anchors: [LayoutAnchor] = [
      .center, .top, .topLeading, .leading, .bottomLeading, .bottom, .bottomTrailing, .trailing, .topTrailing,
    ]
    let anchor = anchors[alignment.rawValue].offset(x: absoluteOffset.x, y: absoluteOffset.y)
    self.init(layoutSize, elementKind, anchor, nil)
  }
}

@MainActor
public final class NSCollectionLayoutDecorationItem: NSObject {
  public let elementKind: String
  public var contentInsets = NSDirectionalEdgeInsets.zero

  private init(kind: String) { elementKind = kind }

  public static func background(elementKind: String) -> Self { Self(kind: elementKind) }
}

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
  case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

@MainActor
public final class NSCollectionLayoutSection: NSObject {
  public var contentInsets = NSDirectionalEdgeInsets.zero
  public var interGroupSpacing: CGFloat = 0
  public var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none
  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  public var decorationItems: [NSCollectionLayoutDecorationItem] = []
  public var contentInsetsReference = UIContentInsetsReference.automatic
  var listConfiguration: UICollectionLayoutListConfiguration?
  let group: NSCollectionLayoutGroup

  public init(group: NSCollectionLayoutGroup) { self.group = group }

  /// The same section in Listwright's terms.
  func input(count: Int, container: LayoutContainer) -> LayoutInput {
    let scrolling: [OrthogonalScrolling?] = [
      nil, .continuous, .continuousGroupLeadingBoundary, .paging, .groupPaging, .groupPagingCentered,
    ]
    let layout = SectionLayout.compositional(
      spacing: interGroupSpacing, insets: ListInsets(contentInsets),
      scrolling: scrolling[orthogonalScrollingBehavior.rawValue],
      boundaries: boundarySupplementaryItems.map {
        LayoutBoundary(
          $0.kind, width: $0.layoutSize.widthDimension.value, height: $0.layoutSize.heightDimension.value,
          at: $0.anchor, pinned: $0.pinToVisibleBounds, extendsBoundary: $0.extendsBoundary)
      },
      backgrounds: decorationItems.map {
        LayoutBackground(
          SupplementaryKind(stringLiteral: $0.elementKind), insets: ListInsets($0.contentInsets))
      }
    ) { group.value }
    let kinds =
      group.badgeKinds + boundarySupplementaryItems.map(\.elementKind) + decorationItems.map(\.elementKind)
    Runtime.require(Set(kinds).count == kinds.count, "A section uses an element kind twice.")
    var input = LayoutInput(layout: layout, count: count, container: container)
    input.supplementaries = kinds.map {
      LayoutInput.Supplementary(kind: SupplementaryKind(stringLiteral: $0))
    }
    return input
  }
}
