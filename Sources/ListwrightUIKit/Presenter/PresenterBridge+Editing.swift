#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension PresenterBridge {
  func collectionView(
    _ collectionView: UICollectionView, canPerformPrimaryActionForItemAt indexPath: IndexPath
  ) -> Bool {
    !collectionView.isEditing && presenter?.item(at: indexPath)?.interactions.onActivate != nil
  }

  func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt indexPath: IndexPath)
  {
    if let item = presenter?.item(at: indexPath) { item.interactions.onActivate?(item.value) }
  }

  /// Lets a drag along the check marks select a run.
  func collectionView(
    _ collectionView: UICollectionView, shouldBeginMultipleSelectionInteractionAt indexPath: IndexPath
  ) -> Bool {
    collectionView.isEditing
  }

  func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
    presenter?.moveRules(at: indexPath) != nil
  }

  func collectionView(
    _ collectionView: UICollectionView,
    targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
    atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
  ) -> IndexPath {
    presenter?.moveRules(at: originalIndexPath)?.allows(proposedIndexPath.position) == true
      ? proposedIndexPath : currentIndexPath
  }

  func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) {
    presenter?.didMoveItem(at: sourceIndexPath, to: destinationIndexPath)
  }

  func indexTitles(for collectionView: UICollectionView) -> [String]? {
    guard let presenter, presenter.axis == .vertical else { return nil }
    presenter.shownIndex = CollectionViewPresenter.indexEntries(of: presenter.sections).map(\.title)
    return presenter.shownIndex.isEmpty ? nil : presenter.shownIndex
  }

  func collectionView(_ collectionView: UICollectionView, indexPathForIndexTitle title: String, at index: Int)
    -> IndexPath
  {
    let entries = CollectionViewPresenter.indexEntries(of: presenter?.sections ?? [])
    // The titles on screen may be older than the sections, so the position is trusted only if its title agrees.
    let entry = (entries.dropFirst(max(0, index)) + entries).first { $0.title == title }
    return presenter?.firstItem(fromSection: entry?.section ?? 0) ?? IndexPath(item: 0, section: 0)
  }
}
#endif
