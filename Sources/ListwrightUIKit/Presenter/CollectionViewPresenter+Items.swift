#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension CollectionViewPresenter {
  /// Where an item is in the collection view now, for use with UIKit's own methods.
  ///
  /// - Complexity: O(*n*) in the sections and the section's items.
  public func indexPath(of id: some Hashable, in section: some Hashable) -> IndexPath? {
    let key = ItemKey(id, in: section)
    return key.indices(in: sections, sectionID: { $0.model.description.id }) {
      $0.items.firstIndex { $0.id == key.id }
    }.map { IndexPath(item: $0.item, section: $0.section) }
  }

  /// Carries out `beginEditing`, once the latest description shows.
  func beginWaitingEdit() {
    guard !presentation.hasUpdate, let key = keyToEdit.take() else { return }
    guard let path = indexPath(of: key.id, in: key.section) else {
      return presentation.log.report(
        .missingItem(
          key, among: sections.map(\.model.description),
          cause: "There is no such row to edit, so the focus stays."))
    }
    guard collectionView.window != nil else { return }
    if !collectionView.indexPathsForVisibleItems.contains(path) {
      collectionView.scrollToItem(
        at: path, at: [.centeredVertically, .centeredHorizontally], animated: false)
      collectionView.layoutIfNeeded()
    }
    collectionView.cellForItem(at: path)?.focusFirstField()
  }

  /// Each action finds its row again when it is chosen, and does nothing if that has gone.
  func actions(for item: PresentedItem) -> [RowAction] {
    RowAction.lookingUp(item.actions) { [weak self, key = item.key] in
      guard let self, let path = indexPath(of: key.id, in: key.section) else { return [] }
      return self.item(at: path)?.actions ?? []
    }
  }
}
#endif
