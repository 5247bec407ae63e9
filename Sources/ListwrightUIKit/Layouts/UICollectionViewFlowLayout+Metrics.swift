#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

// Each metric is the delegate's answer if it gives one, and else the layout's own property.
extension UICollectionViewFlowLayout {
  /// The size of an item: the delegate's, or else `itemSize`.
  public func resolvedItemSize(at indexPath: IndexPath) -> CGSize {
    resolve(or: itemSize) { $0.collectionView?($1, layout: self, sizeForItemAt: indexPath) }
  }

  /// The insets of a section: the delegate's, or else `sectionInset`.
  public func resolvedInsets(inSection section: Int) -> UIEdgeInsets {
    resolve(or: sectionInset) { $0.collectionView?($1, layout: self, insetForSectionAt: section) }
  }

  /// The room between a section's lines: the delegate's, or else `minimumLineSpacing`.
  public func resolvedLineSpacing(inSection section: Int) -> CGFloat {
    resolve(or: minimumLineSpacing) {
      $0.collectionView?($1, layout: self, minimumLineSpacingForSectionAt: section)
    }
  }

  /// The least room between a section's items: the delegate's, or else `minimumInteritemSpacing`.
  public func resolvedItemSpacing(inSection section: Int) -> CGFloat {
    resolve(or: minimumInteritemSpacing) {
      $0.collectionView?($1, layout: self, minimumInteritemSpacingForSectionAt: section)
    }
  }

  /// The size of a section's header: the delegate's, or else `headerReferenceSize`.
  public func resolvedHeaderSize(inSection section: Int) -> CGSize {
    resolve(or: headerReferenceSize) {
      $0.collectionView?($1, layout: self, referenceSizeForHeaderInSection: section)
    }
  }

  /// The size of a section's footer: the delegate's, or else `footerReferenceSize`.
  public func resolvedFooterSize(inSection section: Int) -> CGSize {
    resolve(or: footerReferenceSize) {
      $0.collectionView?($1, layout: self, referenceSizeForFooterInSection: section)
    }
  }

  /// `ask` gives nil if the delegate leaves that method out.
  private func resolve<Metric>(
    or fallback: @autoclosure () -> Metric,
    ask: (any UICollectionViewDelegateFlowLayout, UICollectionView) -> Metric?
  ) -> Metric {
    guard let view = collectionView,
      let delegate = view.delegate
        as? any UICollectionViewDelegateFlowLayout
    else { return fallback() }
    return ask(delegate, view) ?? fallback()
  }
}
#endif
