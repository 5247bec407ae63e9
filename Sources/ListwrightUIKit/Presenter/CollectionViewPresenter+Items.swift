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

  /// The selected items, in list order.
  var selectedItems: [PresentedItem] {
    (collectionView.indexPathsForSelectedItems ?? []).sorted().compactMap(item(at:))
  }

  /// The items that a menu or a drag on `item` is for: the selected ones of its type if it is among them, or else itself.
  func targets(of item: PresentedItem, where isIncluded: (PresentedItem) -> Bool = { _ in true })
    -> [PresentedItem]
  {
    let selected = selectedItems
    guard selected.contains(where: { $0.isSame(as: item) }) else { return [item] }
    let type = item.section.description.items.itemType
    return selected.filter { $0.section.description.items.itemType == type && isIncluded($0) }
  }
}

extension ItemBatch {
  init(_ items: [PresentedItem]) {
    self.init()
    for item in items { append([item.index..<item.index + 1], of: item.section.description.items) }
  }
}
#endif
